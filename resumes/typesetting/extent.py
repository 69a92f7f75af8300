"""How much paper a document takes."""

from collections import OrderedDict
from hashlib import blake2b
from math import ceil
from threading import Lock
from typing import NamedTuple

from resumes.document import Document
from resumes.typesetting.compose import compose
from resumes.typesetting.engine import evaluate
from resumes.typesetting.frame import MM, PAPERS, line_height

_ENDS = "query(<end>).map(end => (end.location().page(), end.location().position().y.pt()))"
_REMEMBERED = 2048


class Extent(NamedTuple):
    """Lines are heights, counted in lines of body text, so gaps and headings count too."""

    pages: int
    last_page_lines: int
    lines_per_page: int

    @property
    def lines_free(self) -> int:
        return self.lines_per_page - self.last_page_lines

    def lines_over(self, pages: int) -> int:
        if self.pages <= pages:
            return 0
        return (self.pages - pages - 1) * self.lines_per_page + self.last_page_lines


# By digest, so that no resume is kept in memory for the sake of three numbers.
_extents: OrderedDict[bytes, Extent] = OrderedDict()
_lock = Lock()


def measure(document: Document, photo: bytes | None = None) -> Extent:
    # A photo takes the same room whatever it shows.
    key = blake2b(document.model_dump_json().encode() + bytes([bool(photo)])).digest()
    with _lock:
        if key in _extents:
            _extents.move_to_end(key)
            return _extents[key]
    extent = _typeset(document, photo)
    with _lock:
        _extents[key] = extent
        if len(_extents) > _REMEMBERED:
            _extents.popitem(last=False)
    return extent


def _typeset(document: Document, photo: bytes | None) -> Extent:
    pages, end = max(evaluate(compose(document, photo), _ENDS))
    margins, size = document.layout.margins, document.layout.typography.body_size
    pitch = size * line_height(document)
    top, bottom = margins.top * MM, PAPERS[margins.paper][1] - margins.bottom * MM
    # The last line needs no leading beneath it.
    per_page = int((bottom - top + pitch - size) / pitch)
    used = ceil((end - top) / pitch - 0.2)
    return Extent(pages, max(min(used, per_page), int(pages > 1)), per_page)
