"""What a page draws besides text: dots that may be bullets, and pictures."""

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

_DEEPEST = 6


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Drawings(NamedTuple):
    dots: list[Box]
    pictures: list[tuple[Box, Any]]
    shapes: int


def drawings_of(page: pdfium.PdfPage) -> Drawings:
    objects = (raw.FPDFPage_GetObject(page.raw, n) for n in range(raw.FPDFPage_CountObjects(page)))
    from_top = pdfium.PdfMatrix(1, 0, 0, -1, 0, page.get_bbox()[3])
    found = list(_shapes(objects, from_top, 0))
    return Drawings(
        [box for _, box, _ in found if 1.2 <= box.width <= 8 and box.height <= box.width * 1.5],
        [(box, shape) for kind, box, shape in found if kind == raw.FPDF_PAGEOBJ_IMAGE],
        len(found),
    )


def _shapes(objects: Iterator[Any], matrix: Any, depth: int) -> Iterator[tuple[int, Box, Any]]:
    bounds = [ctypes.c_float() for _ in range(4)]
    for shape in objects:
        kind = raw.FPDFPageObj_GetType(shape)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            continue
        if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST:
            own = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(shape, own)
            count = raw.FPDFFormObj_CountObjects(shape)
            inside = (raw.FPDFFormObj_GetObject(shape, n) for n in range(count))
            yield from _shapes(inside, pdfium.PdfMatrix.from_raw(own).multiply(matrix), depth + 1)
        elif raw.FPDFPageObj_GetBounds(shape, *bounds):
            yield kind, Box(*matrix.on_rect(*(bound.value for bound in bounds))), shape
