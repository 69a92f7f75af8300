from typing import Annotated

from django.db import transaction
from ninja import Query, Router
from pydantic import Field, Strict

from accounts.access import chosen_scope
from jobs import postings
from jobs.forms import NewPostingForm, PostingForm
from jobs.models import Progress, owned_posting
from resumes.views.forms import require_valid
from rezzy.api import answers
from rezzy.api.auth import WRITE, TokenRequest
from rezzy.api.bodies import Given, Id
from rezzy.api.paging import Page, Paging
from rezzy.api.shapes import PostingSummary, WholePosting

router = Router(tags=["Postings"])


class NewPosting(Given):
    text: str = Field(
        description="Its text or HTML, or its web address alone.",
        examples=["Data engineer. You have Python and SQL."],
    )
    team: Id | None = None


class PostingChanges(Given):
    title: str | None = None
    company: str | None = None
    place: str | None = None
    status: Annotated[Progress, Strict(False)] | None = Field(None, examples=["applied"])
    notes: str | None = None
    text: str | None = None


@router.get("/postings", response=Page[PostingSummary])
def list_postings(request: TokenRequest, paging: Query[Paging]) -> Page[PostingSummary]:
    """The newest first."""
    return answers.postings(request.user, paging)


@router.post("/postings", response={201: WholePosting}, auth=WRITE)
def create_posting(request: TokenRequest, body: NewPosting) -> WholePosting:
    """An address is fetched in the background: read the posting until `fetching` is false."""
    form = NewPostingForm(request.user, {"text": body.text})
    require_valid(form)
    membership = chosen_scope(request.user, body.team or "")
    text = form.cleaned_data["text"]
    return WholePosting.of(postings.add(request.user, membership, text.encode()))


@router.get("/postings/{slug:posting_id}", response=WholePosting)
def get_posting(request: TokenRequest, posting_id: str) -> WholePosting:
    """With its text and the owner's notes."""
    return WholePosting.of(owned_posting(request.user, posting_id))


@router.patch("/postings/{slug:posting_id}", response=WholePosting, auth=WRITE)
def change_posting(request: TokenRequest, posting_id: str, body: PostingChanges) -> WholePosting:
    """A field that is left out keeps its value."""
    posting = owned_posting(request.user, posting_id)
    as_it_is = PostingForm(None, posting).initial
    form = PostingForm({**as_it_is, **body.model_dump(mode="json", exclude_none=True)}, posting)
    require_valid(form)
    postings.announce(form.save())
    return WholePosting.of(posting)


@router.delete("/postings/{slug:posting_id}", response={204: None}, auth=WRITE)
def delete_posting(request: TokenRequest, posting_id: str) -> None:
    """For good. The resumes that were aimed at it are kept."""
    posting = owned_posting(request.user, posting_id)
    with transaction.atomic():
        postings.announce(posting)
        posting.delete()
