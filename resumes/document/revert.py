"""Taking back one old change while keeping all that came after it."""

from typing import Any

from pydantic import ValidationError

from resumes.document.content import Document
from resumes.document.diff import Change, Node, changes_between, flatten, unflatten
from resumes.document.errors import Refused, refusal_for

_CHANGED_SINCE = (
    "What that change touched has been edited since, and reverting would lose the edit."
)


def reverted(head: Document, before: Document, after: Document) -> Document:
    """`head` without the change that led from `before` to `after`."""
    nodes, wanted, made = flatten(head), flatten(before), flatten(after)
    backwards = changes_between(made, wanted)
    for change in backwards:
        if change.action == "updated" and change.id in nodes:
            fields = nodes[change.id].fields
            fields[change.field] = _merged(fields[change.field], change)
    # In the old order, so that each item finds its earlier neighbour already in place.
    placed = {c.id: c.action for c in backwards if c.action in ("added", "moved")}
    for id in filter(placed.__contains__, wanted):
        if (id in nodes) == (placed[id] == "moved"):
            _put_back(id, nodes, wanted)
    for change in backwards:
        if change.action == "removed":
            _take_out(change.id, nodes, made)
    try:
        return unflatten(nodes)
    except ValidationError as error:
        raise refusal_for(error) from None


def _merged(now: Any, back: Change) -> Any:
    if now in (back.old, back.new):
        return back.new
    if not isinstance(now, list):
        raise Refused(_CHANGED_SINCE)
    kept = [item for item in now if item in back.new or item not in back.old]
    for at, item in enumerate(back.new):
        if item not in back.old and item not in kept:
            kept.insert(at, item)
    return kept


def _put_back(id: str, nodes: dict[str, Node], wanted: dict[str, Node]) -> None:
    parent = wanted[id].parent
    if parent not in nodes:
        raise Refused("The section or entry that held it has been removed since.")
    if id in nodes:
        nodes[nodes[id].parent].children.remove(id)
        nodes[id] = nodes[id]._replace(parent=parent)
    else:
        nodes[id] = Node(parent, wanted[id].fields, [])
        for child in wanted[id].children:
            _put_back(child, nodes, wanted)
    siblings, old_order = nodes[parent].children, wanted[parent].children
    earlier = (other for other in reversed(old_order[: old_order.index(id)]) if other in siblings)
    neighbour = next(earlier, None)
    siblings.insert(siblings.index(neighbour) + 1 if neighbour else 0, id)


def _take_out(id: str, nodes: dict[str, Node], made: dict[str, Node]) -> None:
    if id not in nodes:
        return
    for child in made[id].children:
        if child in nodes[id].children:
            _take_out(child, nodes, made)
    node = nodes[id]
    if node.children and node.parent == "document":
        return  # The section stays for the entries that were added later.
    if node.children or node.fields != made[id].fields:
        raise Refused(_CHANGED_SINCE)
    nodes[node.parent].children.remove(id)
    del nodes[id]
