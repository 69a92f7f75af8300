"""What REST and MCP both do, so that the two cannot differ."""

from accounts.models import Token, User
from agent import proposals
from agent.models import State
from jobs.models import owned_posting
from resumes.checking import findings_for
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.matching import match_resume
from resumes.models import Actor, Resume
from resumes.operations import parse_operation
from resumes.typesetting import render_thumbnail
from rezzy import match
from rezzy.api import card_shapes
from rezzy.api.paging import Page, Paging
from rezzy.api.shapes import CheckFinding, Coverage, PostingSummary, ResumeSummary

PICTURE_WIDTH = 1_000  # Small print is legible, and a model takes it without scaling it down.


def resumes(user: User, paging: Paging) -> Page[ResumeSummary]:
    rows = user.resumes.filter(binned_at=None).select_related("target", "membership__team")
    rows = rows.defer("content", "source_content", "target__text").order_by("-pk")
    return paging.page([ResumeSummary.of(row) for row in paging.cut(rows)], rows.count())


def postings(user: User, paging: Paging) -> Page[PostingSummary]:
    rows = user.postings.defer("text", "notes")
    return paging.page([PostingSummary.of(row) for row in paging.cut(rows)], rows.count())


def tool_calls(resume: Resume, state: State | None, paging: Paging) -> Page[card_shapes.ToolCall]:
    rows = resume.tool_calls.order_by("-pk")
    rows = rows.filter(state=state) if state else rows
    return paging.page(card_shapes.tool_calls(resume, paging.cut(rows)), rows.count())


def coverage(resume: Resume, posting_id: str | None) -> Coverage:
    posting = owned_posting(resume.owner, posting_id) if posting_id else resume.target
    if posting is None:
        raise Refused("This resume has no target posting, so name one.")
    if not posting.text:
        raise Refused(posting.fetch_error or "That posting's page has not been fetched yet.")
    found = match.as_json(match_resume(resume.document, posting.text))
    return Coverage.model_validate(found | {"posting": posting.public_id})


def findings(resume: Resume, paging: Paging) -> Page[CheckFinding]:
    found = findings_for(resume)
    shown = found[paging.offset :][: paging.limit]
    return paging.page([CheckFinding.of(finding) for finding in shown], len(found))


def picture(resume: Resume, document: Document, page: int) -> bytes:
    return render_thumbnail(document, resume.photo_of(document), PICTURE_WIDTH, page)


def proposer(token: Token) -> proposals.Proposer:
    return proposals.Proposer(Actor.TOKEN, token.user, via=token.name)


def propose(token: Token, resume: Resume, name: str, given: object) -> proposals.Proposed:
    return proposals.propose(resume, parse_operation(name, given), proposer(token))
