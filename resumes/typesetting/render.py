"""A document as a PDF, as pages to preview, or as a thumbnail."""

from contextlib import closing
from io import BytesIO

lazy import pypdfium2  # The command line seldom needs it.

from resumes.document import Document
from resumes.document.errors import Refused
from resumes.memo import Memo
from resumes.pdfium_lock import PDFIUM_LOCK
from resumes.typesetting.compose import compose
from resumes.typesetting.engine import export
from resumes.typesetting.frame import PAPERS
from resumes.typesetting.svg import Page, read_page

# Accept, undo, the checks and a share link all ask for pages that were drawn a moment ago.
_rendered = Memo[list[Page]](256, size_of=len)


def render_pdf(document: Document, photo: bytes | None = None) -> bytes:
    return export(compose(document, photo), "pdf")[0]


def render_pages(
    document: Document, photo: bytes | None = None, before: Document | None = None
) -> list[Page]:
    """The pages of the PDF or, given `before`, the document marked with how it differs."""
    source = "".join(each.model_dump_json() for each in (document, before) if each)
    return _rendered.get(source.encode() + (photo or b""), lambda: _pages(document, photo, before))


def _pages(document: Document, photo: bytes | None, before: Document | None) -> list[Page]:
    inputs = compose(document, photo, before, with_spots=True)
    return [read_page(svg, *PAPERS[document.layout.margins.paper]) for svg in export(inputs, "svg")]


def render_thumbnail(
    document: Document, photo: bytes | None = None, width: int = 480, page: int = 1
) -> bytes:
    """One page as a PNG, `width` pixels wide."""
    scale = width / PAPERS[document.layout.margins.paper][0]
    if page == 1:
        return export(compose(document, photo, first_page_only=True), "png", 72 * scale)[0]
    # Typst would draw every page.
    pdf, picture = render_pdf(document, photo), BytesIO()
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as opened:
        if not 1 <= page <= len(opened):
            raise Refused(f"There is no page {page}: the last is page {len(opened)}.")
        with closing(opened[page - 1].render(scale=scale * 0.9999)) as drawn:  # It rounds up.
            pixels = drawn.to_pil().copy()
    pixels.save(picture, "PNG", compress_level=3)
    return picture.getvalue()
