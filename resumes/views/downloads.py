import re

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header

from accounts.requests import UserRequest
from resumes import editing
from resumes.document import Document
from resumes.exporters import FORMATS
from resumes.models import UNTITLED, Resume, owned_resume

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')


def download(request: UserRequest, resume_id: str, format_name: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    if format_name not in FORMATS:
        raise Http404
    return stored_file(resume, format_name)


def download_revision(request: UserRequest, resume_id: str, number: int) -> HttpResponse:
    return stored_file(owned_resume(request.user, resume_id), "pdf", number)


def stored_file(resume: Resume, format_name: str, number: int | None = None) -> HttpResponse:
    """The head, or a numbered revision. No previewed card ever reaches a file."""
    if number is None:
        document, suffix = editing.seal(resume).document, ""
    else:
        document = get_object_or_404(resume.revisions, number=number).document
        suffix = f" (version {number})"
    name, title = document.profile.name, resume.title
    if name and title == UNTITLED:
        title = name
    elif name not in title and document.kind == "letter":
        title = f"{name} - {title}"
    return attachment(resume, document, format_name, title + suffix)


def attachment(resume: Resume, document: Document, format_name: str, title: str) -> HttpResponse:
    chosen = FORMATS[format_name]
    filename = f"{_NOT_IN_FILE_NAMES.sub('-', title)}.{chosen.extension}"
    return HttpResponse(
        chosen.write(document, resume.photo_of(document)),
        content_type=chosen.media_type,
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
