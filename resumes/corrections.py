"""A source resume's later changes, as operations on a copy that has gone its own way.

Only facts travel. Order, hiding and design are what tailoring is for.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from resumes.document import Document, Section
from resumes.document.diff import Change, Node, changes_between, flatten
from resumes.document.words import compare_words
from resumes.operations import Operation, parse_operation

_NOT_FACTS = ("hidden", "hidden_fields", "photo")


class Correction(NamedTuple):
    operation: Operation
    adds: list[str]  # The source's ids for the items that it adds, in order.


def corrections(
    base: Document, source: Document, copy: Document, ids: dict[str, str]
) -> Iterator[Correction]:
    """`ids` gives the copy's id for each item that reached it by an earlier correction."""
    old, new, own = flatten(base), flatten(source), flatten(copy)
    items = {item.id: item for item in source.items()}
    for change in changes_between(old, new):
        there = ids.get(change.id, change.id)
        if copy.kind == "letter" and (change.id != "profile" or change.field == "summary"):
            continue
        if change.action == "added":
            item = items[change.id]
            for id in (
                [entry.id for entry in item.entries] if isinstance(item, Section) else [item.id]
            ):
                yield _addition(id, new, own, ids)
        elif there not in own or change.field in _NOT_FACTS:
            continue
        elif change.action == "removed":
            yield Correction(_removal(there, own[there]), [])
        elif change.action == "updated" and (tool := _updating_tool(there, own[there])):
            value = _carried_over(change, own[there].fields[change.field])
            given = {change.field: value} | ({} if there == "profile" else {"id": there})
            yield Correction(parse_operation(tool, given), [])


def _addition(
    id: str, new: dict[str, Node], own: dict[str, Node], ids: dict[str, str]
) -> Correction:
    node = new[id]
    parent = ids.get(node.parent, node.parent)
    given: dict[str, Any] = {"position": new[node.parent].children.index(id) + 1}
    if "text" in node.fields:
        given |= {"entry_id": parent, "text": node.fields["text"]}
        return Correction(parse_operation("add_bullet", given), [id])
    section = new[node.parent].fields
    if parent in own:
        given["section_id"] = parent
    else:
        given |= {"section_kind": section["kind"], "section_title": section["title"]}
    bullets = [child for child in node.children if new[child].fields["text"]][:50]
    given |= {name: value for name, value in node.fields.items() if value}
    given["bullets"] = [new[child].fields["text"] for child in bullets]
    return Correction(parse_operation("set_entry", given), [id, *bullets])


def _removal(id: str, node: Node) -> Operation:
    if "kind" in node.fields:
        return parse_operation("update_section", {"id": id, "remove": True})
    return parse_operation("remove_bullet" if "text" in node.fields else "remove_entry", {"id": id})


def _updating_tool(id: str, node: Node) -> str | None:
    if id == "profile":
        return "update_profile"
    if "keywords" in node.fields:
        return "set_entry"
    return (
        "update_bullet"
        if node.parent and "hidden" in node.fields and "text" in node.fields
        else None
    )


def _carried_over(change: Change, own: Any) -> Any:
    """The copy's value with the source's change made in it, so that its tailoring survives."""
    if own == change.old:
        return change.new
    if isinstance(own, list):
        kept = [item for item in own if item in change.new or item not in change.old]
        return kept + [item for item in change.new if item not in change.old and item not in kept]
    pieces = compare_words(change.old, change.new)
    for at, piece in enumerate(pieces):
        follows_removal = at and pieces[at - 1].change == "removed"
        if piece.change == "same" or (piece.change == "added" and follows_removal):
            continue
        if piece.change == "added" or own.count(piece.text) != 1:
            return change.new  # It has no clear place in the copy, so offer the source's text.
        replacement = "".join(p.text for p in pieces[at + 1 : at + 2] if p.change == "added")
        own = own.replace(piece.text, replacement)
    return own
