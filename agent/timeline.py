"""Everything that an open workspace shows of the chat, read from the database."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.template.loader import render_to_string

from agent import conversations, prompt, proposals
from agent.models import OPEN, ToolCall, Turn
from resumes.models import Resume

TURNS_AT_FIRST = 20


@dataclass
class Card:
    call: ToolCall
    outcome: str
    problem: str = ""
    builds_on: list[str] = field(default_factory=list)

    @property
    def open(self) -> bool:
        return self.outcome in OPEN

    @property
    def wording(self) -> dict[str, str]:
        return proposals.wording_of(self.call)


@dataclass
class Item:
    """A turn with its cards, or a run of cards that belong to no turn on show."""

    id: str
    at: datetime
    turn: Turn | None
    cards: list[Card] = field(default_factory=list)


def state_of(resume: Resume, most_turns: int = TURNS_AT_FIRST) -> dict[str, Any]:
    conversation = conversations.current(resume)
    turns = list(conversation.turns.order_by("-pk")[: most_turns + 1]) if conversation else []
    turns, more = turns[:most_turns], len(turns) > most_turns
    stack = proposals.Cards(resume)
    previewing = stack.previewing()

    shown = Q(turn__in=turns) | Q(state__in=OPEN)
    since = (
        turns[-1].created_at
        if more
        else conversation.opened_at
        if conversation
        else resume.created_at
    )
    shown |= Q(turn=None, created_at__gte=since)
    cards = [
        _card(call, stack, previewing)
        for call in proposals.with_outcome(resume.tool_calls.filter(shown))
    ]
    undo_to, redo_to = resume.revisions.values_list("undo_to", "redo_to").get(
        number=resume.revision
    )
    return {
        "type": "state",
        "title": resume.title,
        "version": resume.version,
        "target": str(resume.target or ""),
        "canUndo": undo_to is not None,
        "canRedo": redo_to is not None,
        "activeTurn": next((turn.public_id for turn in turns if turn.active), None),
        "moreTurns": more,
        "cards": [
            {
                "id": card.call.public_id,
                "rewordings": card.call.rewordings,
                "previewing": card.outcome == "previewing",
                "stale": bool(card.problem),
            }
            for card in cards
            if card.open
        ],
        "items": [
            {"id": item.id, "html": _html(item, last=bool(turns) and item.turn == turns[0])}
            for item in _items(turns, cards)
        ],
    }


def _card(call: Any, stack: proposals.Cards, previewing: list[int]) -> Card:
    if call.pk not in stack.open or call.outcome not in OPEN:
        return Card(call, call.outcome)
    builds_on = [stack.calls[need].title for need in call.needs if need in stack.calls]
    outcome = "previewing" if call.pk in previewing else "pending"
    return Card(call, outcome, stack.problem(call.pk), builds_on)


def _items(turns: list[Turn], cards: list[Card]) -> list[Item]:
    of_turn = {turn.pk: Item(turn.public_id, turn.created_at, turn) for turn in turns}
    loose = []
    for card in cards:
        if card.call.turn_id in of_turn:
            of_turn[card.call.turn_id].cards.append(card)
        else:
            loose.append(Item(card.call.public_id, card.call.created_at, None, [card]))
    items: list[Item] = []
    for item in sorted([*of_turn.values(), *loose], key=lambda item: item.at):
        if (
            items
            and not (item.turn or items[-1].turn)
            and item.cards[0].call.source == items[-1].cards[0].call.source
        ):
            items[-1].cards += item.cards
        else:
            items.append(item)
    return items


def _html(item: Item, last: bool) -> str:
    return render_to_string(
        "agent/item.html", {"item": item, "last": last, "cap": prompt.MAX_CALLS}
    )
