"""How much paper a document takes."""

from math import ceil
from typing import NamedTuple

from resumes.document import Document
from resumes.memo import Memo
from resumes.typesetting.compose import compose
from resumes.typesetting.engine import Files, evaluate
from resumes.typesetting.frame import MM, PAPERS, line_height

_ENDS = "query(<end>).map(end => (end.location().page(), end.location().position().y.pt()))"


class Extent(NamedTuple):
    """Lines are heights, counted in lines of body text, so gaps and headings count too."""

    pages: int
    last_page_lines: int
    lines_per_page: int

    def lines_over(self, pages: int) -> int:
        if self.pages <= pages:
            return 0
        return (self.pages - pages - 1) * self.lines_per_page + self.last_page_lines


_extents = Memo[Extent](4096)


def measure(document: Document, photo: bytes | None = None) -> Extent:
    # A photo takes the same room whatever it shows.
    source = document.model_dump_json().encode() + bytes([bool(photo)])
    return _extents.get(source, lambda: _sketched(document, photo))


def _sketched(document: Document, photo: bytes | None) -> Extent:
    """Most edits to a bullet leave the sketch as it was, and need no typesetting."""
    files = compose(document, photo, sketch=True)
    return _extents.get(b"".join(files.values()), lambda: _typeset(document, files))


def _typeset(document: Document, files: Files) -> Extent:
    pages, end = max(evaluate(files, _ENDS))
    margins, size = document.layout.margins, document.layout.typography.body_size
    pitch = size * line_height(document)
    top, bottom = margins.top * MM, PAPERS[margins.paper][1] - margins.bottom * MM
    # The last line needs no leading beneath it.
    per_page = int((bottom - top + pitch - size) / pitch)
    used = ceil((end - top) / pitch - 0.2)
    return Extent(pages, max(min(used, per_page), int(pages > 1)), per_page)
