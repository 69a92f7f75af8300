"""Text as words, folded so that spellings of one word compare equal."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# "C++", "C#" and ".NET" keep their signs, and "Bachelor's" its apostrophe.
_WORD = re.compile(
    r"(?:(?<![\w.])\.(?=(?i:net)\b))?[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad])*"
    r"(?:\+\+|[#+](?![^\W_])|[ ]?['’´]s\b)?|&"
)
_JOINER = re.compile(r"[^\S\n]*[-‐‑/][^\S\n]*|\.?[^\S\n]{0,3}|['’®™][^\S\n]?")
_BRITISH = re.compile(
    r"(?<=\w{3}[iy])s(?=(?:ation|ing|e|ed)s?$)|(?<=\w{3}o)u(?=r(?:al|s)?$)|(?<=\w{3}el)l(?=ing$)"
)
_SAME_WORD = {"&": "and", "licence": "license", "centre": "center", "programme": "program"}
_NOT_LETTERS = re.compile(r"[\u0300-\u036f\u00ad '’´]")


class Word(NamedTuple):
    text: str
    folded: str
    start: int
    end: int
    joined: bool  # Whether it can continue a phrase that the word before it is part of.


@lru_cache(maxsize=8)  # Terms and phrases are looked for in one sentence, one after the other.
def words(text: str) -> tuple[Word, ...]:
    found: list[Word] = []
    for word in _WORD.finditer(text):
        joined = bool(found) and _joins(found[-1], text[found[-1].end : word.start()])
        found.append(Word(word[0], fold(word[0]), word.start(), word.end(), joined))
    return tuple(found)


def folded(text: str) -> tuple[str, ...]:
    return tuple(map(fold, _WORD.findall(text)))


@lru_cache(maxsize=32_768)
def fold(word: str) -> str:
    """Without case, accents, ligatures or British endings."""
    plain = _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", word).casefold())
    plain = _BRITISH.sub(lambda letter: "z" if letter[0] == "s" else "", plain)
    return _SAME_WORD.get(plain, plain)


def plural(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def _joins(before: Word, gap: str) -> bool:
    if gap == " ":
        return True
    if gap.startswith(". "):  # The stop of an initial does not end a sentence.
        return len(before.text) == 1
    return bool(_JOINER.fullmatch(gap))
