"""Text too pale to read with ease.

The page itself corrects anything under 3:1, and anything on a band or side column. That leaves
small text on the page between 3:1 and the 4.5:1 that WCAG asks of it.
"""

from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.checks.printed import printed_entries
from resumes.document import Document
from resumes.document.layout import NO_FILL
from resumes.document.outline import Outline
from resumes.operations.layout import SetColors
from resumes.typesetting.palette import contrast, mix, palette

_READABLE = 4.5
_LARGE_TEXT = 18  # Points, from which 3:1 is enough.
_NAMES = {
    "text": "body text",
    "muted": "secondary text",
    "accent": "accent",
    "heading": "heading",
    "name": "name",
}


def pale_text(document: Document, printed: Outline) -> Iterator[Finding]:
    page = document.layout.background.page
    colors = palette(document.layout.colors, page, is_page=True)
    for role, target in _first_uses(document, printed).items():
        color = getattr(colors, role)
        if (ratio := contrast(color, page)) < _READABLE:
            message = (
                f"The {_NAMES[role]} colour is hard to read on the page: its contrast is "
                f"{int(ratio * 10) / 10}:1, and small text needs {_READABLE}:1."
            )
            fix = SetColors.model_validate({role: _nearest_readable(color, page)})
            yield Finding("low-contrast", message, target, "advice", fix)


def _first_uses(document: Document, printed: Outline) -> dict[str, str]:
    """For each colour that prints small text straight on the page, a place where it does."""
    layout = document.layout
    sidebar = layout.background.sidebar != NO_FILL
    in_sidebar = sidebar and layout.structure.columns == 2 and layout.structure.side_header == "all"
    uses: list[tuple[str, str, object]] = [("text", "profile.summary", printed.summary)]
    if layout.background.header == NO_FILL and not in_sidebar:
        small_name = printed.name and layout.typography.name_size < _LARGE_TEXT
        uses += [("name", "profile.name", small_name)]
        uses += [("accent", "profile.headline", printed.headline)]
        uses += [("muted", f"profile.{contact.field}", True) for contact in printed.contacts]
    small_headings = layout.typography.heading_size < _LARGE_TEXT
    for section, entry in printed_entries(printed):
        if not (section.side and sidebar):
            uses += [
                ("heading", f"{section.id}.title", section.heading and small_headings),
                ("text", f"{entry.id}.title", entry.title),
                ("text", f"{entry.id}.summary", entry.summary),
                ("accent", f"{entry.id}.organization", entry.organization),
                ("muted", f"{entry.id}.start", entry.start),
            ]
    return {role: target for role, target, prints in reversed(uses) if prints}


def _nearest_readable(color: str, page: str) -> str:
    ink = max("#ffffff", "#000000", key=lambda pole: contrast(pole, page))
    steps = (mix(color, ink, step / 50) for step in range(50))
    return next((step for step in steps if contrast(step, page) >= _READABLE), ink)
