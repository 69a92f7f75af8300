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
    """Only what is stored: no previewed card ever reaches a file."""
    resume = owned_resume(request.user, resume_id)
    if format_name not in FORMATS:
        raise Http404
    document = editing.seal(resume).document
    title = resume.title == UNTITLED and document.profile.name
    return attachment(resume, document, format_name, title or resume.title)


def download_revision(request: UserRequest, resume_id: str, number: int) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    document = get_object_or_404(resume.revisions, number=number).document
    return attachment(resume, document, "pdf", f"{resume.title} (version {number})")


def attachment(resume: Resume, document: Document, format_name: str, title: str) -> HttpResponse:
    chosen = FORMATS[format_name]
    filename = f"{_NOT_IN_FILE_NAMES.sub('-', title)}.{chosen.extension}"
    return HttpResponse(
        chosen.write(document, resume.photo_of(document)),
        content_type=chosen.media_type,
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
