// Lines of text, from the pieces that `setter.py` describes.
#import "look.typ": font, size, styles

// Each mark has a line of its own kind, so that none depends on colour alone.
#let marks = (
  added: (fill: rgb("#c9f2d3"), stroke: (paint: rgb("#15803d"), thickness: 0.9pt)),
  updated: (fill: rgb("#fdeea0"), stroke: (paint: rgb("#8a6100"), thickness: 1pt, dash: "dotted")),
  removed: (fill: rgb("#fddcdc"), stroke: (paint: rgb("#b91c1c"), thickness: 0.8pt)),
  moved: (fill: rgb("#d9e7fd"), stroke: (paint: rgb("#1d4ed8"), thickness: 0.9pt, dash: "dashed")),
)

#let marked(mark, body) = {
  let (fill, stroke) = marks.at(mark)
  let lined = if mark == "removed" { strike } else { underline.with(offset: 0.18em, evade: false) }
  highlight(fill: fill, top-edge: 0.88em, bottom-edge: -0.27em, lined(stroke: stroke, body))
}

#let stylers = styles.map(style => {
  let mark = style.remove("mark", default: none)
  let unkerned = style.remove("unkerned", default: none)
  style.size *= 1pt
  style.fill = rgb(style.fill)
  if "tracking" in style { style.tracking *= 1em }
  if "dir" in style { style.dir = if style.dir == "rtl" { rtl } else { ltr } }
  if mark != none { return body => text(..style, marked(mark, body)) }
  if unkerned == none { return text.with(..style) }
  body => {
    show regex(unkerned): set text(kerning: false)
    text(..style, body)
  }
})

// A word wider than its column breaks, with no hyphen or hidden character to spoil an address.
#let word(body, whole, room) = {
  let unbroken = if whole { box(body) } else { body }
  if room == none { return unbroken }
  context if measure(body).width <= room * 1pt { unbroken } else {
    // At punctuation if it has any, and otherwise as seldom as is safe.
    let letters = calc.max(1, int(room * 1pt / (text.size * 1.25)) - 1)
    let stretches = body.matches(regex(".[\\p{L}\\p{N}]{0," + str(letters) + "}\\p{M}*"))
    stretches.map(found => found.text).join(h(0.001pt))
  }
}

// A space stretched over the gap that follows it, as a tab would be. Extractors that go by
// position then keep a date with its title, instead of reading all the dates as a column.
#let tab(width) = box(width: 0pt, place(scale(
  x: width / (size / 4) * 100%,
  origin: start,
  text(font: font, size: size, top-edge: 0pt, bottom-edge: 0pt, " "),
)))

#let words(pieces) = for (parts, style, destination) in pieces {
  let body = stylers.at(style)(if type(parts) == str { parts } else {
    for part in parts { if type(part) == str { part } else { word(..part) } }
  })
  if destination == none { body } else { link(destination, body) }
}
