"""Acronyms and the words that they stand for, whichever of the two the owner wrote."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from agent.facts.claim import Doubt
from agent.facts.edits import Edit
from agent.facts.english import is_ordinary
from agent.facts.lexicon import word_set
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import FUNCTION_WORDS, Word, words_of

_HARMLESS = word_set("harmless")
_HUMP = re.compile(r"(?<=[a-z])[A-Z]")  # As in "ScrumMaster".
_JOINS = (" ", "-", "/", " & ", "'s ", "' ")
_LONGEST = 7  # Words.
_NEARBY = 100  # Characters.


def is_respelled(doubt: Doubt, edit: Edit, record: Record) -> bool:
    """Whether one side has "electronic logging device" and the other ELD."""
    if not doubt.key.startswith(("*:name:", "*:certified:", "*:title:")):
        return False
    doubted = edit.text[doubt.start : doubt.end]
    if doubted.removesuffix("s").isupper() and doubted.isalpha():
        # Any run of words will do only in the text replaced, where chance matches are rare.
        return any(old.abbreviates_to(doubted, anywhere=True) for old in record.replaced_by(edit))
    spelled = set(_initials_around(doubt, edit.text))
    if spelled and record.backs(lambda passage: spelled & passage.acronyms):
        return True
    if record.affirms(partial(_clips, [word.base for word in words_of(doubted)[-2:]])):
        return True
    capitals = "".join(filter(str.isupper, doubted))
    shorts = {short.lower() for short in (*spelled, capitals) if len(short) > 1}
    shorts -= _HARMLESS | FUNCTION_WORDS
    return record.affirms(lambda said: any(_types(s, said) for s in shorts if s in said.folded))


def _clips(name: list[str], said: Passage) -> bool:
    """As in "sales nav" or "workers comp"."""
    if len(name) < 2 or name[0] not in said.folded:
        return False
    ends = (second.base for first, second in pairwise(said.words) if first.base == name[0])
    return any(2 < len(end) < len(name[1]) - 2 and name[1].startswith(end) for end in ends)


def _types(short: str, said: Passage) -> bool:
    """Chat has no capitals: "add ts", "I have my cam"."""
    if is_ordinary(short):
        cue = "my "
    else:
        cue = "" if len(short) > 2 else "(?:my|add|and|know|used?|got) "
    return bool(re.search(rf"\b{cue}{re.escape(short)}s?\b", said.folded))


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
