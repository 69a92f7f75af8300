"""Which fonts are bold. Every weight of a variable font has one name, so strokes are measured."""

import ctypes
from statistics import median_low
from typing import Any

from pypdfium2 import raw

from resumes.importers.pdf.fonts import Font

_HEAVIER = 1.27  # Than the body's strokes, to count as bold.
_MEDIUM = 1.13
_EM = 40  # Pixels, when strokes are measured.


class Weights:
    """Those of one file."""

    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._strokes: dict[str, float] = {}  # Kept, so that a font weighs the same on each page.
        self._body = 0.0

    def weigh(self, fonts: list[Font], page: Any) -> None:
        fonts = [font for font in fonts if font.sample and not font.bold]
        named_apart = len({(font.name, font.italic) for font in fonts if font.name}) == len(fonts)
        if named_apart and not self._body:
            return
        strokes = {font: self._stroke(font, page) for font in fonts}
        self._body = self._body or strokes[max(fonts, key=lambda font: font.letters)]
        for font in fonts:
            font.bold = strokes[font] > self._body * _HEAVIER > 0
            if font.name and not font.bold and strokes[font] > self._body * _MEDIUM > 0:
                font.name += " medium"

    def _stroke(self, font: Font, page: Any) -> float:
        assert font.sample
        if not font.subset or font.subset not in self._strokes:
            self._strokes[font.subset] = _stroke(self._pdf, page, *font.sample)
        return self._strokes[font.subset]


def _stroke(pdf: Any, page: Any, text_object: Any, size: float) -> float:
    """The usual width of the ink that a line through the text's middle crosses, in ems."""
    bitmap = raw.FPDFTextObj_GetRenderedBitmap(pdf, page, text_object, _EM / size)
    if not bitmap:
        return 0
    stride, height = raw.FPDFBitmap_GetStride(bitmap), raw.FPDFBitmap_GetHeight(bitmap)
    pixels = raw.FPDFBitmap_GetBuffer(bitmap)
    rows = (int(height * share) for share in (0.45, 0.55, 0.65))
    opacity = b"\0".join(ctypes.string_at(pixels + stride * row, stride)[3::4] for row in rows)
    raw.FPDFBitmap_Destroy(bitmap)
    widths = [sum(ink) / 255 for ink in opacity.split(b"\0") if ink and max(ink) > 100]
    return median_low(widths) / _EM if widths else 0
