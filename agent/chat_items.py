"""The turns, cards and notes of a chat, in order and as HTML."""

from dataclasses import dataclass, field
from datetime import datetime

from django.template.loader import render_to_string

from agent import prompt
from agent.cards import wording_of
from agent.facts import Claim
from agent.models import OPEN, Note, ToolCall, Turn
from resumes.memo import Memo

_drawn = Memo[str](4096)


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
    is_last_turn: bool = False

    @property
    def proposer(self) -> str:
        return "" if self.turn or self.note else self.cards[0].call.proposer

    def html(self, **context: bool) -> str:
        def draw() -> str:
            shown = {"item": self, "cap": prompt.MAX_CALLS, **context}
            return render_to_string("agent/item.html", shown)

        if self.turn is None or self.is_last_turn:
            return draw()
        # Most of a chat is earlier turns, in which only the cards still change.
        turn = self.turn.public_id, self.turn.status, self.turn.text, self.turn.output_tokens
        cards = [(card.call.stamp, card) for card in self.cards]
        return _drawn.get(repr((turn, cards, context)).encode(), draw)


def in_order(turns: list[Turn], notes: list[Note], cards: list[Card]) -> list[Item]:
    """`turns` has the newest first."""
    of_turn = {
        turn.pk: Item(turn.public_id, turn.created_at, turn, is_last_turn=turn is turns[0])
        for turn in turns
    }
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
