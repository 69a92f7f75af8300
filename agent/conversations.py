"""A resume's conversations, and what Claude is told of the current one."""

from django.db.models import F
from django.utils import timezone

from accounts import live
from agent import prompt
from agent.cards import with_outcome
from agent.models import ACTIVE, OPEN, Conversation, ToolCall, Turn
from resumes import editing
from resumes.document.errors import Refused
from resumes.models import Actor, Resume

# Past this, the older half goes at once: dropping one turn at a time would never hit the cache.
MAX_HISTORY_CHARACTERS = 160_000


def current(resume: Resume) -> Conversation | None:
    return resume.conversations.order_by("-opened_at", "-pk").first()


def open_conversation(resume: Resume, conversation: Conversation | None = None) -> None:
    """Return to an earlier conversation, or start afresh."""
    with editing.locked(resume):
        if resume.turns.filter(status__in=ACTIVE).exists():
            raise Refused("Wait for the answer, or stop it first.")
        conversation = conversation or resume.conversations.filter(turns=None).first()
        conversation = conversation or Conversation(resume=resume)
        conversation.opened_at = timezone.now()
        conversation.save()
        live.announce(resume)


def report_decisions(conversation: Conversation) -> str:
    """What became of Claude's cards since it last heard. Each outcome is reported once."""
    calls = ToolCall.objects.filter(turn__conversation=conversation, source=Actor.CLAUDE)
    news = list(with_outcome(calls.exclude(state__in=OPEN)).exclude(reported=F("outcome")))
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
    earlier = conversation.turns.filter(
        pk__gte=conversation.remembered_from, pk__lt=turn.pk, used_model=True
    )
    exchanges = {
        old.pk: prompt.Exchange(old.decisions, old.message, old.replies)
        for old in earlier.order_by("pk")
    }
    size = sum(len(str(exchange)) for exchange in exchanges.values())
    if size > MAX_HISTORY_CHARACTERS:
        for pk in list(exchanges):
            if size > MAX_HISTORY_CHARACTERS // 2:
                size -= len(str(exchanges.pop(pk)))
        conversation.remembered_from = min(exchanges, default=turn.pk)
        conversation.save(update_fields=["remembered_from"])
    return list(exchanges.values())
