"""Copies and letters made for one posting, and keeping them in step with their source."""

from contextlib import suppress
from dataclasses import asdict

from django.db import transaction
from django.db.models import QuerySet
from pydantic import ValidationError

from accounts import keys
from agent import proposals, turns
from agent.gradual import Draft, propose_gradually
from agent.models import OPEN, ToolCall
from jobs.models import Posting
from resumes import copies
from resumes.corrections import Ties, corrections, without
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.models import Actor, Resume
from resumes.operations import parse_operation

TAILOR = (
    "Tailor this resume for the target posting. Bring forward the experience that matters most, "
    "and use the posting's words where my resume backs them. Ask me about the gaps."
)
WRITE_LETTER = (
    "Write my cover letter for the target posting, from what my resume says: a short opening, "
    "a middle with my two or three most relevant results, and a brief close."
)


@transaction.atomic
def tailor(resume: Resume) -> Resume:
    return _begin(copies.tailored_copy(resume, _target(resume)), TAILOR)


@transaction.atomic
def write_letter(resume: Resume) -> Resume:
    return _begin(copies.letter(resume, _target(resume)), WRITE_LETTER)


def offer_corrections(copy: Resume) -> None:
    """Turn what has changed in the source, since this copy last looked, into cards.

    What there is no room for stays out of `source_content`, so a later look finds it again.
    """
    source = copy.source
    if source is None or source.version == copy.source_version or not _has_room(copy):
        return
    row = Resume.objects.filter(pk=copy.pk)
    unclaimed = row.filter(source_version=copy.source_version)
    if not unclaimed.update(source_version=source.version, source_content=source.content):
        return  # Another tab is doing it.
    by = proposals.Proposer(Actor.CORRECTION, copy.owner)
    base, ties = Document.model_validate(copy.source_content), Ties(**copy.source_ties)
    _withdraw_undone_removals(copy, source.document, ties)
    draft = Draft(copy, by)
    found = corrections(base, source.document, draft.cards.head, draft.document, ties)
    for correction in found:
        if not _has_room(copy):
            with suppress(ValidationError):  # With its removals undone, it can be over a limit.
                seen = without(source.document, [correction, *found], base).model_dump(mode="json")
                row.update(source_version=copy.source_version, source_content=seen)
            break
        with suppress(Refused):
            draft, operation = Draft(copy, by), parse_operation(correction.tool, correction.given)
            added = propose_gradually(draft, draft.trial(operation))
            ties.ids |= dict(zip(reversed(correction.adds), reversed(added), strict=False))
    row.update(source_ties=asdict(ties))


def _withdraw_undone_removals(copy: Resume, source: Document, ties: Ties) -> None:
    present = {id for item in source.items() for id in (item.id, ties.ids.get(item.id, item.id))}
    removals = (call for call in _waiting(copy) if call.proposal.removes)
    if undone := [call for call in removals if call.input.get("id") in present]:
        proposals.withdraw(copy, undone)


def _waiting(copy: Resume) -> QuerySet[ToolCall]:
    return copy.tool_calls.filter(source=Actor.CORRECTION, state__in=OPEN)


def _has_room(copy: Resume) -> bool:
    return _waiting(copy).count() < proposals.MAX_OPEN_CARDS


def _target(resume: Resume) -> Posting:
    if resume.target is None or not resume.target.text:
        raise Refused("Choose a target posting first.")
    return resume.target


def _begin(made: Resume, request: str) -> Resume:
    if keys.payer_for(made.owner, made.membership):
        turns.start(made, made.owner, request, typed=False)
    return made
