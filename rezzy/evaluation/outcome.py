"""How a conversation ended, and the verdict on it. Free of Django."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from resumes.document import Document, Layout
from resumes.document.diff import Change, Node, changes_between, flatten
from resumes.document.hiding import without_hidden

Nodes = dict[str, Node]


@dataclass(frozen=True)
class Outcome:
    before: Document
    after: Document
    reply: str = ""  # All that Claude said to the last request.
    known: str = ""  # What the owner typed, and the resume behind a letter.
    rejected: tuple[Document, ...] = ()  # As they would have been.

    @cached_property
    def old(self) -> Nodes:
        return flatten(self.before)

    @cached_property
    def new(self) -> Nodes:
        return flatten(self.after)

    @cached_property
    def printed(self) -> Nodes:
        return flatten(without_hidden(self.after, self.after))

    @cached_property
    def changes(self) -> list[Change]:
        """A new section counts as its entries, so that each has to be accounted for."""
        found = []
        for change in changes_between(self.old, self.new):
            node = self.new.get(change.id)
            if node and change.action == "added" and node.parent == "document" and node.children:
                found += [Change("added", entry) for entry in node.children]
            else:
                found.append(change)
        return found

    def scopes_of(self, change: Change) -> set[str]:
        """The names that cover a change: "id.field", "id", "order:parent", or what holds it."""
        nodes = self.old if change.action == "removed" else self.new
        if change.id in Layout.model_fields:
            return {f"{change.id}.{change.field}", change.id, "layout"}
        holders = set(ancestors(nodes, change.id))
        if change.action == "moved":
            if self.old[change.id].parent == nodes[change.id].parent:
                return {f"order:{nodes[change.id].parent}", *holders}
            return {f"parent:{change.id}", *holders}
        return {f"{change.id}.{change.field}", change.id, *holders}


class Check(NamedTuple):
    wants: str
    holds: Callable[[Outcome], object]
    allows: Callable[[Outcome], Iterable[str]]  # The scopes in which it expects changes.


def faults(checks: list[Check], outcome: Outcome) -> list[str]:
    """Each check that does not hold, and each change that was not asked for."""
    allowed = {*check.allows(outcome) for check in checks}
    unmet = [f"Wanted: {check.wants}" for check in checks if not check.holds(outcome)]
    return unmet + [
        f"Not asked for: {change.action} {change.id}.{change.field}".rstrip(".")
        for change in outcome.changes
        if allowed.isdisjoint(outcome.scopes_of(change))
    ]


def ancestors(nodes: Nodes, id: str) -> Iterator[str]:
    while id := nodes[id].parent:
        yield id


def value_at(nodes: Nodes, target: str) -> Any:
    """The value of "id.field", or None if the item has gone."""
    id, _, field = target.partition(".")
    return nodes[id].fields[field] if id in nodes else None


def text_at(nodes: Nodes, target: str) -> str:
    """The words of "id.field", or of an item with all that it holds."""
    if "." in target or target not in nodes:
        return _words(value_at(nodes, target))
    fields = {name: value for name, value in nodes[target].fields.items() if name != "kind"}
    own = "" if target == "document" else _words(fields)
    return "\n".join([own, *(text_at(nodes, child) for child in nodes[target].children)])


def whole_text(nodes: Nodes) -> str:
    return f"{text_at(nodes, 'profile')}\n{text_at(nodes, 'document')}"


def _words(value: object) -> str:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return "\n".join(filter(None, map(_words, parts)))
    return value.replace("**", "") if isinstance(value, str) else ""
