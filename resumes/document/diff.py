"""What differs between two documents, with items paired by id."""

from bisect import bisect_left
from collections.abc import Container
from typing import Any, Literal, NamedTuple

from resumes.document.content import Document
from resumes.document.layout import Layout

_CHILDREN = ("sections", "entries", "bullets")


class Node(NamedTuple):
    parent: str
    fields: dict[str, Any]
    children: list[str]


class Change(NamedTuple):
    action: Literal["added", "removed", "updated", "moved"]
    id: str
    field: str = ""
    old: Any = None
    new: Any = None


def flatten(document: Document, unread: Container[str] = ()) -> dict[str, Node]:
    """Every item by id, parents first, with "document", "profile" and each layout group.

    An `unread` entry has its place, but neither fields nor bullets.
    """
    data = document.model_dump(exclude={"sections"})
    groups = {"profile": data.pop("profile"), **data.pop("layout")}
    nodes = {name: Node("", fields, []) for name, fields in groups.items()}
    nodes["document"] = Node("", data, [section.id for section in document.sections])
    for section in document.sections:
        fields = section.model_dump(exclude={"id", "entries"})
        nodes[section.id] = Node("document", fields, [entry.id for entry in section.entries])
        blank = Node(section.id, {}, [])
        for entry in section.entries:
            if entry.id in unread:
                nodes[entry.id] = blank
                continue
            fields = entry.model_dump()
            bullets = {each.pop("id"): Node(entry.id, each, []) for each in fields.pop("bullets")}
            id = fields.pop("id")
            nodes[id] = Node(section.id, fields, list(bullets))
            nodes |= bullets
    return nodes


def flatten_pair(before: Document, after: Document) -> tuple[dict[str, Node], dict[str, Node]]:
    """Enough of each to tell how they differ."""
    shared = before.entries_shared_with(after)
    return flatten(before, shared), flatten(after, shared)


def unflatten(nodes: dict[str, Node]) -> Document:
    def build(item_id: str, depth: int) -> dict[str, Any]:
        node = nodes[item_id]
        children = [{"id": child, **build(child, depth + 1)} for child in node.children]
        return node.fields | ({_CHILDREN[depth]: children} if children else {})

    layout = {name: nodes[name].fields for name in Layout.model_fields}
    whole = build("document", 0) | {"profile": nodes["profile"].fields, "layout": layout}
    return Document.model_validate(whole)


def changes(before: Document, after: Document) -> list[Change]:
    return changes_between(*flatten_pair(before, after))


def changes_between(old: dict[str, Node], new: dict[str, Node]) -> list[Change]:
    """An added or removed item is listed once, without what it holds."""
    found = [Change("removed", id) for id, n in old.items() if id not in new and n.parent in new]
    for id, node in new.items():
        was = old.get(id)
        if was is None:
            if node.parent in old:
                found.append(Change("added", id))
        elif was != node:
            found += [
                Change("updated", id, field, was.fields.get(field), value)
                for field, value in node.fields.items()
                if was.fields.get(field) != value
            ]
            if was.parent != node.parent:
                found.append(Change("moved", id))
            found += [Change("moved", child) for child in _reordered(was.children, node.children)]
    return found


def _reordered(old: list[str], new: list[str]) -> list[str]:
    """The fewest items whose moving explains the new order: those off its longest rising run."""
    rank = {id: at for at, id in enumerate(old)}
    common = [id for id in new if id in rank]
    ends: list[str] = []
    previous: dict[str, str] = {}
    for id in common:
        length = bisect_left(ends, rank[id], key=rank.__getitem__)
        previous[id] = ends[length - 1] if length else ""
        ends[length : length + 1] = [id]
    stayed, at = set(), ends[-1] if ends else ""
    while at:
        stayed.add(at)
        at = previous[at]
    return [id for id in common if id not in stayed]
