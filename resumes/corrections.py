"""A source resume's later changes, as operations on a copy that has gone its own way.

Only facts travel. Order, hiding and design are what tailoring is for.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from resumes.document import Document
from resumes.document.diff import Change, Node, changes_between, flatten, unflatten
from resumes.document.words import Piece, compare_words

_NOT_FACTS = ("hidden", "hidden_fields", "photo")


class Correction(NamedTuple):
    change: Change  # In the source.
    tool: str
    given: dict[str, Any]
    adds: tuple[str, ...] = ()  # The source's ids for the items that it may add, outermost first.


@dataclass
class Ties:
    """What a copy remembers from one look at its source to the next, by the source's ids."""

    # The copy's id for each item that reached it by a correction.
    ids: dict[str, str] = field(default_factory=dict)
    # Items that the copy had cut when they left the source, so that an undo offers nothing.
    cut: list[str] = field(default_factory=list)
    # By "id.field", the source's value before the changes that an open card carries.
    before: dict[str, Any] = field(default_factory=dict)

    def id_among(self, own: Collection[str], id: str) -> str:
        """An undo in the copy can bring back the item that first had this id."""
        return self.ids[id] if self.ids.get(id) in own else id


def corrections(
    base: Document, source: Document, stored: Document, offered: Document, ties: Ties
) -> Iterator[Correction]:
    """`offered` is the `stored` copy with its open corrections. `ties` is brought up to date."""
    old, new, head, own = map(flatten, (base, source, stored, offered))
    is_letter, printed, was_printed = stored.kind == "letter", _printed(new), _printed(old)
    if not is_letter:
        gone = {id for id in was_printed - printed if ties.id_among(own, id) not in own}
        ties.cut = sorted(id for id in gone.union(ties.cut) if ties.id_among(own, id) not in own)
        arrived = {id for id in printed - was_printed if ties.id_among(own, id) not in own}
        arrived.difference_update(ties.cut)
        for id in filter(arrived.__contains__, new):
            is_bullet = "text" in new[id].fields
            if "keywords" in new[id].fields or (is_bullet and new[id].parent not in arrived):
                yield _addition(id, new, own, ties, printed)
    for change in changes_between(old, new):
        there = ties.id_among(own, change.id)
        if is_letter and (change.id != "profile" or change.field == "summary"):
            continue
        if change.action == "removed":
            # What it held may have a home elsewhere in the copy.
            held = [ties.id_among(own, id) for id in old[change.id].children if id not in new]
            for id in filter(own.__contains__, [there] if there in own else held):
                yield _removal(change, id, own[id])
        elif there not in own or change.field in _NOT_FACTS:
            continue
        elif change.action == "updated" and (tool := _updating_tool(there, own[there])):
            value = _corrected(change, head.get(there, own[there]), own[there], ties)
            given = {change.field: value} | ({} if there == "profile" else {"id": there})
            yield Correction(change, tool, given)
            if is_letter and change.field == "name":
                yield from _signed(change, head, value)


def without(source: Document, postponed: Iterable[Correction], base: Document) -> Document:
    """The source short of these changes: the base from which they will be found again."""
    old, nodes = flatten(base), flatten(source)

    def put_back(id: str) -> None:
        nodes[id] = old[id]._replace(children=[])
        nodes[old[id].parent].children.append(id)
        for child in old[id].children:
            if child not in nodes:
                put_back(child)

    for change in (correction.change for correction in postponed):
        if change.action == "removed":
            if change.id not in nodes:
                put_back(change.id)
        elif change.action == "added":
            nodes[change.id].fields["hidden"] = True
        else:
            nodes[change.id].fields[change.field] = change.old
    return unflatten(nodes)


def _printed(nodes: dict[str, Node]) -> set[str]:
    """What is hidden, or is a bullet yet to be typed, travels only once it shows."""
    shown = {"document"}
    for id, node in nodes.items():
        if node.parent in shown and not node.fields["hidden"] and node.fields.get("text") != "":
            shown.add(id)
    return shown


