// The document's look, as `compose.py` gives it. Its lengths are bare numbers of points.
#let look = json("look.json")
#let (structure, typography, spacing, background, styles, font, right_to_left) = look

#let size = typography.body_size * 1pt
#let leading = (look.line_height - 1) * size
#let section-gap = leading + spacing.section_gap * 1pt

// Left and right are those of a language written from the left; the others see them mirrored.
#let (near, far) = if right_to_left { ("right", "left") } else { ("left", "right") }
#let forward = if right_to_left { -1 } else { 1 }
#let direction = if right_to_left { rtl } else { ltr }
#let margin = (
  top: look.margins.top * 1pt,
  bottom: look.margins.bottom * 1pt,
  (near): look.margins.left * 1pt,
  (far): look.margins.right * 1pt,
)

#let palette(colors) = colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
