"""Proposals that come a keystroke at a time, from an adviser or from a copy's source.

Their author works on the resume with all their open cards applied, so whatever is done to the
cards must give exactly what the new operation makes of that. The simplest way that does is taken.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from accounts.ids import public_id
from agent import proposals
from agent.cards import Cards
from agent.stacking import NoChange, Proposal, Stack
from resumes.document import Document
from resumes.document.diff import changes
from resumes.models import Resume
from resumes.operations import Operation


class Trial(NamedTuple):
    operation: Operation
    seed: str
    after: Document


class Draft:
    """The resume with one author's open cards applied. It is good for one proposal."""

    def __init__(self, resume: Resume, by: proposals.Proposer) -> None:
        self.by, self.cards = by, Cards(resume, by.key)
        self.applied, self.document = self.cards.eligible(self.cards.open)

    def trial(self, operation: Operation) -> Trial:
        seed = public_id()
        return Trial(operation, seed, operation.apply(self.document, seed))


def propose_gradually(draft: Draft, trial: Trial, moved_to: str = "") -> list[str]:
    """Returns the ids of the items that a new card adds.

    If the text that it takes away has `moved_to` another item, it builds on that item's cards.
    """
    cards, by, resume = draft.cards, draft.by, draft.cards.resume
    operation, seed, intended = trial
    if intended == draft.document:
        return []
    others = {number: cards.open[number] for number in draft.applied}

    def suffice(chosen: Iterable[Proposal]) -> bool:
        trial = Stack(cards.head, chosen)
        taken, document = trial.eligible(trial.open)
        return len(taken) == len(trial.open) and document == intended

    def withdraw(numbers: Iterable[int]) -> None:
        proposals.withdraw(resume, [cards.calls[number] for number in numbers])

    keepers = [number for number in others if moved_to and _touches(cards, number, {moved_to})]
    for number, older in () if keepers else reversed(others.items()):
        rest = [other for other in others.values() if other is not older]
        merged = operation.replacing(older.operation) or older.operation.absorbing(
            operation, older.seed
        )
        with suppress(NoChange, proposals.AlreadyDecided):
            if merged and suffice(rest):  # The old text has been typed back.
                withdraw([number])
                return []
            grown = merged and cards.on_top_of(replace(older, operation=merged), older.needs)
            if grown and suffice([*rest, grown.proposal]):
                proposals.amend(resume, grown)
                return []

    placed = on_all = cards.on_top_of(Proposal.new(by.key, operation, seed), others)
    with suppress(NoChange):
        placed = cards.place(operation, seed, by.key, may_replace=False)
    if placed.proposal.removes:  # Edits to what it removes go with it.
        gone = {item.id for item in draft.document.items_beyond(intended)}
        moot = [number for number in others if _touches(cards, number, gone)]
        kept = [other for number, other in others.items() if number not in moot]
        if suffice(kept):
            withdraw(moot)
            return []
        if suffice([*kept, placed.proposal]):
            withdraw(moot)
            others = {other.number: other for other in kept}
    if keepers:
        placed = cards.on_top_of(placed.proposal, [*placed.proposal.needs, *keepers])
    if not suffice([*others.values(), placed.proposal]):
        placed = on_all
    proposals.store(cards, placed, by)
    return [item.id for item in placed.after.items_beyond(placed.before)]


def _touches(cards: Cards, number: int, ids: set[str]) -> bool:
    found = changes(cards.applied(cards.open[number].needs), cards.applied([number]))
    return all(change.id in ids for change in found)
