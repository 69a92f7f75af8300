// The document, as `compose.py` arranged it. Its lengths are bare numbers of points.
#let data = json(bytes(sys.inputs.page))
#let (structure, typography, spacing, background) = data

#let size = typography.body_size * 1pt
#let leading = (data.line_height - 1) * size
#let section-gap = leading + spacing.section_gap * 1pt

// Left and right are those of a language written from the left; the others see them mirrored.
#let (near, far) = if data.right_to_left { ("right", "left") } else { ("left", "right") }
#let forward = if data.right_to_left { -1 } else { 1 }
#let direction = if data.right_to_left { rtl } else { ltr }
#let margin = (
  top: data.margins.top * 1pt,
  bottom: data.margins.bottom * 1pt,
  (near): data.margins.left * 1pt,
  (far): data.margins.right * 1pt,
)

#let palette(colors) = colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
