"""A resume's conversations, and what Claude is told of the current one."""

from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts import live
from accounts.prepared import prepared, prepared_first
from agent import prompt
from agent.cards import with_outcome
from agent.models import ACTIVE, OPEN, Conversation, ToolCall, Turn
from resumes import editing
from resumes.document.errors import Refused
from resumes.models import Actor, Resume

# Past this, the older half goes at once: dropping one turn at a time would never hit the cache.
MAX_HISTORY_CHARACTERS = 160_000


def current(resume: Resume) -> Conversation | None:
    return _last_opened(resume.pk)


def is_busy(resume: Resume) -> bool:
    return bool(_active_turns(resume.pk))


def open_conversation(resume: Resume, conversation: Conversation | None = None) -> None:
    """Return to an earlier conversation, or start afresh."""
    with editing.held(resume):
        if is_busy(resume):
            raise Refused("Wait for the answer, or stop it first.")
        if conversation is None:
            unused = resume.conversations.filter(turns=None).first()
            conversation = unused or Conversation(resume=resume)
            # Without a turn, there is no earlier conversation in which to find what it leaves out.
            conversation.started_at = timezone.now() if resume.turns.exists() else resume.created_at
        conversation.opened_at = timezone.now()
        conversation.save()
        live.announce(resume)


def report_decisions(conversation: Conversation) -> str:
    """What became of Claude's cards since it last heard. Each outcome is reported once."""
    news = _unreported(conversation.pk)
    for call in news:
        call.reported = call.outcome
    ToolCall.objects.bulk_update(news, ["reported"])
    return "\n".join(
        prompt.decision(
            call.public_id, call.label, call.outcome, call.input if call.reworded else None
        )
        for call in news
    )


def history_before(turn: Turn) -> list[prompt.Exchange]:
    conversation = turn.conversation
    earlier = _heard(conversation.pk, conversation.remembered_from, turn.pk)
    exchanges = {pk: prompt.Exchange(*said) for pk, *said in earlier}
    size = sum(len(str(exchange)) for exchange in exchanges.values())
    if size > MAX_HISTORY_CHARACTERS:
        for pk in list(exchanges):
            if size > MAX_HISTORY_CHARACTERS // 2:
                size -= len(str(exchanges.pop(pk)))
        conversation.remembered_from = min(exchanges, default=turn.pk)
        conversation.save(update_fields=["remembered_from"])
    return list(exchanges.values())


@prepared_first
def _last_opened(resume: int) -> QuerySet[Conversation]:
    return Conversation.objects.filter(resume=resume).order_by("-opened_at", "-pk")[:1]


@prepared
def _active_turns(resume: int) -> QuerySet[Turn, int]:
    return Turn.objects.filter(resume=resume, status__in=ACTIVE).values_list("pk", flat=True)


@prepared
def _unreported(conversation: int) -> QuerySet[Any]:
    calls = ToolCall.objects.filter(turn__conversation=conversation, source=Actor.CLAUDE)
    return with_outcome(calls.exclude(state__in=OPEN)).exclude(reported=F("outcome"))


@prepared
def _heard(conversation: int, first: int, before: int) -> QuerySet[Turn, Any]:
    turns = Turn.objects.filter(conversation=conversation, pk__gte=first, pk__lt=before)
    return turns.filter(used_model=True).order_by("pk").values_list("pk", *prompt.Exchange._fields)
