"""Titles that a summary, headline or letter gives its owner: "Senior engineer with…"."""

import re
from collections.abc import Iterator
from functools import partial

from agent.facts.claim import Doubt
from agent.facts.edits import Edit
from agent.facts.lexicon import families, word_set
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.skills import is_described
from agent.facts.words import FUNCTION_WORDS, Word, singular, spelled_out, words_of

_POSTS, _RANKS, _LESSER, _FLOURISH = map(word_set, ("posts", "ranks", "lesser", "flourish"))
_ALWAYS_RANKS = ("senior", "principal", "chief", "vp", "ceo", "cto", "cfo", "coo")
_SAME_POST = {word: set(group) for group in families("posts") for word in group}
_INTRODUCTION = (
    r"(?<!such )(?<!well )(?<!grow )(?<!develop )"
    r"\b(?:as|am|['’]m|was|became|promoted to|former|formerly) +(?:an? +|the +)?"
)
_PHRASE = (
    r"((?:(?!\b(?:with|who|that|at|for|in|to|on|by|I|my|the|across)\b|\w+ing +(?:an?|the)\b)"
    r"[^.;:|·•\n]){1,70})"
)
_OPENING_POST = rf"^(?=(?:(?:{'|'.join(_RANKS)}) )?(?:{'|'.join(_POSTS)}) (?:for|at|to|in) )"
_IN_A_BULLET = re.compile(rf"(?:{_OPENING_POST}|{_INTRODUCTION}){_PHRASE}", re.IGNORECASE)
_STANDS_IN = re.compile(
    r"\b(?:(?:fill|st[ae]\w+)\w* in|cover\w*|deputi[sz]\w+) (?:for|as)\b", re.IGNORECASE
)
_NO_VERB = rf"(?:{'|'.join(_FLOURISH | _RANKS | _POSTS)})\b(?! (?:an?|the|of)\b)"
_BULLET_OPENING = re.compile(r"^(?!\w+ed |Assist|Help|Support)\w+(?: (?!an? |the )\w+){0,2}")
_IN_A_SUMMARY = re.compile(
    rf"(?:^ *(?:an? +)?|[|·•] *|\. +(?={_NO_VERB})|{_INTRODUCTION}){_PHRASE}",
    re.IGNORECASE,
)


def title_doubts(text: str, edit: Edit, record: Record) -> Iterator[Doubt]:
    for phrase in (_IN_A_SUMMARY if edit.id == "profile" else _IN_A_BULLET).finditer(text):
        words = words_of(phrase[1])
        posts = [at for at, word in enumerate(words) if word.base in _POSTS]
        for at, word in enumerate(words):
            is_rank = word.base in _RANKS and any(0 < post - at <= 3 for post in posts)
            if word.base == "lead" and phrase[1][word.end :].lower().startswith(" gen"):
                continue
            if at in posts or is_rank or (word.base in _ALWAYS_RANKS and at <= 1):
                lesser = any(other.base in _LESSER for other in words[max(at - 2, 0) : at + 2])
                lesser = lesser or bool(_STANDS_IN.search(text))
                aspires = any(other.base in ("aspiring", "future") for other in words[:at])
                backed = aspires or record.backs(partial(_holds, word, lesser))
            elif edit.field == "headline" and at + 1 in posts:
                plain = word.base in _FLOURISH or word.base in FUNCTION_WORDS
                backed = plain or is_described(word.text, record, listed=False)
            else:
                continue
            if not backed:
                start = phrase.start(1)
                reason = "You have not said that you held this title."
                yield Doubt(start + word.start, start + word.end, reason, f"*:title:{word.base}")


def _holds(title: Word, as_a_lesser: bool, passage: Passage) -> bool:
    names = _SAME_POST.get(title.base, {title.base})
    if title.base in ("lead", "head") and "led" in passage.bases:
        return True
    if passage.bases.isdisjoint(map(singular, names)):
        return False
    if passage.field == "text" or (passage.field == "summary" and passage.entry):
        # A bullet names other people's titles too.
        if as_a_lesser and _STANDS_IN.search(passage.text):
            return True
        phrases = _IN_A_BULLET.findall(passage.text) + _BULLET_OPENING.findall(passage.text)
        return any(singular(w.base) in names for phrase in phrases for w in words_of(phrase))
    words = passage.words
    for at, word in enumerate(words):
        if names.intersection([word.base, *spelled_out(word, passage.text)]):
            beside = {other.base for other in words[max(at - 2, 0) : at + 2]} - {word.base}
            # An assistant manager is not a manager, though a junior engineer is an engineer.
            if as_a_lesser or not beside & (_LESSER - {"junior", "associate"}):
                return passage.field not in ("organization", "location")
    return False
