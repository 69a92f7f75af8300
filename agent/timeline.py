"""Everything that an open workspace shows beside the page, read from the database."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.template.loader import render_to_string

from accounts import allowance, keys
from accounts.models import Payer, User
from agent import conversations, prompt
from agent.cards import Cards, with_outcome, wording_of
from agent.facts import Claim
from agent.models import OPEN, Note, Review, ToolCall, Turn
from agent.reviews import process, suggesting
from resumes.matching import match_resume
from resumes.models import Actor, Resume

TURNS_AT_FIRST = 20
_MOST_DECIDED = 100


@dataclass
class Card:
    call: ToolCall
    outcome: str
    problem: str = ""
    builds_on: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    coverage: tuple[int, int] | None = None  # Before and after, if it changes.

    @property
    def open(self) -> bool:
        return self.outcome in OPEN

    @property
    def wording(self) -> dict[str, str]:
        return wording_of(self.call)


@dataclass
class Item:
    """A turn with its cards, a note, or a run of one proposer's cards that belong to no turn."""

    id: str
    at: datetime
    turn: Turn | None = None
    note: Note | None = None
    cards: list[Card] = field(default_factory=list)

    @property
    def proposer(self) -> str:
        return "" if self.turn or self.note else self.cards[0].call.proposer


def state_of(resume: Resume, most_turns: int = TURNS_AT_FIRST) -> dict[str, Any]:
    conversation = conversations.current(resume)
    turns = list(conversation.turns.order_by("-pk")[: most_turns + 1]) if conversation else []
    turns, more = turns[:most_turns], len(turns) > most_turns
    since = conversation.opened_at if conversation else resume.created_at
    recent = Q(created_at__gte=turns[-1].created_at if more else since)

    stack = Cards(resume)
    previewing = stack.previewing()
    calls = _calls(resume.tool_calls.all(), Q(turn__in=turns) | Q(recent, turn=None))
    cards = [_owners_card(call, stack, previewing) for call in calls]
    notes = list(
        resume.notes.filter(recent | Q(resolved=False, verdict="")).select_related("author")
    )
    head = resume.revisions.only("resume", "undo_to", "redo_to").get(number=resume.revision)
    target = resume.target
    context = {
        "last_turn": next(iter(turns), None),
        "shared": process.review_of(resume) is not None,
    }
    return _state(turns, notes, cards, context) | {
        "title": resume.title,
        "version": resume.version,
        "target": str(target or ""),
        "panelVersion": f"{resume.membership_id} {target and target.updated_at}",
        "paying": _paying(resume),
        "canUndo": head.undo_to is not None,
        "canRedo": head.redo_to is not None,
        "activeTurn": next((turn.public_id for turn in turns if turn.active), None),
        "moreTurns": more,
        "cards": [
            {
                "id": card.call.public_id,
                "stamp": card.call.stamp,
                "previewing": card.outcome == "previewing",
                "held": bool(card.claims),
                "stale": bool(card.problem),
            }
            for card in cards
            if card.open
        ],
    }


def advisers_state(review: Review, adviser: User) -> dict[str, Any]:
    """Only the review's notes and the adviser's own cards, which their page always shows."""
    resume = review.resume
    stack = suggesting.own_cards(resume, adviser)
    own = resume.tool_calls.filter(source=Actor.ADVISER, author=adviser)
    cards = [_card(call, stack) for call in _calls(own, Q())]
    shown = repr([resume.version, *((call.pk, call.stamp) for call in stack.calls.values())])
    notes = list(review.notes.select_related("author"))
    for note in notes:
        if note.quote and not process.quotable(stack.head, note.target):
            note.quote = ""  # Hidden since.
    return _state([], notes, cards, {"advising": True, "shared": True}) | {
        "title": str(review.membership.user),
        "version": hashlib.sha256(shown.encode()).hexdigest()[:12],
        "storedVersion": resume.version,
        "cards": [],
    }


def _state(
    turns: list[Turn], notes: list[Note], cards: list[Card], context: dict[str, Any]
) -> dict[str, Any]:
    context = context | {"cap": prompt.MAX_CALLS}
    return {
        "type": "state",
        "shared": context["shared"],
        "commented": sorted({note.target for note in notes if note.target and not note.resolved}),
        "items": [
            {"id": item.id, "html": render_to_string("agent/item.html", context | {"item": item})}
            for item in _items(turns, notes, cards)
        ],
    }


def _paying(resume: Resume) -> str:
    """Whose key pays and what is left, for a team's resume."""
    member = resume.membership
    if not (member and (payer := keys.payer_for(member.user, member))):
        return ""
    left = allowance.dollars_left(payer, member.user, member)
    whose = {Payer.TEAM: f"{member.team}’s", Payer.USER: "Your own", Payer.OPERATOR: "This site’s"}
    period = "this month" if payer == Payer.TEAM else "today"
    return f"{whose[payer]} key pays" + ("." if left is None else f": ${left:.2f} left {period}.")


def _calls(calls: QuerySet[ToolCall], decided: Q) -> list[Any]:
    """Every open card, and the latest of the decided ones that are asked for."""
    calls = with_outcome(calls.select_related("author"))
    latest = calls.filter(decided).exclude(state__in=OPEN).order_by("-pk")[:_MOST_DECIDED]
    found = {call.pk: call for call in [*calls.filter(state__in=OPEN), *latest]}
    return [found[pk] for pk in sorted(found)]


def _card(call: Any, stack: Cards) -> Card:
    if call.pk not in stack.open or call.outcome not in OPEN:
        return Card(call, call.outcome)
    builds_on = [stack.calls[need].title for need in call.needs if need in stack.calls]
    return Card(call, "pending", stack.problem(call.pk), builds_on)


def _owners_card(call: Any, stack: Cards, previewing: list[int]) -> Card:
    card = _card(call, stack)
    if card.open and call.pk in stack.open and not card.problem:
        card.outcome = "previewing" if call.pk in previewing else "pending"
        card.claims = stack.claims(call.pk)
        if (target := stack.resume.target) and stack.head.kind == "resume":
            documents = stack.applied(call.needs), stack.applied([call.pk])
            before, after = (match_resume(each, target.text).score for each in documents)
            card.coverage = (before, after) if before != after else None
    return card


def _items(turns: list[Turn], notes: list[Note], cards: list[Card]) -> list[Item]:
    of_turn = {turn.pk: Item(turn.public_id, turn.created_at, turn) for turn in turns}
    others = [Item(note.public_id, note.created_at, note=note) for note in notes]
    for card in cards:
        if card.call.turn_id in of_turn:
            of_turn[card.call.turn_id].cards.append(card)
        else:
            others.append(Item(card.call.public_id, card.call.created_at, cards=[card]))
    items: list[Item] = []
    for item in sorted([*of_turn.values(), *others], key=lambda item: item.at):
        if items and item.proposer and item.proposer == items[-1].proposer:
            items[-1].cards += item.cards
        else:
            items.append(item)
    return items
