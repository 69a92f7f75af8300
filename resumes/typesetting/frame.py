"""Where things go on the paper. Lengths are in points."""

from typing import Literal, NamedTuple

from resumes.document import Document
from resumes.document.layout import NO_FILL, Layout
from resumes.document.outline import Outline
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


class Split(NamedTuple):
    two_columns: bool
    side_header: Literal["none", "contact", "all"]  # How much of the header is in the side column.


def split(document: Document, *printed: Outline) -> Split:
    """A side column is drawn only if some version of the document has something to put there."""
    structure = document.layout.structure
    may_split = structure.columns == 2 and document.kind == "resume"
    side_header = structure.side_header if may_split else "none"
    has_sections = any(section.side for version in printed for section in version.sections)
    has_contacts = side_header != "none" and any(version.contacts for version in printed)
    return Split(True, side_header) if has_sections or has_contacts else Split(False, "none")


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
