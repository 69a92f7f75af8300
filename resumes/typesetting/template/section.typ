// Sections and their entries, from the blocks that `sections.py` describes.
#import "contacts.typ": contact-list
#import "look.typ": *
#import "text.typ": tab, words

#let hairline = 0.6pt
#let timeline-inset = 11pt
#let heading-size = typography.heading_size * 1pt

#let section-heading(section, colors, is-side) = {
  let body = heading(words(section.heading))
  if section.heading_in_margin {
    // On the baseline of the section's first line.
    let drop = (size - heading-size) * 0.8
    let label = block(width: section.indent * 1pt - 6pt, heading(words(section.heading) + tab(section.indent * 0.4pt)))
    return block(sticky: true, place(top + start, dy: drop, label))
  }
  let centered = structure.center_headings and not is-side
  let stroke = hairline + colors.rule
  let style = structure.heading_style
  let framed = block.with(width: 100%, sticky: true, breakable: section.heading_wraps)
  set align(center) if centered
  if style == "underline" or (style == "line" and section.heading_wraps) {
    framed(stroke: (bottom: stroke), inset: (bottom: 2.5pt), body)
  } else if style == "overline" {
    framed(stroke: (top: stroke), inset: (top: 5pt), body)
  } else if style == "filled" {
    framed(fill: colors.tint, inset: (y: 3pt), outset: (x: 4pt), radius: 1.5pt, body)
  } else if style == "bar" {
    let bar = ((near): 3pt + colors.accent)
    framed(block(stroke: bar, inset: ((near): 9pt), outset: ((near): -1.5pt), body))
  } else if style == "line" {
    let rule = box(width: 1fr, height: heading-size * 0.32, stroke: (top: stroke))
    framed(heading(if centered { tab(150pt) + rule + h(8pt) } + words(section.heading) + h(8pt) + rule))
  } else {
    framed(body)
  }
}

// A title and its date share a baseline, though their sizes differ.
#let size-of(pieces) = styles.at(pieces.first().at(1)).size * 1pt
#let level-with(lead, pieces, then: none) = {
  let drop = (size-of(lead) - size-of(pieces)) * 0.8
  grid.cell(inset: (top: calc.max(drop, 0pt)), par(words(pieces) + then))
}

#let head(it, colors, timeline) = {
  let rows = for (lead, aside, gap) in it.rows {
    v(leading, weak: true)
    if aside == () { par(words(lead)) } else if gap > 0 {
      par(linebreaks: "simple", words(lead) + tab(gap * 0.6pt + 25pt) + h(1fr) + words(aside))
    } else {
      grid(columns: (1fr, auto), column-gutter: 12pt, par(words(lead)), level-with(lead, aside))
    }
  }
  if timeline and it.dot {
    let dot = circle(radius: 2.6pt, fill: colors.ground, stroke: 1.3pt + colors.accent)
    let dx = forward * (-timeline-inset - 2.6pt)
    rows = place(top + start, dx: dx, dy: size * 0.5 - 2.6pt, dot) + rows
  }
  if it.label != () {
    let lead = it.rows.at(0, default: (it.label,)).first()
    rows = pad(..((near): -it.outdent * 1pt), grid(
      columns: ((it.label_width - it.gutter) * 1pt, 1fr),
      column-gutter: it.gutter * 1pt,
      level-with(lead, it.label, then: tab(it.label_width * 0.4pt)),
      rows,
    ))
  }
  block(width: 100%, sticky: it.sticky, breakable: it.breakable, rows)
}

#let tags(items, colors) = {
  let tag = box.with(fill: colors.tint, radius: 2pt, inset: (x: 4pt), outset: (y: 2pt))
  par(leading: calc.max(leading, 7pt), items.map(item => tag(words(item))).join(" " + h(1pt)))
}

#let draw(it, colors, timeline) = {
  if it.kind == "stand-in" {
    // Filled, since a heading sticks on past an empty block, to whatever follows that.
    block(height: it.height * 1pt, breakable: false, fill: black)
  } else if it.kind == "bullets" {
    set par(justify: typography.justify, linebreaks: "simple")
    list(..for (pieces, greedy) in it.items {
      ({
        set par(linebreaks: look.line_breaks) if not greedy
        words(pieces)
      },)
    })
  } else if it.kind == "head" {
    head(it, colors, timeline)
  } else if it.kind == "paragraph" {
    let (pieces, greedy) = it.text
    set par(linebreaks: "simple") if greedy
    par(justify: it.prose and typography.justify, words(pieces))
  } else if it.kind == "tags" {
    tags(it.tags, colors)
  } else if it.kind == "labelled" {
    block(breakable: it.breakable, grid(
      columns: (it.label_width * 1pt - 6pt, 1fr),
      column-gutter: 6pt,
      par(words(it.label) + tab(it.label_width * 0.4pt)),
      draw(it.content, colors, timeline),
    ))
  } else {
    contact-list(it.contacts, colors, gap: spacing.bullet_gap * 1pt)
  }
}

#let column(it) = {
  let colors = palette(it.colors)
  // Not `start`, which would send a line in the other direction away from its bullet.
  set align(if right_to_left { right } else { left })
  let sign = (dot: "•", dash: "–", square: "▪").at(structure.bullet_style)
  set list(
    // In a block, it is set once rather than twice for each bullet.
    marker: block(breakable: false, text(fill: colors.accent, sign)),
    body-indent: size * 0.55,
    spacing: leading + spacing.bullet_gap * 1pt,
  )
  for section in it.sections {
    v(section-gap, weak: true)
    if section.heading != () { section-heading(section, colors, it.is_side) }
    let (first, ..rest) = section.blocks
    if first.above > 0 { v(first.above * 1pt, weak: true) }
    let body = draw(first, colors, section.timeline)
    body += for it in rest {
      v(it.above * 1pt, weak: true)
      draw(it, colors, section.timeline)
    }
    let indent = section.indent * 1pt
    if section.timeline {
      indent -= timeline-inset
      body = block(
        width: 100%,
        stroke: ((near): 0.9pt + colors.rule),
        inset: ((near): timeline-inset),
        outset: (top: -size / 2),
        body,
      )
    }
    if indent == 0pt { body } else { pad(..((near): indent), body) }
  }
  // Where `extent.py` finds the column's end.
  [#metadata(none)<end>]
}
