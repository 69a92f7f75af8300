from django.shortcuts import get_object_or_404
from ninja import Query, Router

from resumes import editing
from resumes.models import owned_resume
from rezzy.api.auth import WRITE, TokenRequest
from rezzy.api.paging import Page, Paging
from rezzy.api.routes.resumes import whole
from rezzy.api.shapes import RevisionSummary, WholeResume, WholeRevision

router = Router(tags=["Revisions"])


@router.get("/resumes/{slug:resume_id}/revisions", response=Page[RevisionSummary])
def list_revisions(
    request: TokenRequest, resume_id: str, paging: Query[Paging]
) -> Page[RevisionSummary]:
    """The resume's history, the newest first."""
    rows = owned_resume(request.user, resume_id).revisions.defer("content").order_by("-number")
    return paging.page([RevisionSummary.of(row) for row in paging.cut(rows)], rows.count())


@router.get("/resumes/{slug:resume_id}/revisions/{int:number}", response=WholeRevision)
def get_revision(request: TokenRequest, resume_id: str, number: int) -> WholeRevision:
    """The whole document as it then was."""
    revision = get_object_or_404(owned_resume(request.user, resume_id).revisions, number=number)
    return WholeRevision.of(revision, document=revision.document)


@router.post(
    "/resumes/{slug:resume_id}/revisions/{int:number}/restore", response=WholeResume, auth=WRITE
)
def restore_revision(request: TokenRequest, resume_id: str, number: int) -> WholeResume:
    """Append a revision that equals this one. The later ones stay in the history."""
    resume = owned_resume(request.user, resume_id)
    editing.restore(get_object_or_404(resume.revisions, number=number), request.user)
    return whole(owned_resume(request.user, resume_id))
