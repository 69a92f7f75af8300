"""Open a PDF, or say why not."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
from pypdfium2 import raw

from resumes.document.errors import Refused

MAX_PAGES = 30

_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_one_thread = threading.Lock()  # PDFium is not thread-safe, even across documents.


@contextmanager
def opened(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    try:
        with _one_thread, closing(pdfium.PdfDocument(data)) as pdf:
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
