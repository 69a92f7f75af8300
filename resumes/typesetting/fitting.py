"""Fit to a number of pages, by the gentlest change of layout that does it."""

from typing import NamedTuple

from resumes.document import Document, Layout
from resumes.typesetting.extent import measure

SMALLEST_TEXT = 9.5
SMALLEST_MARGIN = 12


class Fit(NamedTuple):
    layout: Layout | None  # None if no layout is tight enough.
    lines_over: int  # At the tightest layout.


class _Squeeze(NamedTuple):
    group: str
    field: str
    floor: float
    unit: float
    # The stretch of the search, from 0 to 1, over which this value goes down to its floor.
    begins: float
    ends: float


# What a reader misses least goes first: gaps, then margins, then leading, and the text size last.
_SQUEEZES = [
    _Squeeze("spacing", "section_gap", 7, 1, 0, 0.8),
    _Squeeze("spacing", "entry_gap", 4, 1, 0, 0.8),
    _Squeeze("spacing", "heading_gap", 3, 1, 0.1, 0.8),
    _Squeeze("spacing", "bullet_gap", 0.5, 0.5, 0.1, 0.9),
    _Squeeze("margins", "top", SMALLEST_MARGIN, 1, 0.1, 0.7),
    _Squeeze("margins", "bottom", SMALLEST_MARGIN, 1, 0.1, 0.7),
    _Squeeze("margins", "left", SMALLEST_MARGIN, 1, 0.25, 0.9),
    _Squeeze("margins", "right", SMALLEST_MARGIN, 1, 0.25, 0.9),
    _Squeeze("spacing", "line_height", 1.15, 0.05, 0.25, 1),
    _Squeeze("typography", "name_size", 20, 1, 0.5, 1),
    _Squeeze("typography", "headline_size", 11, 0.5, 0.5, 1),
    _Squeeze("typography", "heading_size", 10.5, 0.5, 0.5, 1),
    _Squeeze("typography", "title_size", 10, 0.5, 0.5, 1),
    _Squeeze("typography", "body_size", SMALLEST_TEXT, 0.5, 0.5, 1),
]
_STEPS = 32


def fit(document: Document, pages: int, photo: bytes | None = None) -> Fit:
    """A document that already fits gets its own layout back."""

    def lines_over(step: int) -> int:
        layout = _tightened(document.layout, step / _STEPS)
        return measure(document.model_copy(update={"layout": layout}), photo).lines_over(pages)

    if not lines_over(0):
        return Fit(_tightened(document.layout, 0), 0)
    if over := lines_over(_STEPS):
        return Fit(None, over)
    too_loose, enough = 0, _STEPS
    while enough - too_loose > 1:
        middle = (too_loose + enough) // 2
        too_loose, enough = (middle, enough) if lines_over(middle) else (too_loose, middle)
    return Fit(_tightened(document.layout, enough / _STEPS), 0)


def _tightened(layout: Layout, pressure: float) -> Layout:
    tight = layout.model_copy(deep=True)
    for group, field, floor, unit, begins, ends in _SQUEEZES:
        value = getattr(getattr(layout, group), field)
        share = min(1, (pressure - begins) / (ends - begins))
        if value > floor and share > 0:
            tidy = round(round((value - (value - floor) * share) / unit) * unit, 2)
            setattr(getattr(tight, group), field, float(min(value, max(floor, tidy))))
    return tight
