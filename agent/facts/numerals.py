"""Finding numbers in text, in digits or in words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agent.facts.folding import fold
from agent.facts.lexicon import table

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = {word: value for value, word in enumerate(_SMALL.split())}
ENGLISH |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_FOREIGN = {
    code: dict(zip(words, [*range(2, 13), 20, 30, 40, 50, 100], strict=True))
    for code, words in table("numerals").items()
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
SCALES |= {"trillion": 1e12, "lakh": 1e5, "crore": 1e7, "grand": 1e3}
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "mil": 1e6, "b": 1e9, "bn": 1e9}
_SHORT_SCALES |= {"mio": 1e6, "mrd": 1e9, "tsd": 1e3, "млн": 1e6, "млрд": 1e9, "тыс": 1e3}
_SHORT_SCALES |= dict.fromkeys(["millionen", "millones", "millón", "milhões", "milioni"], 1e6)
_SHORT_SCALES |= {"miljoen": 1e6, "千": 1e3, "万": 1e4, "萬": 1e4, "亿": 1e8, "億": 1e8}

_ANY_SCALE = "|".join(sorted(SCALES | _SHORT_SCALES, key=len, reverse=True))
_DIGITS = re.compile(
    r"(?:(?<=FY)|(?<![A-Za-z\d]))(?<![A-Za-z\d][.,])"
    r"(?P<digits>\d{1,3}(?:[ \u00a0\u202f'’]\d{3})+(?![\d,])"
    r"|\d{1,15}(?:[.,]\d{1,9}){0,5}|(?<![^ (±])\.\d{1,9})(?!\d)"
    rf"(?:\+?[ -]{{0,3}}(?P<scale>{_ANY_SCALE})s?(?![A-Za-z&]|-(?!a-|[a-z]{{3}})[a-z]{{0,2}}\b))?",
    re.IGNORECASE,
)
_PART = "|".join(sorted(ENGLISH | SCALES, key=len, reverse=True)).replace("|grand", "")
_WORDS = re.compile(
    rf"\b(?:(?:half an?|a quarter(?: of a)?|an?)[ -](?={'|'.join(SCALES)}))?(?:{_PART})"
    rf"(?:(?:[ -]|(?<=hundred) and )(?:{_PART}))*\b(?: and a half(?: million| billion)?)?",
    re.IGNORECASE,
)
_PER = ("pour ", " per ")  # As in "pour cent".
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?)")
_GROUPED_ABROAD = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")


class Numeral(NamedTuple):
    value: float
    step: float  # What its last digit is worth: "1.2M" is exact to 100,000.
    start: int
    end: int


def numerals_in(text: str, language: str) -> list[Numeral]:
    found = list(_in_digits(text))
    covered = {*range(numeral.start, numeral.end) for numeral in found}
    found += [numeral for numeral in _in_words(text, language) if numeral.start not in covered]
    return sorted(found, key=lambda numeral: numeral.start)


def _in_digits(text: str) -> Iterator[Numeral]:
    for match in _DIGITS.finditer(text):
        digits = re.sub(r"[^\d.,]", "", match["digits"])
        if _GROUPED.fullmatch(digits):
            digits = digits.replace(",", "")
        elif _GROUPED_ABROAD.fullmatch(digits) and not text.startswith("%", match.end()):
            digits = digits.replace(".", "")
        whole, decimals, *_ = [*digits.replace(",", ".").split("."), ""]
        scale = (SCALES | _SHORT_SCALES).get((match["scale"] or "").lower(), 1)
        value = float(f"{whole}.{decimals}") * scale
        yield Numeral(value, scale / 10 ** len(decimals), *match.span())


def _in_words(text: str, language: str) -> Iterator[Numeral]:
    for match in _WORDS.finditer(text):
        yield Numeral(_value_of(match[0].lower()), 1, *match.span())
    if foreign := _FOREIGN.get(language):
        for word in re.finditer(r"\w+", text):
            value = foreign.get(fold(word[0]))
            if value and word[0].lower() not in ENGLISH and text[: word.start()][-5:] not in _PER:
                yield Numeral(value, 1, *word.span())


def _value_of(phrase: str) -> float:
    total = current = 0.0
    for word in re.split(r"[ -]", phrase):
        if word in SCALES:
            current = (current or 1) * SCALES[word]
            if SCALES[word] >= 1000:
                total, current = total + current, 0
        else:
            current += ENGLISH.get(word) or {"half": 0.5, "quarter": 0.25}.get(word, 0)
    return total + current
