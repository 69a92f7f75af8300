"""Gathering what the owner has written, for the fact guard."""

from itertools import pairwise

from django.utils import timezone

from agent.facts import Evidence, Message
from resumes.document import Document
from resumes.models import Resume

MOST_TURNS = 100


def evidence_for(resume: Resume, document: Document) -> Evidence:
    """`document` is the resume's own, which every caller has parsed already."""
    latest = resume.turns.order_by("-pk").only(
        "resume", "conversation", "message", "typed", "replies"
    )
    turns = list(latest[:MOST_TURNS])[::-1]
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
        postings=list(resume.postings.values_list("text", flat=True)),
        confirmed={*resume.confirmed_facts, *(source.confirmed_facts if source else [])},
        exempt=[target.title, target.company] if is_letter and target else [],
        today=timezone.localdate(),
    )
