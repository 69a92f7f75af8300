"""Acronyms and the words that they stand for, whichever of the two the owner wrote."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agent.facts.claim import Doubt
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import FUNCTION_WORDS, Word, words_of

_ACRONYM = re.compile(r"\b[A-Z](?:[&./]?[A-Z]){1,6}(?=s?\b)")
_HUMP = re.compile(r"(?<=[a-z])[A-Z]")  # As in "ScrumMaster".
_JOINS = (" ", "-", "/", " & ", "'s ", "' ")
_LONGEST = 7  # Words.
_NEARBY = 100  # Characters.


def spells_out_an_acronym(doubt: Doubt, text: str, record: Record) -> bool:
    """Whether the doubted words are part of "electronic logging device" and the owner wrote ELD."""
    if not doubt.key.startswith(("*:name:", "*:certified:")):
        return False
    spelled = set(_initials_around(doubt, text))

    def has_one(passage: Passage) -> bool:
        return any(re.sub(r"\W", "", found) in spelled for found in _ACRONYM.findall(passage.text))

    return bool(spelled) and record.backs(has_one)


def _initials_around(doubt: Doubt, text: str) -> Iterator[str]:
    offset = max(doubt.start - _NEARBY, 0)
    text = text[offset : doubt.end + _NEARBY]
    words = words_of(text)
    inside = [at for at, word in enumerate(words) if doubt.start <= offset + word.start < doubt.end]
    for first in range(max(inside[0] - _LONGEST + 1, 0), inside[0] + 1) if inside else ():
        # "Chargers" may be left over from "electric vehicle chargers".
        for last in range(
            max(inside[-1] - 1, inside[0], first + 1), min(first + _LONGEST, len(words))
        ):
            run = words[first : last + 1]
            if _is_phrase(run, text):
                spellings = {_initials(run), _initials([w for w in run if _is_content(w)])}
                # Two letters match by chance, unless both stand for doubted words.
                is_doubted = first in inside and last in inside
                yield from (letters for letters in spellings if len(letters) > 2 or is_doubted)


def _is_phrase(run: list[Word], text: str) -> bool:
    gaps = (text[one.end : other.start] for one, other in pairwise(run))
    has_acronym = any(len(word.text) > 1 and word.text.isupper() for word in run)
    is_whole = _is_content(run[0]) and _is_content(run[-1])
    return is_whole and not has_acronym and all(gap in _JOINS for gap in gaps)


def _is_content(word: Word) -> bool:
    return word.base not in FUNCTION_WORDS


def _initials(words: list[Word]) -> str:
    return "".join(word.text[0] + "".join(_HUMP.findall(word.text)) for word in words).upper()
