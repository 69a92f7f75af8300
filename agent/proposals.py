"""The life of a card: proposed, previewed, reworded, and accepted or rejected."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from django.db.models import Case, CharField, F, Q, QuerySet, Value, When
from django.utils import timezone

from accounts import live, tallies
from accounts.ids import public_id
from accounts.models import User
from agent.models import OPEN, State, Status, ToolCall, Turn
from agent.stacking import Placed, Stack
from resumes import editing
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.models import Actor, Resume
from resumes.operations import Operation, parse_operation
from resumes.operations.describe import describe
from resumes.typesetting import measure

MAX_OPEN_CARDS = 50


class TurnEnded(Exception):
    """The turn was stopped, or its lease ran out, so nothing more may be added to it."""


class Cards(Stack):
    """The cards that are open against this copy of the resume, which may no longer be its head."""

    def __init__(self, resume: Resume) -> None:
        wanted = Q(state__in=OPEN) | Q(revision__number__gt=resume.revision)
        self.calls = {call.pk: call for call in resume.tool_calls.filter(wanted)}
        needs = {need for call in self.calls.values() for need in call.needs} - set(self.calls)
        rejected = resume.tool_calls.filter(pk__in=needs, state=State.REJECTED)
        proposals = (call.proposal for call in self.calls.values())
        super().__init__(resume.document, proposals, rejected.values_list("pk", flat=True))

    def named(self, ids: Collection[str]) -> list[int]:
        return [number for number, call in self.calls.items() if call.public_id in ids]

    def previewing(self) -> list[int]:
        marked = (number for number, call in self.calls.items() if call.state == State.PREVIEWING)
        return self.eligible(marked)[0]


class Proposed(NamedTuple):
    call: ToolCall
    placed: Placed


def propose(
    resume: Resume, operation: Operation, source: Actor, author: User, turn: Turn | None = None
) -> Proposed:
    """Store a card, or raise Refused.

    The operation is judged against `resume` as its author read it. If the owner has edited the
    same text since, the card is out of date from the start, and cannot overwrite that edit.
    """
    cards = Cards(resume)
    if len(cards.open) >= MAX_OPEN_CARDS:
        raise Refused(
            f"{MAX_OPEN_CARDS} cards are waiting. Some must be accepted or rejected first."
        )
    seed = public_id()
    placed = cards.place(operation, seed, source)
    editing.require_photo(resume, placed.after)
    fields = _card_fields(resume, placed)
    with editing.locked(resume):
        if turn and not Turn.objects.select_for_update().filter(pk=turn.pk, status=Status.RUNNING):
            raise TurnEnded
        call = resume.tool_calls.create(
            public_id=seed, turn=turn, source=source, author=author, **fields
        )
        if placed.replaces:
            _decide(resume.tool_calls.filter(pk=placed.replaces), State.REJECTED, replaced_by=call)
        live.announce(resume)
    return Proposed(call, placed)


def preview(resume: Resume, ids: Collection[str]) -> list[str]:
    """Show these cards and those they need, in place of any they clash with. Returns all shown."""
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        wanted, _ = cards.eligible(cards.named(ids))
        if not wanted and (stale := cards.named(ids)):
            raise Refused(f"That card is out of date. {cards.problem(stale[0])}")
        return _show_only(resume, cards.joining(wanted, cards.previewing()))


def stop_previewing(resume: Resume, ids: Collection[str]) -> list[str]:
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        hidden = set(cards.named(ids))
        return _show_only(
            resume, [n for n in cards.previewing() if hidden.isdisjoint(cards.with_needs([n]))]
        )


def accept(resume: Resume, ids: Collection[str], user: User) -> list[ToolCall]:
    """Apply the eligible cards, in order, as one revision. Returns those that were skipped."""
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        wanted = cards.named(ids)
        # A card that cannot apply must not drag in the cards that it builds on.
        taken, _ = cards.eligible(wanted)
        taken, document = cards.eligible(number for number in wanted if number in taken)
        if taken:
            editing.commit(resume, document, _origin([cards.calls[n] for n in taken], user))
            _decide(resume.tool_calls.filter(pk__in=taken), State.ACCEPTED, revision=resume.head())
            for number in taken:
                tallies.count(resume.membership, "accepted", cards.calls[number].name)
        return [cards.calls[number] for number in wanted if number not in taken]


def reject(resume: Resume, ids: Collection[str]) -> None:
    with editing.locked(resume) as resume:
        calls = resume.tool_calls.filter(public_id__in=ids, state__in=OPEN)
        for name in list(calls.values_list("name", flat=True)):
            tallies.count(resume.membership, "rejected", name)
        _decide(calls, State.REJECTED)
        live.announce(resume)


def reword(resume: Resume, id: str, texts: dict[str, str]) -> None:
    cards = Cards(resume)
    if not (numbers := cards.named([id])):
        raise Refused("That card has already been accepted or rejected.")
    call = cards.calls[numbers[0]]
    if problem := cards.problem(call.pk):
        raise Refused(f"That card is out of date. {problem}")
    given = dict(call.input)
    for field in wording_of(call).keys() & texts.keys():
        text = texts[field]
        given[field] = (
            [line for line in text.splitlines() if line.strip()]
            if isinstance(given[field], list)
            else text
        )
    proposal = replace(call.proposal, operation=parse_operation(call.name, given))
    if proposal.operation == call.operation:
        return
    fields = _card_fields(resume, cards.on_top_of(proposal, call.needs))
    with editing.locked(resume):
        still_open = resume.tool_calls.filter(pk=call.pk, state__in=OPEN)
        if not still_open.update(**fields, rewordings=F("rewordings") + 1):
            raise Refused("That card has already been accepted or rejected.")
        live.announce(resume)


def wording_of(call: ToolCall) -> dict[str, str]:
    """The texts on a card that its owner may reword; a list has one item to a line."""
    given = {field: call.input[field] for field in call.operation.wording if call.input.get(field)}
    return {field: "\n".join(v) if isinstance(v, list) else v for field, v in given.items()}


def withdraw(resume: Resume, calls: list[ToolCall]) -> None:
    """Take back cards as if they had never been made, and reopen those that they replaced."""
    with editing.locked(resume):
        unwanted = resume.tool_calls.filter(pk__in=[call.pk for call in calls])
        unwanted = unwanted.exclude(state=State.ACCEPTED)
        resume.tool_calls.filter(replaced_by__in=unwanted).update(
            state=State.PENDING, decided_at=None
        )
        unwanted.delete()
        live.announce(resume)


def with_outcome(calls: QuerySet[ToolCall]) -> QuerySet[Any]:
    """Adds `outcome`: the state, unless the card was replaced by a newer one or has been undone."""
    return calls.annotate(
        outcome=Case(
            When(replaced_by__isnull=False, then=Value("replaced")),
            When(revision__undone=True, then=Value("undone")),
            default="state",
            output_field=CharField(),
        )
    )


def _card_fields(resume: Resume, placed: Placed) -> dict[str, Any]:
    def pages(document: Document) -> int:
        return measure(document, resume.photo_of(document)).pages

    operation = placed.proposal.operation
    return {
        "name": operation.tool_name(),
        "input": operation.given(),
        "expects": placed.proposal.expects,
        "needs": list(placed.proposal.needs),
        "title": operation.card_title(),
        "description": describe(placed.before, placed.after),
        "pages_before": pages(placed.before),
        "pages_after": pages(placed.after),
    }


def _show_only(resume: Resume, numbers: list[int]) -> list[str]:
    waiting = resume.tool_calls.filter(state__in=OPEN)
    waiting.exclude(pk__in=numbers).update(state=State.PENDING)
    waiting.filter(pk__in=numbers).update(state=State.PREVIEWING)
    live.announce(resume)
    return list(waiting.filter(pk__in=numbers).values_list("public_id", flat=True))


def _decide(calls: QuerySet[ToolCall], state: State, **fields: Any) -> None:
    calls.filter(state__in=OPEN).update(state=state, decided_at=timezone.now(), **fields)


def _origin(calls: list[ToolCall], user: User) -> editing.Origin:
    turns = Turn.objects.filter(pk__in=[call.turn_id for call in calls if call.turn_id]).order_by(
        "pk"
    )
    request = "\n".join(turns.values_list("message", flat=True))
    summary = "; ".join(dict.fromkeys(call.label for call in calls))
    return editing.Origin(Actor(calls[0].source), calls[0].author or user, summary, request)
