"""What the owner does with cards: preview, confirm, accept, reject."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts import live, tallies
from accounts.models import User
from agent.cards import Cards
from agent.models import OPEN, State, ToolCall, Turn
from agent.stacking import OutOfDate
from resumes import editing
from resumes.models import Actor, Resume


class Skipped(NamedTuple):
    call: ToolCall
    why: str


def preview(resume: Resume, ids: Collection[str]) -> list[str]:
    """Show these cards and those they need, in place of any they clash with. Returns all shown."""
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        named = cards.named(ids)
        wanted = _applying(cards, named)
        if named and not wanted:
            raise OutOfDate(f"That card is out of date. {cards.problem(named[0])}")
        return _show_only(resume, cards.joining(wanted, cards.previewing()))


def stop_previewing(resume: Resume, ids: Collection[str]) -> list[str]:
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        hidden = set(cards.named(ids))
        kept = [n for n in cards.previewing() if hidden.isdisjoint(cards.with_needs([n]))]
        return _show_only(resume, kept)


def confirm(resume: Resume, ids: Collection[str], seen: Mapping[str, int] | None = None) -> None:
    """The owner says that these cards' claims are true. The resume remembers it."""
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        unchanged = (n for n in cards.named(ids) if not _changed(cards.calls[n], seen))
        keys = {claim.key for number in unchanged for claim in cards.claims(number)}
        resume.confirmed_facts = sorted({*resume.confirmed_facts, *keys})
        resume.save(update_fields=["confirmed_facts"])
        live.announce(resume)


def accept(
    resume: Resume, ids: Collection[str], user: User, seen: Mapping[str, int] | None = None
) -> list[Skipped]:
    """Apply the eligible cards, in order, as one revision.

    `seen` has each card's stamp as the owner saw it: an adviser may still have been typing.
    """
    with editing.locked(resume) as resume:
        cards = Cards(resume)
        held = {number: _held_back(cards, number, seen) for number in cards.named(ids)}
        # Held cards keep their place in a conflict, so that this applies only what previews.
        applying = _applying(cards, list(held))
        taken, document = cards.eligible(number for number in applying if not held[number])
        if taken:
            calls = [cards.calls[number] for number in taken]
            editing.commit(resume, document, _origin(calls, user))
            _decide(
                resume,
                resume.tool_calls.filter(pk__in=taken),
                State.ACCEPTED,
                revision=resume.head(),
            )
        left = {n: why for n, why in held.items() if n not in taken}
        return [Skipped(cards.calls[n], why or _inapplicable(cards, n)) for n, why in left.items()]


def reject(resume: Resume, ids: Collection[str]) -> None:
    with editing.locked(resume) as resume:
        _decide(resume, resume.tool_calls.filter(public_id__in=ids), State.REJECTED)
        live.announce(resume)


def reopen(resume: Resume, ids: Collection[str]) -> None:
    """Offer again cards that were accepted and then undone."""
    with editing.held(resume):
        undone = resume.tool_calls.filter(public_id__in=ids, revision__undone=True)
        undone.update(state=State.PENDING, revision=None)
        live.announce(resume)


def _inapplicable(cards: Cards, number: int) -> str:
    return "is out of date" if cards.problem(number) else "conflicts with another card"


def _applying(cards: Cards, numbers: list[int]) -> list[int]:
    """Those that apply together. One that cannot must not drag in the cards that it builds on."""
    taken, _ = cards.eligible(numbers)
    return [number for number in numbers if number in taken]


def _held_back(cards: Cards, number: int, seen: Mapping[str, int] | None) -> str:
    for each in cards.with_needs([number]):
        if _changed(cards.calls[each], seen):
            return "has just been changed by its author"
        if cards.claims(each):
            return "has a claim to confirm or reword"
    return ""


def _changed(call: ToolCall, seen: Mapping[str, int] | None) -> bool:
    return seen is not None and seen.get(call.public_id, call.stamp) != call.stamp


def _show_only(resume: Resume, numbers: list[int]) -> list[str]:
    waiting = resume.tool_calls.filter(state__in=OPEN)
    waiting.exclude(pk__in=numbers).update(state=State.PENDING)
    waiting.filter(pk__in=numbers).update(state=State.PREVIEWING)
    live.announce(resume)
    return list(waiting.filter(pk__in=numbers).values_list("public_id", flat=True))


def _decide(resume: Resume, calls: QuerySet[ToolCall], state: State, **fields: Any) -> None:
    calls = calls.filter(state__in=OPEN)
    first_time = calls.filter(decided_at=None)
    for name in sorted(first_time.values_list("name", flat=True)):
        tallies.count(
            resume.membership, "accepted" if state == State.ACCEPTED else "rejected", name
        )
    calls.update(state=state, decided_at=timezone.now(), **fields)


def _origin(calls: list[ToolCall], user: User) -> editing.Origin:
    turns = Turn.objects.filter(tool_calls__in=calls).distinct().order_by("pk").only("message")
    first = calls[0].proposer
    labels = (c.label if c.proposer == first else f"{c.label} ({_credit(c)})" for c in calls)
    summary = "; ".join(dict.fromkeys(labels))
    request = "\n".join(turn.message for turn in turns)
    return editing.Origin(Actor(calls[0].source), calls[0].author or user, summary, request)


def _credit(call: ToolCall) -> str:
    if call.source == Actor.ADVISER and call.author:
        return str(call.author)
    return call.via or Actor(call.source).label
