"""How open proposals relate to the document and to each other. Free of Django.

A proposal records the values that it would overwrite. It applies for as long as it would
overwrite exactly those, which is all that "out of date" and "conflict" mean.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from resumes.document import Document
from resumes.document.diff import Node, changes_between, flatten_pair
from resumes.document.errors import Refused
from resumes.operations import Operation
from resumes.operations.base import Update
from resumes.operations.layout import SetLayout, SetStructure
from resumes.operations.sections import UpdateSection

_NEW = 2**63  # Sorts after every stored proposal.


class OutOfDate(Refused):
    pass


class NoChange(Refused):
    pass


@dataclass(frozen=True)
class Proposal:
    number: int
    source: str
    operation: Operation
    seed: str
    expects: dict[str, Any]
    needs: tuple[int, ...] = ()

    @classmethod
    def new(cls, source: str, operation: Operation, seed: str) -> Proposal:
        return cls(_NEW, source, operation, seed, {})

    def apply(self, document: Document) -> Document:
        try:
            after, overwritten = attempt(self.operation, self.seed, document)
        except Refused:
            raise OutOfDate("It no longer applies to the resume.") from None
        if overwritten != self.expects:
            raise OutOfDate("What it changes has been edited since.")
        return after

    @property
    def removes(self) -> bool:
        return any(isinstance(value, dict) for value in self.expects.values())

    def is_apart_from(self, other: Proposal) -> bool:
        """A quick test that two edits cannot affect each other. False proves nothing."""
        one, two = self.operation, other.operation
        if self.needs or other.needs:
            return False
        designs = [each for each in (one, two) if isinstance(each, SetLayout)]
        if len(designs) == 1 and not isinstance(designs[0], SetStructure):  # That names sections.
            return True
        if not (isinstance(one, Update) and isinstance(two, Update)):
            return False
        if isinstance(one, UpdateSection) or isinstance(two, UpdateSection):
            return False  # Its kind decides which tools apply to its entries.
        # A theme sets the other groups of the layout too.
        return len(designs) < 2 and "" != one.target() != two.target() != ""


class Placed(NamedTuple):
    proposal: Proposal
    before: Document
    after: Document
    replaces: int | None = None


def attempt(operation: Operation, seed: str, before: Document) -> tuple[Document, dict[str, Any]]:
    """The changed document, and the values that were overwritten to get it."""
    after = operation.apply(before, seed)
    old, new = flatten_pair(before, after)
    found = changes_between(old, new)
    if not found:
        raise NoChange("That would change nothing: it is already so.")
    overwritten: dict[str, Any] = {}
    for change in found:
        key = f"{change.id}.{change.field}"
        if change.action == "removed":
            overwritten |= _subtree(change.id, old)
        elif operation.itemwise and isinstance(change.old, list):
            overwritten |= {f"{key}.{item}": True for item in change.old if item not in change.new}
        elif change.action == "updated":
            overwritten[key] = change.old
    return after, overwritten


def _subtree(id: str, nodes: dict[str, Node]) -> dict[str, Any]:
    found = {id: nodes[id].fields}
    for child in nodes[id].children:
        found |= _subtree(child, nodes)
    return found


class Stack:
    """The head document with its open proposals."""

    def __init__(
        self, head: Document, proposals: Iterable[Proposal], rejected: Iterable[int] = ()
    ) -> None:
        self.head = head
        self.open = {proposal.number: proposal for proposal in proposals}
        self.rejected = set(rejected)
        self._applied: dict[tuple[int, ...], Document] = {}

    def with_needs(self, numbers: Iterable[int]) -> list[int]:
        """These proposals and the open ones that they build on, oldest first."""
        found, waiting = set(), list(numbers)
        while waiting:
            number = waiting.pop()
            if number in self.open and number not in found:
                found.add(number)
                waiting += self.open[number].needs
        return sorted(found)

    def applied(self, numbers: Iterable[int]) -> Document:
        return self._in_order(tuple(self.with_needs(numbers)))

    def _in_order(self, order: tuple[int, ...]) -> Document:
        document = self.head
        for length, number in enumerate(order, 1):
            if order[:length] not in self._applied:
                self._applied[order[:length]] = self._step(number, document)
            document = self._applied[order[:length]]
        return document

    def problem(self, number: int) -> str:
        """Why the proposal is out of date, or "" if it is not."""
        try:
            self.applied([number])
        except OutOfDate as error:
            return str(error)
        return ""

    def eligible(self, numbers: Iterable[int]) -> tuple[list[int], Document]:
        """Those that apply when taken in order, and the document that they make."""
        taken: list[int] = []
        document = self.head
        for number in self.with_needs(numbers):
            if all(need in taken for need in self.open[number].needs if need in self.open):
                with suppress(OutOfDate):
                    document = self._in_order((*taken, number))
                    taken.append(number)
        return taken, document

    def joining(self, numbers: list[int], previewing: Iterable[int]) -> list[int]:
        """What previews once these proposals join in: those that conflict with them step out."""
        chosen = self.with_needs(numbers)
        for other in sorted(set(previewing) - set(chosen)):
            with suppress(OutOfDate):
                self.applied([*chosen, other])
                chosen = self.with_needs([*chosen, other])
        return chosen

    def _step(self, number: int, document: Document) -> Document:
        if self.rejected.intersection(self.open[number].needs):
            raise OutOfDate("It builds on a change that was rejected.")
        return self.open[number].apply(document)

    def place(
        self, operation: Operation, seed: str, source: str, may_replace: bool = True
    ) -> Placed:
        """Work out what a new operation replaces and what it builds on, or raise Refused."""
        usable = [number for number in self.open if not self.problem(number)]
        own = [number for number in usable if self.open[number].source == source]
        new = Proposal.new(source, operation, seed)
        replaces = None
        for number in reversed(own) if may_replace else ():
            if merged := operation.replacing(self.open[number].operation):
                new, replaces = replace(new, operation=merged), number
                usable = [n for n in usable if number not in self.with_needs([n])]
                own = [n for n in own if n in usable]
                break
        try:
            placed = self.on_top_of(new, [])
        except Refused:
            placed = self._on_fewest(new, usable)
        return self._after_rivals(placed, own)._replace(replaces=replaces)

    def on_top_of(self, proposal: Proposal, needs: Iterable[int]) -> Placed:
        needs = self.with_needs(needs)
        before = self.applied(needs)
        after, expects = attempt(proposal.operation, proposal.seed, before)
        return Placed(replace(proposal, expects=expects, needs=tuple(needs)), before, after)

    def _on_fewest(self, new: Proposal, candidates: list[int]) -> Placed:
        """For an operation that only makes sense after some open proposals."""
        for number in reversed(candidates):
            with suppress(Refused):
                return self.on_top_of(new, [number])
        needs, _ = self.eligible(candidates)
        placed = self.on_top_of(new, needs)
        for number in reversed(needs):
            with suppress(Refused):
                placed = self.on_top_of(new, set(placed.proposal.needs) - {number})
        return placed

    def _after_rivals(self, placed: Placed, own: list[int]) -> Placed:
        """Build on the author's own cards that this one would otherwise put out of date.

        Colours after a theme are one plan. A removal and an edit are alternatives, and stay so.
        """
        for number in own:
            new = placed.proposal
            if number in new.needs or new.removes or self.open[number].removes:
                continue
            if not (new.is_apart_from(self.open[number]) or self._commute(placed, number)):
                with suppress(OutOfDate):
                    placed = self.on_top_of(new, [*new.needs, number])
        return placed

    def _commute(self, placed: Placed, number: int) -> bool:
        document = placed.after
        try:
            placed.proposal.apply(self.applied([*placed.proposal.needs, number]))
            for other in self.with_needs([number]):
                if other not in placed.proposal.needs:
                    document = self._step(other, document)
        except OutOfDate:
            return False
        return True
