// Contact details, in a row or one beneath another.
#import "look.typ": leading, size, structure
#import "text.typ": words

#let has-icons = structure.contact_style == "icons"

// Drawn rather than set in a font, so that they add nothing to the extracted text.
#let icon(name, color) = {
  let unit = size * 0.085
  let at(x, y) = (x * unit, y * unit)
  let stroke = (paint: color, thickness: unit * 0.85, cap: "round", join: "round")
  let shape(draw, x, y, width, height, ..rest) = place(
    top + left,
    dx: x * unit,
    dy: y * unit,
    draw(width: width * unit, height: height * unit, stroke: stroke, ..rest),
  )
  let path(..parts) = place(top + left, curve(stroke: stroke, ..parts))
  box(width: 10 * unit, height: 10 * unit, baseline: 1.2 * unit, {
    if name == "email" {
      shape(rect, 0, 1.3, 10, 7.4, radius: unit)
      path(curve.move(at(0.4, 2.2)), curve.line(at(5, 5.6)), curve.line(at(9.6, 2.2)))
    } else if name == "phone" {
      shape(rect, 2, 0, 6, 10, radius: 1.2 * unit)
      path(curve.move(at(4.3, 8)), curve.line(at(5.7, 8)))
    } else if name == "location" {
      path(
        curve.move(at(5, 10)),
        curve.cubic(at(3, 8), at(1.2, 6), at(1.2, 3.8)),
        curve.cubic(at(1.2, -1.2), at(8.8, -1.2), at(8.8, 3.8)),
        curve.cubic(at(8.8, 6), at(7, 8), at(5, 10)),
      )
      shape(ellipse, 3.8, 2.7, 2.4, 2.4)
    } else {
      shape(ellipse, 0.2, 0.2, 9.6, 9.6)
      shape(ellipse, 3, 0.2, 4, 9.6)
      path(curve.move(at(0.2, 5)), curve.line(at(9.8, 5)))
    }
  })
}

#let contact(item, colors) = {
  if has-icons { icon(item.icon, colors.accent) + h(size * 0.5) }
  words(item.text)
}

// Without its link, for measuring one makes Typst lay the whole document out twice.
#let contact-width(item, colors) = {
  let text = item.text.map(((parts, style, _)) => (parts, style, none))
  measure(contact(item + (text: text), colors)).width
}

#let contact-list(items, colors, gap: 0pt) = for item in items {
  v(leading + gap, weak: true)
  par(hanging-indent: if has-icons { size * 1.35 } else { 0pt }, contact(item, colors))
}

#let contact-separator(colors) = if has-icons { " " + h(size) } else {
  let sign = if structure.contact_style == "dots" { " · " } else { " | " }
  h(size * 0.3) + text(fill: colors.muted, sign) + h(size * 0.3)
}

#let contact-line(items, colors) = par(
  linebreaks: "simple",
  items.map(item => contact(item, colors)).join(contact-separator(colors)),
)

// The lines are broken here, so that none begins or ends with a separator or holds a straggler.
#let contact-lines(items, colors, width) = context {
  let separator = contact-separator(colors)
  let gap = measure(box() + separator + box()).width
  let widths = items.map(item => contact-width(item, colors))
  let items = items.map(item => box(contact(item, colors)))
  let broken(room) = {
    let (lines, used) = ((), room)
    for (item, needs) in items.zip(widths) {
      if used + gap + needs > room {
        lines.push(item)
        used = needs
      } else {
        lines.last() += separator + item
        used += gap + needs
      }
    }
    lines
  }
  let lines = broken(width)
  if lines.len() > 1 {
    let narrower = (60%, 70%, 80%, 90%, 100%).map(share => broken(width * share))
    lines = narrower.find(even => even.len() == lines.len())
  }
  par(lines.join(linebreak()))
}
