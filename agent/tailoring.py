"""Copies and letters made for one posting, and keeping them in step with their source."""

from contextlib import suppress

from django.db import transaction

from accounts import keys
from agent import proposals, turns
from agent.cards import Cards
from agent.gradual import propose_gradually
from jobs.models import Posting
from resumes import copies
from resumes.corrections import corrections
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.models import Actor, Resume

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
    """Turn what has changed in the source, since this copy last looked, into cards."""
    source = copy.source
    if source is None or source.version == copy.source_version:
        return
    unclaimed = Resume.objects.filter(pk=copy.pk, source_version=copy.source_version)
    if not unclaimed.update(source_version=source.version, source_content=source.content):
        return  # Another tab is doing it.
    by = proposals.Proposer(Actor.CORRECTION, copy.owner)
    cards = Cards(copy, **by._asdict())
    base, ids = Document.model_validate(copy.source_content), copy.source_ids
    for operation, adds in corrections(base, source.document, cards.eligible(cards.open)[1], ids):
        with suppress(Refused):
            if placed := propose_gradually(copy, operation, by):
                added = [item.id for item in placed.after.items_beyond(placed.before)]
                ids |= dict(zip(reversed(adds), reversed(added), strict=False))
    Resume.objects.filter(pk=copy.pk).update(source_ids=ids)


def _target(resume: Resume) -> Posting:
    if resume.target is None or not resume.target.text:
        raise Refused("Choose a target posting first.")
    return resume.target


def _begin(made: Resume, request: str) -> Resume:
    if keys.payer_for(made.owner, made.membership):
        turns.start(made, made.owner, request, typed=False)
    return made
