"""Word-by-word comparison, for cards and for the marks on the page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

# Scripts without spaces compare by character.
_CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
# A comma or full stop that ends a word is not part of it.
_TOKEN = re.compile(rf"\s+|[{_CJK}]|[^\s{_CJK}]+?(?=[,.;:]?(?:[\s{_CJK}]|\Z))")
_MOST_TOKENS = 1_500  # difflib is quadratic; past this the changed middle is marked whole.
_SHORT_TEXT = 30  # Characters that can share a line with their replacement.


class Piece(NamedTuple):
    text: str
    change: Literal["same", "removed", "added"]


@dataclass(frozen=True, slots=True)
class ShownChanges:
    pieces: list[Piece]
    whole: bool  # The pieces are all of the old text, then all of the new, to be read apart.

    def __iter__(self) -> Iterator[Piece]:
        return iter(self.pieces)


def compare_words(old: str, new: str) -> list[Piece]:
    """Without its added pieces the result spells `old`; without its removed ones, `new`."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    pieces: list[Piece] = []
    at_old = at_new = 0
    for old_start, new_start, size in _kept_runs(before, after):
        pieces.append(Piece("".join(before[at_old:old_start]), "removed"))
        pieces.append(Piece("".join(after[at_new:new_start]), "added"))
        pieces.append(Piece("".join(after[new_start : new_start + size]), "same"))
        at_old, at_new = old_start + size, new_start + size
    return [piece for piece in pieces if piece.text]


def changes_to_show(old: str, new: str) -> ShownChanges:
    """As `compare_words`, but a heavy rewrite is easier to read as two whole texts."""
    pieces = compare_words(old, new)
    kept = sum(len(piece.text) for piece in pieces if piece.change == "same")
    scattered = kept < min(len(old), len(new)) / 2 and len(pieces) > 4
    replaced = new and not kept and len(old) > _SHORT_TEXT
    if scattered or replaced:
        return ShownChanges([Piece(old, "removed"), Piece(new, "added")], whole=True)
    return ShownChanges(pieces, whole=False)


def _kept_runs(before: list[str], after: list[str]) -> list[tuple[int, int, int]]:
    head = _common_start(before, after)
    tail = _common_start(before[head:][::-1], after[head:][::-1])
    old, new = before[head : len(before) - tail], after[head : len(after) - tail]
    runs = [(0, 0, head)]
    if len(old) + len(new) <= _MOST_TOKENS:
        for a, b, size in SequenceMatcher(str.isspace, old, new, False).get_matching_blocks():
            # A lone space kept between two rewritten words only makes confetti.
            if "".join(old[a : a + size]).strip():
                runs.append((head + a, head + b, size))
    return [*runs, (len(before) - tail, len(after) - tail, tail)]


def _common_start(a: list[str], b: list[str]) -> int:
    return next(
        (at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )
