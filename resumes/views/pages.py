"""Typeset pages and pictures of them, for the browser."""

import gzip
import hashlib
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from pydantic_core import to_json

from accounts.requests import UserRequest
from resumes.document import Document
from resumes.document.themes import THEMES, with_theme
from resumes.examples import EXAMPLES, example
from resumes.models import Resume, owned_resume
from resumes.typesetting import Page, missing_characters, render_pages, render_thumbnail

_WEEK = 7 * 24 * 3600


def pages_response(
    request: HttpRequest, resume: Resume, document: Document, before: Document | None
) -> HttpResponse:
    return quick_json(request, view_of(request, resume, document, before))


def view_of(
    request: HttpRequest, resume: Resume, document: Document, before: Document | None
) -> dict[str, Any]:
    """A page that the browser says it has is sent as its hash alone."""
    known = set(request.headers.get("Known-Pages", "").split(","))
    photo = resume.photo_of(document) or resume.photo_of(before or document)
    pages = render_pages(document, photo, before)
    return {
        "version": resume.version,
        "pages": [_page(number, page, known) for number, page in enumerate(pages)],
        # Removed text still takes room on marked pages.
        "length": resume.extent_of(document).pages if before and len(pages) > 1 else len(pages),
        "missing": missing_characters(document),
    }


def quick_json(request: HttpRequest, body: dict[str, Any]) -> HttpResponse:
    """Someone is waiting after a keystroke, and Django's own way takes three times as long."""
    response = HttpResponse(to_json(body), content_type="application/json")
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content = gzip.compress(response.content, compresslevel=1)
        response["Content-Encoding"] = "gzip"
    return response


def _page(number: int, page: Page, known: set[str]) -> dict[str, Any]:
    digest = hashlib.sha256(f"{number}{page.drawing}{page.spots}".encode()).hexdigest()[:16]
    return {"hash": digest} | ({} if digest in known else page._asdict())


def revision_pages(request: UserRequest, resume_id: str, number: int) -> HttpResponse:
    """A revision, marked against the one before it."""
    resume = owned_resume(request.user, resume_id)
    revision = get_object_or_404(resume.revisions, number=number)
    previous = resume.revisions.filter(number=number - 1).first()
    return pages_response(
        request, resume, revision.document, previous.document if previous else None
    )


def comparison_pages(request: UserRequest, resume_id: str) -> HttpResponse:
    """A tailored copy, marked against its source."""
    resume = owned_resume(request.user, resume_id)
    if resume.source is None:
        raise Http404
    return pages_response(request, resume, resume.document, resume.source.document)


def thumbnail(request: UserRequest, resume_id: str) -> HttpResponse:
    """Its address carries the resume's version, so the browser may keep it."""
    resume = owned_resume(request.user, resume_id, binned="binned" in request.GET)
    return thumbnail_response(request, resume, resume.document)


def thumbnail_response(request: HttpRequest, resume: Resume, document: Document) -> HttpResponse:
    for name in THEMES:
        if request.GET.get("theme") == name:
            document.layout = with_theme(document.layout, name)
    width = 340 if "theme" in request.GET else 520
    return picture(render_thumbnail(document, resume.photo_of(document), width))


def example_thumbnail(request: UserRequest, name: str) -> HttpResponse:
    if name not in EXAMPLES:
        raise Http404
    return picture(render_thumbnail(example(name), None, 520))


def photo(request: UserRequest, resume_id: str, digest: str) -> HttpResponse:
    found = get_object_or_404(owned_resume(request.user, resume_id).photos, digest=digest)
    return picture(bytes(found.jpeg), "image/jpeg")


def picture(content: bytes, media_type: str = "image/png") -> HttpResponse:
    response = HttpResponse(content, content_type=media_type)
    patch_cache_control(response, private=True, max_age=_WEEK)
    return response