def _addition(
    id: str, new: dict[str, Node], own: dict[str, Node], ties: Ties, printed: set[str]
) -> Correction:
    node = new[id]
    parent = ties.id_among(own, node.parent)
    given: dict[str, Any] = {"position": new[node.parent].children.index(id) + 1}
    if "text" in node.fields:
        given |= {"entry_id": parent, "text": node.fields["text"]}
        return Correction(Change("added", id), "add_bullet", given, (id,))
    section = new[node.parent].fields
    if parent in own:
        given["section_id"] = parent
    else:
        given |= {"section_kind": section["kind"], "section_title": section["title"]}
    bullets = [child for child in node.children if child in printed][:50]
    given |= {name: value for name, value in node.fields.items() if value}
    given["bullets"] = [new[child].fields["text"] for child in bullets]
    return Correction(Change("added", id), "set_entry", given, (node.parent, id, *bullets))


def _removal(change: Change, id: str, node: Node) -> Correction:
    if "kind" in node.fields:
        return Correction(change, "update_section", {"id": id, "remove": True})
    tool = "remove_bullet" if "text" in node.fields else "remove_entry"
    return Correction(change, tool, {"id": id})


def _updating_tool(id: str, node: Node) -> str | None:
    if id == "profile":
        return "update_profile"
    if node.parent == "document":
        return "update_section"
    if node.parent:
        return "set_entry" if "keywords" in node.fields else "update_bullet"
    return None


def _corrected(change: Change, stored: Node, offered: Node, ties: Ties) -> Any:
    """An open card is worked out afresh, so that it goes if the source returns to what it was."""
    key, own = f"{change.id}.{change.field}", stored.fields[change.field]
    if own == offered.fields[change.field] or key not in ties.before:
        ties.before[key] = change.old
    return _carried_over(change._replace(old=ties.before[key]), own)


def _signed(change: Change, letter: dict[str, Node], name: str) -> Iterator[Correction]:
    was = letter["profile"].fields["name"]
    if was and "signature" in letter and was in (text := letter["signature"].fields["summary"]):
        signature = {"id": "signature", "summary": text.replace(was, name)}
        yield Correction(change, "set_entry", signature)


def _carried_over(change: Change, own: Any) -> Any:
    """The copy's value with the source's change made in it, so that its tailoring survives."""
    if own == change.old:
        return change.new
    if isinstance(own, list):
        kept = [item for item in own if item in change.new or item not in change.old]
        return kept + [item for item in change.new if item not in change.old and item not in kept]
    pieces = [Piece("", "same"), *compare_words(change.old, change.new), Piece("", "same")]
    same = [at for at, piece in enumerate(pieces) if piece.change == "same"]
    for left, right in pairwise(same):
        between = {piece.change: piece.text for piece in pieces[left + 1 : right]}
        if not between:
            continue
        removed = between.get("removed", "")
        places = _places_of(removed, pieces[left].text, pieces[right].text, own)
        if len(places) != 1:
            return change.new  # It has no clear place in the copy, so offer the source's text.
        (start,) = places
        own = own[:start] + between.get("added", "") + own[start + len(removed) :]
    return own


def _places_of(words: str, before: str, after: str, text: str) -> set[int]:
    """Where these very words stand beside the same neighbour: "5" alone could be any figure."""
    lead, trail = re.findall(r"\S+\s*\Z", before), re.findall(r"\A\s*\S+", after)
    pairs = [(neighbour, "") for neighbour in lead] + [("", neighbour) for neighbour in trail]
    whole = r"(?<!\S){}({}){}(?=[,.;:]?(?:\s|\Z))"
    patterns = (whole.format(*map(re.escape, (a, words, b))) for a, b in pairs if words)
    return {found.start(1) for pattern in patterns for found in re.finditer(pattern, text)}
