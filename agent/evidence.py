"""Gathering what the owner has written, for the fact guard."""

from itertools import pairwise

from django.db.models import QuerySet
from django.utils import timezone

from accounts.prepared import prepared
from agent.facts import Evidence, Message
from agent.models import Turn
from jobs.models import Posting
from resumes.document import Document
from resumes.models import Resume

MOST_TURNS = 100


def evidence_for(resume: Resume, document: Document) -> Evidence:
    """`document` is the resume's own, which every caller has parsed already."""
    turns = _latest_turns(resume.pk)[::-1]
    messages = [
        Message(
            turn.message,
            earlier.text if earlier and earlier.conversation_id == turn.conversation_id else "",
        )
        for earlier, turn in pairwise([None, *turns])
        if turn and turn.typed
    ]
    source, target = resume.source, resume.target
    is_letter = document.kind == "letter"
    return Evidence(
        documents=[document, source.document] if source else [document],
        messages=messages,
        postings=_posting_texts(resume.pk),
        confirmed={*resume.confirmed_facts, *(source.confirmed_facts if source else [])},
        exempt=[target.title, target.company] if is_letter and target else [],
        today=timezone.localdate(),
    )


@prepared
def _latest_turns(resume: int) -> QuerySet[Turn]:
    latest = Turn.objects.filter(resume=resume).order_by("-pk")
    return latest.only("conversation", "message", "typed", "replies")[:MOST_TURNS]


@prepared
def _posting_texts(resume: int) -> QuerySet[Posting, str]:
    return Posting.objects.filter(resumes=resume).values_list("text", flat=True)
