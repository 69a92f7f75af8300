"""Text as words, folded so that spellings of one word compare equal."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from agent.facts.folding import fold
from agent.facts.lexicon import table, word_set

FUNCTION_WORDS = word_set("function")
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"

_LETTERS = rf"(?:[^\W_{UNSPACED}]++|[\u0300-\u036f])+"
_WORD = re.compile(rf"[{UNSPACED}]+|{_LETTERS}(?:[&.'’]{_LETTERS})*(?:\+\+|#)?")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b[SJDM]r\.)(?<!vs\.)\s+|[\n。]\s*")
_ENDING = re.compile(
    r"(?<=\w{3})(?:at(?:ion|ing|or|ed|e)|ment|ship|ing|ion|er|or|ie|ied|ed|ly|al|e|y)?s?$"
)
_STATE = re.compile(r", ([A-Z]{2})\b")
_HYPHENATED = re.compile(r"\b(\w++)-(?=(\w+))")
_DEGREE = re.compile(r"[ABM]\.?[A-Z][A-Za-z.]{0,4}(?![a-z])")
_LEVELS = {"A": "associate", "B": "bachelor", "M": "master"}
_STEM_LENGTH = 6
_REGULAR = {form: word for word, forms in table("irregular").items() for form in forms}
_ABBREVIATIONS = table("abbreviations")
_ABBREVIATIONS |= {f"{short}s": long for short, long in _ABBREVIATIONS.items() if len(short) > 2}
_STATES = table("states")


class Word(NamedTuple):
    text: str
    base: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    return [Word(word[0], fold(word[0]), *word.span()) for word in _WORD.finditer(text)]


def word_texts(text: str) -> list[str]:
    """Several times quicker than `words_of`, for where positions do not matter."""
    return _WORD.findall(text)


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


@lru_cache(maxsize=32_768)
def stem(base: str) -> str:
    """Crude, and enough to pair "managed" with "management"."""
    root = _ENDING.sub("", _REGULAR.get(base, base), count=1)
    return (root[:-1] if len(root) > 3 and root[-1] == root[-2] else root)[:_STEM_LENGTH]


def stems_of(words: Iterable[Word]) -> set[str]:
    return {stem(word.base) for word in words if word.base not in FUNCTION_WORDS}


def singular(base: str) -> str:
    return base[:-1] if len(base) > 3 and base[-1] == "s" and base[-2] != "s" else base


def spelled_out(word: Word, text: str) -> list[str]:
    """The words that an abbreviation stands for, if it is one."""
    if word.text in _STATES and text.endswith(", ", 0, word.start):
        return _STATES[word.text]
    return _ABBREVIATIONS.get(word.base, [])


def bases_of(text: str) -> set[str]:
    """Its words in the singular, also with abbreviations spelled out and hyphens closed up."""
    bases = set(map(fold, word_texts(text)))
    bases.update(*[_ABBREVIATIONS[base] for base in bases & _ABBREVIATIONS.keys()])
    bases.update(*[_STATES.get(code, ()) for code in _STATE.findall(text)])
    if "-" in text:
        bases.update(fold(first + second) for first, second in _HYPHENATED.findall(text))
    return set(map(singular, bases))


def degree_level(title: str) -> str:
    """No list has every abbreviation, but the first letter of "M.Arch" or "AAS" tells."""
    return _LEVELS[title[0]] if _DEGREE.match(title) else ""


def initials(words: Iterable[Word]) -> str:
    return "".join(word.base[:1] for word in words if word.base not in FUNCTION_WORDS)


def is_short_for(short: str, long: str) -> bool:
    """Of stems: "sub" for subscribers, "pt" for patients."""
    return len(short) <= 4 and bool(re.match(".*".join(map(re.escape, short[:3])), long))


def is_typo_of(one: str, other: str) -> bool:
    """One letter added, dropped or changed, or two swapped, in a word long enough to tell."""
    if min(len(one), len(other)) < 6 or one[0] != other[0] or not (one + other).isalpha():
        return False
    at = next(
        (at for at, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1), -1
    )
    if at < 0:
        return abs(len(one) - len(other)) <= 1
    a, b = one[at:], other[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
