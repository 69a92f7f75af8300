"""Where a paragraph's lines must end, as far as the widths of its letters can tell.

Kerning is ignored, so each answer allows a margin, and a close call is left to Typst.
"""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

import uharfbuzz as harfbuzz  # type: ignore[import-untyped]

from resumes.document.layout import Font
from resumes.typesetting.fonts import font_face

MOST_KERNED_APART = 1.02
WIDE = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uff00-\uff60]")  # Each is a whole em.

# Latin, Greek, Cyrillic and their punctuation, where a letter's width ignores its neighbours.
_SELF_CONTAINED = re.compile("[ -\u052f\u1e00-\u1fff\u2010-\u2027\u20a0-\u20bf]")
_LAST_SPACE = re.compile(r".*[\w,.] (?=\w)")
_MOST_KERNED_TOGETHER = 0.95
_MOST_SQUEEZED = 0.87  # Justifying also narrows the spaces.
_MOVABLE = 30  # Characters that Typst may take down from a full line, to even the next.


class Widths(dict[str, float]):
    """Each character's width in points, or infinity if there is no telling."""

    def __init__(self, font: Font, weight: int, italic: bool, size: float) -> None:
        self._font = harfbuzz.Font(font_face(font, weight, italic))
        self._font.set_variations({"wght": weight, "opsz": size})
        self._scale = size / self._font.face.upem

    def __missing__(self, character: str) -> float:
        stands_alone = unicodedata.category(character)[0] not in "CM"
        known = stands_alone and _SELF_CONTAINED.match(character)
        if not (known and self._font.get_nominal_glyph(ord(character))):
            return inf
        buffer = harfbuzz.Buffer()
        buffer.add_str(character)
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer, {"lnum": True})
        self[character] = sum(glyph.x_advance for glyph in buffer.glyph_positions) * self._scale
        return self[character]


widths = lru_cache(maxsize=128)(Widths)


class Forecast(NamedTuple):
    lines: int | None  # If it is certain.
    settled: int  # How many characters will surely be on the first line.
    greedy: bool  # Whether filling each line in turn, which is quicker, is surely the best way.


def forecast(
    text: str, letters: list[float], least_room: float, most_room: float, *, justified: bool
) -> Forecast:
    """`letters` are the widths of the characters of `text`."""
    room = least_room / MOST_KERNED_APART
    if sum(letters) <= room:
        return Forecast(1, len(text), True)
    ends = list(accumulate(letters))
    fitting = bisect(ends, room)
    narrowest = ends[-1] * (_MOST_SQUEEZED if justified else _MOST_KERNED_TOGETHER)
    first = _LAST_SPACE.match(text, 0, fitting)
    two = first and narrowest > most_room and ends[-1] - ends[first.end() - 1] <= room
    last = two and not justified and _LAST_SPACE.match(text)
    no_lone_word = last and ends[last.end() - 2] * _MOST_KERNED_TOGETHER > most_room
    return Forecast(2 if two else None, fitting - _MOVABLE, bool(no_lone_word))
