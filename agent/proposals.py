"""Making cards, changing them while they are open, and taking them back."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.db.models import F
from django.utils import timezone

from accounts import live
from accounts.ids import public_id
from accounts.models import User
from accounts.prepared import inserted
from agent import turns
from agent.cards import Cards, wording_of
from agent.facts import unsupported_claims
from agent.models import OPEN, State, ToolCall, Turn
from agent.stacking import Placed
from resumes import editing
from resumes.document.errors import Refused
from resumes.models import Actor, Resume
from resumes.operations import Operation, parse_operation
from resumes.operations.describe import describe
from resumes.typesetting import Extent

MAX_OPEN_CARDS = 50  # From each proposer.


class TurnEnded(Exception):
    """The turn was stopped, or its lease ran out, so nothing more may be added to it."""


class AlreadyDecided(Refused):
    def __init__(self) -> None:
        super().__init__("That card has already been accepted or rejected.")


class Proposer(NamedTuple):
    source: Actor
    author: User
    via: str = ""  # The name of the API token, if it came by one.

    @property
    def key(self) -> str:
        return ToolCall(**self._asdict()).proposer


class Proposed(NamedTuple):
    call: ToolCall
    placed: Placed
    before: Extent
    after: Extent


def propose(
    resume: Resume, operation: Operation, by: Proposer, turn: Turn | None = None
) -> Proposed:
    """Store a card, or raise Refused.

    The operation is judged against `resume` as its author read it. If the owner has edited the
    same text since, the card is out of date from the start, and cannot overwrite that edit.
    """
    # Claude is shown every open card, so it may build on any. Others know only their own.
    cards = Cards(resume) if by.source == Actor.CLAUDE else Cards(resume, by.key)
    return propose_among(cards, operation, by, turn)


def propose_among(cards: Cards, operation: Operation, by: Proposer, turn: Turn | None) -> Proposed:
    return store(cards, cards.place(operation, public_id(), by.key), by, turn)


def store(cards: Cards, placed: Placed, by: Proposer, turn: Turn | None = None) -> Proposed:
    resume = cards.resume
    if sum(proposal.source == by.key for proposal in cards.open.values()) >= MAX_OPEN_CARDS:
        raise Refused(
            f"{MAX_OPEN_CARDS} cards are waiting. Some must be accepted or rejected first."
        )
    extents = _extents(resume, placed)
    fields = _card_fields(placed, *extents) | by._asdict()
    call = ToolCall(resume=resume, public_id=placed.proposal.seed, turn=turn, **fields)
    with editing.held(resume):
        # Storing locks the turn, so that Stop comes wholly before the card or after it.
        if turn and not turns.store_progress(turn):
            raise TurnEnded
        inserted(call)
        if placed.replaces:
            older = resume.tool_calls.filter(pk=placed.replaces, state__in=OPEN)
            older.update(state=State.REJECTED, decided_at=timezone.now(), replaced_by=call)
        if not turn:  # A turn announces its own.
            live.announce(resume)
    return Proposed(call, placed, *extents)


def reword(resume: Resume, id: str, texts: dict[str, str]) -> None:
    cards = Cards(resume)
    if not (numbers := cards.named([id])):
        raise AlreadyDecided
    call = cards.calls[numbers[0]]
    if problem := cards.problem(call.pk):
        raise Refused(f"That card is out of date. {problem}")
    given = dict(call.input)
    for field in wording_of(call).keys() & texts.keys():
        lines = [line for line in texts[field].splitlines() if line.strip()]
        given[field] = lines if isinstance(given[field], list) else texts[field]
    proposal = replace(call.proposal, operation=parse_operation(call.name, given))
    if proposal.operation != call.operation:
        placed = cards.on_top_of(proposal, call.needs)
        # What the owner has just typed is their own word. A claim that they left is still not.
        claimed = {c.key for c in unsupported_claims(placed.before, placed.after, cards.evidence)}
        vouched = claimed - {claim.key for claim in cards.claims(call.pk)}
        amend(resume, placed, reworded=True, vouched=sorted(vouched))


def withdraw(resume: Resume, calls: list[ToolCall]) -> None:
    """Take back cards as if they had never been made, and reopen those that they replaced."""
    with editing.held(resume):
        unwanted = resume.tool_calls.filter(pk__in=[call.pk for call in calls])
        unwanted = unwanted.exclude(state=State.ACCEPTED)
        replaced = resume.tool_calls.filter(replaced_by__in=unwanted)
        replaced.update(state=State.PENDING, decided_at=None)
        unwanted.delete()
        live.announce(resume)


def amend(resume: Resume, placed: Placed, **more: Any) -> None:
    fields = _card_fields(placed, *_extents(resume, placed))
    with editing.held(resume):
        still_open = resume.tool_calls.filter(pk=placed.proposal.number, state__in=OPEN)
        if not still_open.update(**fields, **more, stamp=F("stamp") + 1):
            raise AlreadyDecided
        live.announce(resume)


def _extents(resume: Resume, placed: Placed) -> tuple[Extent, Extent]:
    editing.require_photo(resume, placed.after)
    return resume.extent_of(placed.before), resume.extent_of(placed.after)


def _card_fields(placed: Placed, before: Extent, after: Extent) -> dict[str, Any]:
    operation = placed.proposal.operation
    return {
        "name": operation.tool_name(),
        "input": operation.given(),
        "expects": placed.proposal.expects,
        "needs": list(placed.proposal.needs),
        "title": operation.card_title(),
        "description": describe(placed.before, placed.after),
        "pages_before": before.pages,
        "pages_after": after.pages,
    }
