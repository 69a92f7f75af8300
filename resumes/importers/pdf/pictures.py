"""Pictures of a PDF's pages, and the photo on its first."""

import io
from collections.abc import Container
from contextlib import closing

import pypdfium2 as pdfium

from resumes.importers.imported import is_portrait
from resumes.importers.pdf.drawings import Drawings
from resumes.importers.pdf.opening import opened

_WIDTH = 900
_TALLEST = 4_000
_PHOTO_WIDTH = 300  # At least. Whole-number reduction is much quicker than resampling.
_MOST_PIXELS = 25_000_000


def pages_of(data: bytes, wanted: Container[int]) -> list[bytes]:
    with opened(data, "The file") as pdf:
        return [_picture(pdf[index]) if index in wanted else b"" for index in range(len(pdf))]


def _picture(page: pdfium.PdfPage) -> bytes:
    width, height = page.get_size()
    file = io.BytesIO()
    with closing(page), closing(page.render(scale=min(_WIDTH / width, _TALLEST / height))) as drawn:
        drawn.to_pil().convert("RGB").save(file, "JPEG", quality=85)
    return file.getvalue()


def portrait(page: pdfium.PdfPage, drawings: Drawings) -> bytes | None:
    """The picture that is shaped and placed as a photo of the resume's owner would be."""
    for box, shape in sorted(drawings.pictures, key=lambda picture: -picture[0].width):
        if is_portrait(box.width, box.height) and box.top < page.get_height() / 3:
            image = pdfium.PdfObject(shape, page=page)
            width, height = image.get_px_size()
            if width * height <= _MOST_PIXELS:
                file = io.BytesIO()
                picture = image.get_bitmap().to_pil()
                picture = picture.reduce(max(min(picture.size) // _PHOTO_WIDTH, 1))
                picture.convert("RGB").save(file, "JPEG", quality=95)
                return file.getvalue()
    return None
