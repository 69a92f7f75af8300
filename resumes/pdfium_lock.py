"""PDFium is not thread-safe, even across documents: hold this for every use, closing included."""

from threading import RLock

PDFIUM_LOCK = RLock()
