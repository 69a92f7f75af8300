"""Text as words, folded so that spellings of one word compare equal."""

import re
import unicodedata
from functools import lru_cache

# "C++", "C#" and ".NET" keep their signs, and "Bachelor's" its apostrophe.
_WORD = re.compile(
    r"(?:(?<![\w.])\.(?=(?i:net)\b))?[^\W_]+(?:[\u0300-\u036f\u00ad][^\W_]*)*"
    r"(?:\+\+|[#+](?![^\W_])|[ ]?['’´]s\b)?|&"
)
_JOINER = re.compile(r"[^\S\n]*[-‐‑/][^\S\n]*|\.?[^\S\n]{0,3}|['’®™][^\S\n]?")
_BRITISH = re.compile(
    r"(?<=\w{3}[iy])s(?=(?:ation|ing|e|ed)s?$)|(?<=\w{3}o)u(?=r(?:al|s)?$)|(?<=\w{3}el)l(?=ing$)"
)
_SAME_WORD = {"&": "and", "licence": "license", "centre": "center", "programme": "program"}
_NOT_LETTERS = re.compile(r"[\u0300-\u036f\u00ad '’´]")


Word = re.Match[str]


def words(text: str) -> list[Word]:
    return list(_WORD.finditer(text))


def folded(text: str) -> tuple[str, ...]:
    return tuple(map(fold, _WORD.findall(text)))


@lru_cache(maxsize=32_768)
def fold(word: str) -> str:
    """Without case, accents, ligatures or British endings."""
    plain = _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", word).casefold())
    plain = _BRITISH.sub(lambda letter: "z" if letter[0] == "s" else "", plain)
    return _SAME_WORD.get(plain, plain)


def any_of(phrases: str) -> re.Pattern[str]:
    """A pattern for any of the phrases, which are set apart by commas, at the start of a word."""
    choices = "|".join(" ".join(phrase.split()) for phrase in phrases.split(","))
    return re.compile(rf"\b(?:{choices})", re.IGNORECASE)


def plural(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def continues(before: Word, word: Word) -> bool:
    """Whether the word can go on with a phrase that the one before it is part of."""
    gap = word.string[before.end() : word.start()]
    if gap == " ":
        return True
    if gap.startswith(". "):  # The stop of an initial does not end a sentence.
        return len(before[0]) == 1
    return bool(_JOINER.fullmatch(gap))
