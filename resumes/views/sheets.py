"""Pages as pictures in HTML. The first are inline, and the rest load as the reader scrolls."""

from base64 import b64encode

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page

from resumes import importers
from resumes.typesetting import Page

_INLINE = 2
_SVG, _JPEG = "image/svg+xml", "image/jpeg"


def page_addresses(pages: list[Page]) -> list[str]:
    """The view must answer `?page=` with `page_picture`."""
    return _addresses([page.svg for page in pages[:_INLINE]], _SVG, "page", len(pages))


@gzip_page
def page_picture(request: HttpRequest, pages: list[Page]) -> HttpResponse:
    index = _index(request.GET["page"])
    if index >= len(pages):
        raise Http404
    return HttpResponse(pages[index].svg, _SVG)


def source_addresses(data: bytes) -> list[str]:
    """For an uploaded PDF. The view must answer `?source=` with `source_picture`."""
    pictures = importers.page_pictures(data, range(_INLINE))
    return _addresses(pictures[:_INLINE], _JPEG, "source", len(pictures))


def source_picture(request: HttpRequest, data: bytes) -> HttpResponse:
    index = _index(request.GET["source"])
    pictures = importers.page_pictures(data, [index])
    if index >= len(pictures):
        raise Http404
    return HttpResponse(pictures[index], _JPEG)


def _addresses(first: list[bytes], media_type: str, name: str, count: int) -> list[str]:
    inline = [f"data:{media_type};base64,{b64encode(each).decode()}" for each in first]
    return inline + [f"?{name}={number + 1}" for number in range(len(first), count)]


def _index(number: str) -> int:
    if not (number.isdecimal() and len(number) < 5 and int(number)):
        raise Http404
    return int(number) - 1
