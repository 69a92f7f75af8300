// The one template. A theme is only a preset of the values that it reads.
#import "look.typ": *
#import "header.typ": header, identity, portrait
#import "section.typ": column

#let masthead = json("header.json")
#let columns = json("columns.json")
#let no-fill = "#ffffff"
#let colors = palette(columns.main.colors)
#let column-gap = spacing.column_gap * 1pt
#let side-leads = structure.side_position == "left"
#let has-sidebar = columns.side != none and background.sidebar != no-fill
#let (width, height) = look.paper.map(length => length * 1pt)

#set document(title: masthead.title, author: masthead.author, date: none)
#set text(
  font: font,
  size: size,
  fill: colors.text,
  lang: look.language,
  region: look.region,
  dir: direction,
  // Lines are one em tall whichever font supplies a letter.
  top-edge: 0.8em,
  bottom-edge: -0.2em,
  // Every character prints as typed and extracts as itself.
  ligatures: false,
  // Looking for accents to place takes a fifth of the time spent on letters.
  features: (calt: 0) + if not look.has_accents { (ccmp: 0, mark: 0, mkmk: 0) },
  number-type: "lining",
  hyphenate: false,
  overhang: false,
  cjk-latin-spacing: none,
  // A word alone on its last line takes another down with it.
  costs: (runt: 1000%),
)
#set par(leading: leading, spacing: 0pt, linebreaks: look.line_breaks)
#set block(spacing: 0pt)
#show title: it => block(it.body)
#show heading: it => block(it.body)

#set page(
  width: width,
  height: height,
  margin: margin,
  fill: rgb(background.page),
  background: if has-sidebar {
    let edge = margin.at(if side-leads { near } else { far })
    let width = edge + columns.side.width * 1pt + column-gap / 2
    let fill = rgb(background.sidebar)
    place(top + if side-leads { start } else { end }, rect(width: width, height: 100%, fill: fill))
  },
  foreground: if background.stripe != "none" {
    let extent = if background.stripe == "top" { (100%, 7pt) } else { (7pt, 100%) }
    place(top + start, rect(width: extent.first(), height: extent.last(), fill: colors.accent))
  },
  footer: if structure.page_numbers {
    context if here().page() > 1 {
      let corner = if has-sidebar and not side-leads { start } else { end }
      align(corner, text(fill: colors.muted, str(here().page())))
    }
  },
)

#let (place: header-place, name, headline, contacts, has_photo) = masthead
#if header-place == "top" and (name + headline + contacts != () or has_photo) {
  let banded = background.header != no-fill
  // Without a band, the page's own colour keeps the sidebar from running up behind the header.
  let filled = banded or has-sidebar
  block(
    width: 100%,
    fill: if filled { rgb(masthead.colors.ground) },
    outset: margin + (bottom: 0pt),
    inset: (bottom: if banded { calc.min(margin.top, 26pt) } else if filled { 14pt } else { 0pt }),
    header(masthead),
  )
  v(section-gap + if filled { 4pt } else { 0pt }, weak: true)
}

#if header-place == "main" {
  let widths = (1fr, columns.side.width * 1pt)
  let photo = if masthead.photo != none { portrait(masthead.photo) }
  grid(columns: widths, column-gutter: column-gap, align: horizon, header(masthead), photo)
  v(section-gap, weak: true)
}

#if columns.side == none { column(columns.main) } else {
  let side = {
    if header-place == "side" { identity(masthead) }
    if masthead.photo != none and not has_photo and header-place != "main" {
      v(section-gap, weak: true)
      portrait(masthead.photo)
    }
    column(columns.side)
    [#metadata(none)<side-end>]
  }
  // The side column is written first wherever it stands. It is the one that tends to end on the
  // first page, so a section that runs on to the second is still extracted in one piece.
  let main = column(columns.main)
  let side-width = columns.side.width * 1pt
  // Only a grid lets both columns flow over pages, but it sets each of them twice. So Typst's first
  // pass has the side column alone, and the next takes the grid only if that ran past the page.
  context {
    let ends = query(<side-end>).map(end => end.location().position())
    if ends.any(((page, y)) => page > 1 or y > height - margin.bottom) {
      set text(dir: if side-leads != right_to_left { ltr } else { rtl })
      grid(columns: (side-width, 1fr), column-gutter: column-gap, ..(side, main).map(body => {
        set text(dir: direction)
        body
      }))
    } else {
      place(if side-leads { start } else { end }, block(width: side-width, side))
      if ends != () { pad(..((if side-leads { near } else { far }): side-width + column-gap), main) }
    }
  }
}
