"""How each role of text looks, as arguments for Typst's `text`."""

from typing import Any, NamedTuple

from resumes.document.layout import Font, Layout
from resumes.typesetting.fonts import WEIGHTS, font_stack
from resumes.typesetting.palette import Palette
from resumes.typesetting.runs import Role

# Capitals want air, but text extractors read much more than this as spaces between the letters.
_CAPITALS_TRACKING = 0.055


class Style(NamedTuple):
    size: float
    weight: int
    ink: str = "text"  # A field of `Palette`.
    italic: bool = False
    font: Font | None = None  # If not the body's.
    tracking: float = 0
    hyphenate: bool = False
    unkerned: str = ""  # A pattern for the pairs of letters to leave unkerned.

    def arguments(self, colors: Palette) -> dict[str, Any]:
        found = {"size": self.size, "weight": self.weight, "fill": getattr(colors, self.ink)}
        optional = {
            "style": self.italic and "italic",
            "font": self.font and font_stack(self.font),
            "tracking": self.tracking,
            "hyphenate": self.hyphenate,
            "unkerned": self.unkerned,
        }
        return found | {name: value for name, value in optional.items() if value}


def role_styles(layout: Layout) -> dict[Role, Style]:
    fonts = layout.typography
    body = Style(fonts.body_size, WEIGHTS[fonts.body_weight])
    strong, italic = WEIGHTS[fonts.title_weight], fonts.italic_subtitles
    title = Style(fonts.title_size, strong)
    subtitle = body._replace(italic=italic, ink="text" if italic else "accent")
    # Grouped or alone, an employer has one look and a position another.
    employer, position = title._replace(ink="accent"), title
    if layout.structure.organization_first:
        employer, position = title, subtitle
    return {
        "name": Style(
            fonts.name_size,
            WEIGHTS[fonts.name_weight],
            "name",
            font=fonts.name_font,
            tracking=_CAPITALS_TRACKING if fonts.name_capitals else -0.01,
        ),
        "headline": Style(fonts.headline_size, body.weight, "accent", italic),
        "contact": body._replace(ink="muted"),
        "heading": Style(
            fonts.heading_size,
            WEIGHTS[fonts.heading_weight],
            "heading",
            font=fonts.heading_font,
            tracking=_CAPITALS_TRACKING * fonts.heading_capitals,
        ),
        "title": title,
        "employer": employer,
        "position": position,
        "subtitle": subtitle,
        "label": body._replace(weight=strong),
        "date": body._replace(ink="muted"),
        "aside": body._replace(ink="muted"),
        "link": body._replace(ink="accent"),
        "text": body,
        "prose": body._replace(hyphenate=fonts.hyphenate),
    }
