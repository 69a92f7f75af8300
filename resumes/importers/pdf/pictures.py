"""Pictures of a PDF's pages."""

import io

from resumes.importers.pdf.opening import opened
from resumes.importers.signatures import is_pdf

_WIDTH = 900
_TALLEST = 4_000


def pages_of(data: bytes) -> list[bytes]:
    if not is_pdf(data):
        return []
    pictures = []
    with opened(data, "The file") as pdf:
        for page in pdf:
            width, height = page.get_size()
            bitmap = page.render(scale=min(_WIDTH / width, _TALLEST / height))
            file = io.BytesIO()
            bitmap.to_pil().convert("RGB").save(file, "JPEG", quality=85)
            pictures.append(file.getvalue())
            bitmap.close()
            page.close()
    return pictures
