"""The life of a turn: queued, claimed, kept alive by a lease, and ended one way or another."""

import json
import logging
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import keys, live, tallies
from accounts.models import User
from accounts.prepared import inserted, prepared_first, prepared_update
from agent import conversations
from agent.models import ACTIVE, Conversation, Status, Turn
from resumes import editing
from resumes.document.errors import Refused
from resumes.document.values import clean_prose
from resumes.models import Resume

log = logging.getLogger(__name__)

TASK = "agent.run_turn"
LEASE = timedelta(seconds=20)
MAX_MESSAGE_CHARACTERS = 20_000


def start(
    resume: Resume, author: User, message: str, nonce: str = "", typed: bool = True, via: str = ""
) -> Turn:
    message = clean_prose(message)
    if not message:
        raise Refused("Type a message first.")
    if len(message) > MAX_MESSAGE_CHARACTERS:
        raise Refused(f"A message can have at most {MAX_MESSAGE_CHARACTERS:,} characters.")
    with editing.held(resume):
        if nonce and (same := _sent_with(resume.pk, nonce)):
            return same
        return _queue(resume, author, message, nonce=nonce, typed=typed, via=via)


def retry(turn: Turn) -> None:
    """Ask again. An attempt that left no card makes way for the new one."""
    with editing.locked(turn.resume) as resume:
        conversation = conversations.current(resume)
        last = conversation.turns.order_by("pk").last() if conversation else None
        if last is None or last != turn or last.status not in (Status.FAILED, Status.CANCELLED):
            return
        unheard = ""
        if not last.tool_calls.exists():
            unheard = last.decisions
            last.delete()
        _queue(resume, turn.author, turn.message, unheard, typed=turn.typed, via=turn.via)


def stop(turn: Turn) -> None:
    if Turn.objects.filter(pk=turn.pk, status__in=ACTIVE).update(status=Status.CANCELLED):
        live.announce(turn.resume)


def claim(turn_id: str) -> Turn | None:
    """The turn, for the one worker that gets it. A task that is delivered twice gets None."""
    if not _begin(turn_id, timezone.now() + LEASE):
        return None
    return _with_surroundings(turn_id)


def store_progress(turn: Turn, **fields: Any) -> bool:
    """With the replies. False once the turn is no longer the worker's."""
    return bool(_update_running(turn.pk, replies=json.dumps(turn.replies), **fields))


def renew_all(pks: Collection[int]) -> set[int]:
    """Those of these turns that are still running, with their leases extended."""
    running = Turn.objects.filter(pk__in=pks, status=Status.RUNNING)
    now = timezone.now()
    running.filter(lease_until__lt=now + LEASE * 0.8).update(lease_until=now + LEASE)
    return set(running.values_list("pk", flat=True))


def recover_overdue() -> None:
    """From a lost worker or a lost task."""
    overdue = Turn.objects.filter(status__in=ACTIVE, lease_until__lt=timezone.now())
    if overdue.exists():
        _fail(overdue, "The worker that was answering stopped responding.")
        _requeue(overdue)


def interrupt_running() -> None:
    """For the embedded mode, where a turn cannot outlive the one process."""
    _fail(Turn.objects.all(), "Rezzy was stopped before the answer was finished.")


def requeue_waiting() -> None:
    _requeue(Turn.objects.all())


def _queue(resume: Resume, author: User, message: str, unheard: str = "", **fields: Any) -> Turn:
    if conversations.is_busy(resume):
        raise Refused("The last message is still being answered. Wait for it, or stop it.")
    ongoing = conversations.current(resume)
    # The first goes on from what the chat already shows.
    conversation = ongoing or inserted(Conversation(resume=resume, started_at=resume.created_at))
    used_model = keys.payer_for(author, resume.membership) is not None
    news = conversations.report_decisions(ongoing) if ongoing and used_model else ""
    turn = Turn(
        resume=resume,
        conversation=conversation,
        author=author,
        message=message,
        **fields,
        used_model=used_model,
        decisions="\n".join(filter(None, (unheard, news))),
        lease_until=timezone.now() + LEASE,
    )
    inserted(turn)
    tallies.count(resume.membership, "turns")
    tallies.mark_active(resume.membership_id)
    log.info("Queued turn=%s", turn.public_id)
    _send_task(turn.public_id)
    live.announce(resume, urgent=False)  # The request to Claude goes first.
    return turn


@prepared_first
def _sent_with(resume: int, nonce: str) -> QuerySet[Turn]:
    return Turn.objects.filter(resume=resume, nonce=nonce)


@prepared_update
def _begin(turn_id: str, lease_until: datetime) -> tuple[QuerySet[Turn], dict[str, Any]]:
    waiting = Turn.objects.filter(public_id=turn_id, status=Status.QUEUED)
    return waiting, {"status": Status.RUNNING, "lease_until": lease_until}


@prepared_update
def _update_running(turn: int, **fields: Any) -> tuple[QuerySet[Turn], dict[str, Any]]:
    return Turn.objects.filter(pk=turn, status=Status.RUNNING), fields


@prepared_first
def _with_surroundings(turn_id: str) -> QuerySet[Turn]:
    turns = Turn.objects.select_related("resume__target", "conversation", "author")
    return turns.filter(public_id=turn_id)


def _fail(turns: QuerySet[Turn], error: str) -> None:
    running = turns.filter(status=Status.RUNNING)
    for turn in running.select_related("resume"):
        if running.filter(pk=turn.pk).update(status=Status.FAILED, error=error):
            log.warning("Gave up on turn=%s: %s", turn.public_id, error)
            live.announce(turn.resume)


def _requeue(turns: QuerySet[Turn]) -> None:
    waiting = turns.filter(status=Status.QUEUED)
    for turn_id in list(waiting.order_by("pk").values_list("public_id", flat=True)):
        # Of the processes that find it overdue, one sends it.
        if waiting.filter(public_id=turn_id).update(lease_until=timezone.now() + LEASE):
            _send_task(turn_id)


def _send_task(turn_id: str) -> None:
    def send() -> None:
        current_app.send_task(TASK, [turn_id], ignore_result=True)

    # If the broker is down the message is stored all the same, and is sent again when overdue.
    transaction.on_commit(send, robust=True)
