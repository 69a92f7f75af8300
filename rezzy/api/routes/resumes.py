from typing import Any, Literal

from django.db import transaction
from django.http import HttpResponse
from ninja import File, Query, Router, UploadedFile
from pydantic import Field

from jobs.models import owned_posting
from resumes import importers, shelf
from resumes.document.values import clean_line
from resumes.exporters import FORMATS
from resumes.models import Resume, owned_resume
from resumes.views.downloads import stored_file
from rezzy.api import answers, importing
from rezzy.api.auth import WRITE, TokenRequest
from rezzy.api.bodies import Given, Id
from rezzy.api.paging import Page, Paging
from rezzy.api.shapes import CheckFinding, Coverage, ImportedResume, ResumeSummary, WholeResume

router = Router(tags=["Resumes"])
FormatName = Literal[*FORMATS]  # type: ignore[valid-type]
_JSON_RESUME = {
    "schema": {"type": "object", "description": "A JSON Resume."},
    "example": {"basics": {"name": "Ada Quill"}, "skills": [{"name": "Python"}]},
}


class ResumeChanges(Given):
    title: str | None = Field(None, examples=["Platform roles"])
    archived: bool | None = None
    target: Id | None = Field(None, description="A posting to aim at, or null for none.")


def _file(*media_types: str) -> dict[str, Any]:
    content: dict[str, Any] = {each.partition(";")[0]: {"schema": {}} for each in media_types}
    return {"responses": {200: {"description": "The file", "content": content}}}


def whole(resume: Resume) -> WholeResume:
    return WholeResume.of(resume, document=resume.document)


@router.get("/resumes", response=Page[ResumeSummary])
def list_resumes(request: TokenRequest, paging: Query[Paging]) -> Page[ResumeSummary]:
    """Resumes and letters, the newest first, without those in the bin."""
    return answers.resumes(request.user, paging)


@router.post(
    "/resumes",
    response={201: ImportedResume},
    auth=WRITE,
    openapi_extra={
        "requestBody": {"required": True, "content": {"application/json": _JSON_RESUME}}
    },
)
def create_resume(request: TokenRequest, team: Id | None = None) -> ImportedResume:
    """From a JSON Resume, or from the JSON of Rezzy, Reactive Resume or RenderCV."""
    return importing.resume_from(
        request.user, team, request.read(importers.MAX_BYTES + 1), "resume.json"
    )


@router.post("/imports", response={201: ImportedResume}, auth=WRITE)
def import_file(
    request: TokenRequest, file: File[UploadedFile], team: Id | None = None
) -> ImportedResume:
    """From any file that Rezzy reads: PDF, Word, text, Markdown, JSON, YAML or LinkedIn's ZIP."""
    data = file.read(importers.MAX_BYTES + 1)
    return importing.resume_from(request.user, team, data, clean_line(file.name or ""))


@router.get("/resumes/{slug:resume_id}", response=WholeResume)
def get_resume(request: TokenRequest, resume_id: str) -> WholeResume:
    """The stored document, with the ids that tools take. No open tool call is in it."""
    return whole(owned_resume(request.user, resume_id))


@router.patch("/resumes/{slug:resume_id}", response=WholeResume, auth=WRITE)
def change_resume(request: TokenRequest, resume_id: str, body: ResumeChanges) -> WholeResume:
    """Rename it, archive it or aim it at a posting. Its document changes only by tool calls."""
    resume = owned_resume(request.user, resume_id)
    with transaction.atomic():
        if body.title is not None:
            shelf.rename(resume, body.title)
        if body.archived is not None:
            shelf.set_archived(resume, body.archived)
        if "target" in body.model_fields_set:
            target = owned_posting(request.user, body.target) if body.target else None
            shelf.set_target(resume, target)
    return whole(resume)


@router.delete("/resumes/{slug:resume_id}", response={204: None}, auth=WRITE)
def delete_resume(request: TokenRequest, resume_id: str) -> None:
    """Move it to the bin, from which the owner can restore it."""
    shelf.set_binned(owned_resume(request.user, resume_id), True)


@router.get(
    "/resumes/{slug:resume_id}/export",
    openapi_extra=_file(*(each.media_type for each in FORMATS.values())),
)
def export_resume(
    request: TokenRequest, resume_id: str, format: FormatName = "pdf", revision: int | None = None
) -> HttpResponse:
    """The stored resume as a file, or one of its revisions. No previewed call reaches a file."""
    return stored_file(owned_resume(request.user, resume_id), format, revision)


@router.get("/resumes/{slug:resume_id}/pages/{int:page}", openapi_extra=_file("image/png"))
def picture_page(request: TokenRequest, resume_id: str, page: int) -> HttpResponse:
    """One page as a PNG, 1,000 pixels wide. The first is page 1."""
    resume = owned_resume(request.user, resume_id)
    return HttpResponse(answers.picture(resume, resume.document, page), "image/png")


@router.get("/resumes/{slug:resume_id}/checks", response=Page[CheckFinding])
def run_checks(request: TokenRequest, resume_id: str, paging: Query[Paging]) -> Page[CheckFinding]:
    """What the Checks panel finds, with the team's house rules."""
    return answers.findings(owned_resume(request.user, resume_id), paging)


@router.get("/resumes/{slug:resume_id}/match", response=Coverage)
def match_posting(
    request: TokenRequest,
    resume_id: str,
    posting: Id | None = None,
) -> Coverage:
    """How much of what a posting asks for the resume shows. By default, its target."""
    return answers.coverage(owned_resume(request.user, resume_id), posting)
