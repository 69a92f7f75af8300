"""Where things go on the paper. Lengths are in points."""

from typing import NamedTuple

from resumes.document import Document
from resumes.document.layout import NO_FILL, Layout
from resumes.typesetting.palette import Palette, palette

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}

# These scripts stack marks above and below the line, or fill the whole em.
_TALL_LANGUAGES = {"ar", "fa", "ur", "hi", "mr", "ne", "th", "ja", "ko", "zh"}


class Zone(NamedTuple):
    """The header or a column: a width to fill, and colours that suit its background."""

    width: float
    colors: Palette
    is_side: bool = False


class Zones(NamedTuple):
    header: Zone
    main: Zone
    side: Zone


def zones(layout: Layout, *, two_columns: bool) -> Zones:
    margins, background = layout.margins, layout.background
    width = PAPERS[margins.paper][0] - (margins.left + margins.right) * MM
    side = width * layout.structure.side_width / 100
    main = width - side - layout.spacing.column_gap if two_columns else width
    on_page = palette(layout.colors, background.page, is_page=True)

    def on(fill: str) -> Palette:
        return on_page if fill == NO_FILL else palette(layout.colors, fill, is_page=False)

    return Zones(
        header=Zone(width, on(background.header)),
        main=Zone(main, on_page),
        side=Zone(side, on(background.sidebar), is_side=True),
    )


def line_height(document: Document) -> float:
    tall = document.language.partition("-")[0] in _TALL_LANGUAGES
    return document.layout.spacing.line_height + 0.15 * tall
