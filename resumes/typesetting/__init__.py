"""Documents as pages. One Typst template makes the preview and the PDF, so they cannot differ.

The way through: `marks` pairs what prints with what printed before, `header` and `sections`
arrange it in lines, `setter` styles those, `compose` gathers them as JSON, and `engine` has
`template/` draw them.
"""

from resumes.typesetting.extent import Extent, measure
from resumes.typesetting.fitting import Fit, fit
from resumes.typesetting.fonts import missing_characters
from resumes.typesetting.render import render_pages, render_pdf, render_thumbnail
from resumes.typesetting.svg import Page, Spot

__all__ = [
    "Extent",
    "Fit",
    "Page",
    "Spot",
    "fit",
    "measure",
    "missing_characters",
    "render_pages",
    "render_pdf",
    "render_thumbnail",
]
