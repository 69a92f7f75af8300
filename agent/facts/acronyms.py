"""Short forms and the words that they stand for, whichever of the two the owner wrote."""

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
from jobs.terms import mentions

_NO_NAMES = word_set("harmless") | FUNCTION_WORDS
_ACRONYM = re.compile(r"([A-Z][A-Z2]{0,5}[A-Z])s?")
_HUMP = re.compile(r"(?<=[a-z])[A-Z]")  # As in "ScrumMaster".
_JOINS = (" ", "-", "/", ", ", " & ", "'s ", "' ")
_LONGEST = 7  # Words.
_NEARBY = 100  # Characters.


def is_respelled(doubt: Doubt, edit: Edit, record: Record) -> bool:
    """Whether one side has "electronic logging device" and the other ELD.

    Loose spellings would match by chance in a whole resume, so they count only in the old text.
    """
    if not doubt.key.startswith(("*:name:", "*:certified:", "*:title:")):
        return False
    doubted, old = edit.text[doubt.start : doubt.end], record.replaced_by(edit)
    if acronym := _ACRONYM.fullmatch(doubted):
        letters = acronym[1].replace("2", "T")  # "E2E"
        runs = (*_runs(p.text, letters[0]) for p in old if p.field != "keywords")
        return any(letters in _spellings(run, loosely=True) for run in runs)
    loose = set(_spellings_around(doubt, edit.text, loosely=True))
    if any(loose & passage.acronyms for passage in old if passage.field != "keywords"):
        return True
    spelled = set(_spellings_around(doubt, edit.text, loosely=False))
    if spelled and record.backs(lambda passage: spelled & passage.acronyms):
        return True
    shorts = {short.lower() for short in spelled} - _NO_NAMES
    name = [word.base for word in words_of(doubted)]
    types = partial(_types, shorts, is_a_name=not doubted.islower())
    return record.affirms(types) or record.affirms(partial(_clips, name[-2:]))


def _types(shorts: set[str], said: Passage, *, is_a_name: bool) -> bool:
    """Chat has no capitals, so what could be chance needs a cue: "add ts", "I have my cam"."""

    def has(short: str) -> bool:
        listed = "(?:my|add|and|know|used?|got) " if is_a_name and len(short) == 2 else ""
        cue = "my " if is_ordinary(short) else listed
        return bool(re.search(rf"\b{cue}{re.escape(short)}s?\b", said.folded))

    return any(has(short) for short in shorts if short in said.folded)


def _clips(name: list[str], said: Passage) -> bool:
    """As in "sales nav" or "workers comp"."""
    if len(name) < 2 or name[0] not in said.folded:
        return False
    ends = (second.base for first, second in pairwise(said.words) if first.base == name[0])
    return any(2 < len(end) < len(name[1]) - 2 and name[1].startswith(end) for end in ends)


def _spellings_around(doubt: Doubt, text: str, *, loosely: bool) -> Iterator[str]:
    doubted = text[doubt.start : doubt.end]
    # A tool's name is whole, and never part of a longer one.
    is_a_tool = not doubted.islower() and any(term.kind == "tool" for term in mentions(doubted))
    reach = 0 if is_a_tool else _NEARBY
    offset = max(doubt.start - reach, 0)
    text = text[offset : min(doubt.end, doubt.start + _NEARBY) + reach]
    inside = [word for word in words_of(text) if doubt.start <= offset + word.start < doubt.end]
    for run in _runs(text) if inside else ():
        # "Chargers" may be left over from "electric vehicle chargers".
        covers = {inside[0], *inside[:-1]} <= set(run)
        if covers and (loosely or "," not in text[run[0].start : run[-1].end]):
            # Two letters match by chance, unless both stand for doubted words.
            least = 2 if set(run) <= set(inside) else 3
            yield from (s for s in _spellings(run, loosely=loosely) if len(s) >= least)


def _runs(text: str, initial: str = "") -> Iterator[list[Word]]:
    """The stretches of words that an acronym could be made from."""
    words = words_of(text)
    for at, first in enumerate(words):
        if not (_is_content(first) and first.text.upper().startswith(initial)):
            continue
        run: list[Word] = []
        for word in words[at : at + _LONGEST]:
            is_acronym = len(word.text) > 1 and word.text.isupper()
            if is_acronym or (run and text[run[-1].end : word.start] not in _JOINS):
                break
            run = [*run, word]
            if _is_content(word):
                yield run


def _spellings(run: list[Word], *, loosely: bool = False) -> set[str]:
    """`loosely` lets a long word give two letters, as "rooftop" does in RTU."""
    content = [word for word in run if _is_content(word)]
    found = {_initials(run), _initials(content)}
    for at, word in enumerate(content, 1) if loosely and len(content) > 1 else ():
        inner = word.base[3:-2].upper() if len(word.base) > 6 else ""
        found |= {_initials(content[:at]) + letter + _initials(content[at:]) for letter in inner}
    return found


def _is_content(word: Word) -> bool:
    return word.base not in FUNCTION_WORDS


def _initials(words: list[Word]) -> str:
    return "".join(word.text[0] + "".join(_HUMP.findall(word.text)) for word in words).upper()
