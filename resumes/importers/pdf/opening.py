"""Open a PDF, or say why not."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
from pypdfium2 import raw

from resumes.document.errors import Refused
from resumes.pdfium_lock import PDFIUM_LOCK

MAX_PAGES = 30

_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


@contextmanager
def opened(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    try:
        with PDFIUM_LOCK, closing(pdfium.PdfDocument(data)) as pdf:
            if len(pdf) > MAX_PAGES:
                raise Refused(
                    f"{name} has {len(pdf):,} pages, and the limit is {MAX_PAGES}. "
                    "Save only the resume's pages as a new PDF."
                )
            yield pdf
    except pdfium.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise Refused(
                f"{name} is encrypted with a password. Open it, and print it to a new PDF."
            ) from None
        raise Refused(f"{name} is a damaged PDF. Download or export it again.") from None
