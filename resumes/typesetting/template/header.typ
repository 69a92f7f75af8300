// The top of the first page.
#import "contacts.typ": contact-line, contact-lines, contact-list, contact-width, has-icons
#import "look.typ": leading, palette, size, structure, typography
#import "text.typ": marks, tab, words

#let portrait(photo) = {
  let (size, shape, description, has_file, mark, link: destination) = photo
  let picture = box(
    width: size * 1pt,
    height: size * 1pt,
    radius: (circle: 50%, rounded: 9%, square: 0%).at(shape),
    clip: true,
    stroke: if mark != "" { marks.at(mark).stroke + (thickness: 3pt) },
    {
      if has_file { image("photo.jpg", width: 100%, alt: description) }
      if mark == "removed" {
        let stroke = marks.removed.stroke + (thickness: 3pt)
        place(top + left, line(start: (0%, 100%), end: (100%, 0%), stroke: stroke))
      }
    },
  )
  block(if destination == none { picture } else { link(destination, picture) })
}

#let identity(data) = {
  let (name, headline) = data
  if name != () {
    set par(leading: typography.name_size * 0.1pt)
    // Reaching over both columns, the name is read before either.
    let over-columns = data.main_width != none
    title(words(name) + if over-columns { tab(data.main_width * 0.9pt) })
  }
  if headline != () {
    v(typography.name_size * 0.1pt + 2pt, weak: true)
    par(words(headline))
  }
}

#let header(data) = {
  let (contacts, contacts_width, has_photo, photo_gap) = data
  let colors = palette(data.colors)
  let width = contacts_width * 1pt
  let style = structure.header_style
  let lines = if style == "split" and contacts != () {
    let listed = align(if has-icons { start } else { end }, contact-list(contacts, colors))
    let details = context {
      let widest = calc.max(..contacts.map(item => contact-width(item, colors)))
      block(width: calc.min(width, widest + 0.1pt), listed)
    }
    grid(columns: (1fr, auto), column-gutter: photo_gap * 1pt, identity(data), details)
  } else {
    set align(center) if style == "center"
    identity(data)
    if contacts != () {
      v(leading + size * 0.45, weak: true)
      if data.contacts_fit { contact-line(contacts, colors) } else {
        contact-lines(contacts, colors, width)
      }
    }
  }
  if not has_photo { return lines }
  let picture = portrait(data.photo)
  let cells = if style == "left" { (lines, picture) } else { (picture, lines) }
  let photo = data.photo.size * 1pt
  // An empty column opposite the photo keeps a centred name on the page's axis.
  let columns = (left: (1fr, photo), split: (photo, 1fr), center: (photo, 1fr, photo)).at(style)
  grid(columns: columns, column-gutter: photo_gap * 1pt, align: horizon, ..cells)
}
