"""What prints, paired with what printed before, and the marks that show the difference.

A page without marks is the same thing with every item paired with itself.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, islice
from typing import Literal, NamedTuple, Protocol

from resumes.document.inline import Span
from resumes.document.words import changes_to_show

Mark = Literal["", "added", "updated", "removed", "moved"]


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


class Marked(NamedTuple):
    span: Span
    mark: Mark


@dataclass(frozen=True, slots=True)
class Pair[T]:
    """An added or removed item stands on both sides, so that only its mark tells it apart."""

    old: T
    new: T
    mark: Mark = ""


def pair_items[Item: _HasId](
    old: Sequence[Item], new: Sequence[Item], moved: Collection[str], within: Mark = ""
) -> list[Pair[Item]]:
    """The new items, with each removed one after the item that it used to follow."""
    if within in ("added", "removed") or old is new:
        return [Pair(item, item, _inherited(within)) for item in new]
    was, kept = {item.id: item for item in old}, {item.id for item in new}
    removed_after: dict[str, list[Pair[Item]]] = defaultdict(list)
    anchor = ""
    for item in old:
        if item.id not in kept:
            removed_after[anchor].append(Pair(item, item, "removed"))
        elif item.id not in moved:
            anchor = item.id
    pairs = removed_after[""]
    for item in new:
        mark: Mark = "moved" if item.id in moved else "" if item.id in was else "added"
        pairs += [Pair(was.get(item.id, item), item, mark), *removed_after[item.id]]
    return pairs


def mark_values[T](old: Sequence[T], new: Sequence[T], within: Mark = "") -> list[tuple[T, Mark]]:
    """For things without ids, such as skills: each one is kept, removed or put in whole."""
    if old == new:
        return [(value, _inherited(within)) for value in new]
    marked: list[tuple[T, Mark]] = []
    for change, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        mark: Mark = "" if change == "equal" else "added" if change == "insert" else "updated"
        marked += [(value, "removed") for value in old[i:j] if mark]
        marked += [(value, mark) for value in new[k:m]]
    return marked


def mark_words(old: list[Span], new: list[Span], within: Mark = "") -> list[Marked]:
    """Word by word. A word that only gained or lost its bold or its link is updated too."""
    if old == new:
        return [Marked(span, within) for span in new]
    if not old:
        return [Marked(span, "added") for span in new]
    before, after = _letters(old), _letters(new)
    letters: list[Marked] = []
    for text, change in changes_to_show(_text(old), _text(new)):
        was = islice(before, len(text))
        now = islice(after, len(text))
        if change == "removed":
            letters += [Marked(letter, "removed") for letter in was]
        elif change == "added":
            replaces = letters and letters[-1].mark == "removed"
            if replaces and not letters[-1].span.text.isspace() and not text[0].isspace():
                letters.append(Marked(Span(" "), ""))  # Between the old word and the new.
            letters += [Marked(letter, "updated") for letter in now]
        else:
            letters += [
                Marked(b, "" if a == b else "updated") for a, b in zip(was, now, strict=True)
            ]
    alike = groupby(letters, lambda letter: (letter.span.bold, letter.span.url, letter.mark))
    return [
        Marked(Span("".join(letter.span.text for letter in group), bold, url), mark)
        for (bold, url, mark), group in alike
    ]


def _inherited(mark: Mark) -> Mark:
    """A moved item is marked at its head alone."""
    return "" if mark == "moved" else mark


def _text(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)


def _letters(spans: list[Span]) -> Iterator[Span]:
    return (Span(letter, span.bold, span.url) for span in spans for letter in span.text)
