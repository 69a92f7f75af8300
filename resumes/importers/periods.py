"""Find a date, or a range of dates, in a line of any of the languages that Rezzy knows."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from babel.dates import get_month_names

from resumes.document.dates import PRESENT
from resumes.document.languages import LANGUAGES
from resumes.importers.vocabulary import WORDS, fold


class Period(NamedTuple):
    start: str
    end: str
    at: int
    to: int


# Words are first masked, letter for letter, so that one short pattern serves every language.
_MONTH, _SEASON, _NOW, _UNTIL, _SINCE, _BLANK = "\ue000\ue001\ue002\ue003\ue004\ue005"
_WORD = re.compile(r"(?:[^\W\d_]|[\u0900-\u097f\u0e00-\u0e7f])+(?:['’][^\W\d_]+)?")
_YEAR = r"(?:19|20)(?:\d\d|[Xx]{2})"
# A template's date that nobody filled in. "Employee of the Month 2019" has a real year.
_BLANK_YEAR = r"(?:19|20)(?:\dx|xx|yy)|yyyy|jjjj|aaaa"
_BLANK_DATE = re.compile(
    r"\b(?<!of the )(?<!\d-(?=month year))"
    r"(?:month|mon|mmm|mm|monat|mois|mes|mês|mese|xx(?=/))(?:[.,]? |[/.-])"
    rf"(?:{_BLANK_YEAR}|xxxx|yy|year(?![- ]end)|jahr|année|año|ano|anno)\b"
    r"|\b(?:yyyy|20yy|20\dx)\b(?!-mm)",
    re.IGNORECASE,
)
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_NAMED = rf"[{_MONTH}{_SEASON}]+\.?"
_DATE = (
    rf"(?:(?:{_NAMED},? |\d\d?/)?{_BLANK}+"
    rf"|{_YEAR} ?[年년](?: ?\d\d? ?[月월](?: ?\d\d? ?[日일])?)?"
    rf"|(?:{_DAY} )?{_NAMED}(?: {_DAY})?(?:,? ?| del? |[/-]){_YEAR}(?: ?[гр]\.)?"
    rf"|{_NAMED}(?: ?['’‘]|-)\d\d"
    rf"|(?:\d\d?[./-])?(?:0?[1-9]|1[0-2]|(?<=\d[/-])[1-3]\d)(?: ?/ ?|[.-]){_YEAR}"
    rf"|{_YEAR}[./-](?:0[1-9]|1[0-2]|[1-9])(?:[./-]\d\d)?(?![\d/])"
    rf"|{_YEAR}\.? {_MONTH}+\.?(?![{_MONTH}.]*,? ?\d)"
    rf"|{_YEAR})(?!\d)"
)
_SHORT = rf"(?:(?:0?[1-9]|1[0-2])/|{_NAMED} )\d\d(?![\d/])"
_DASH = rf"(?: ?(?:[-–—−‑‒―~～→至到]+|{_UNTIL}+) ?)"
_PERIOD = re.compile(
    rf"(?<![\dA-Za-z$€£#/.])(?P<since>{_SINCE}+ )?(?:"
    rf"(?P<start>{_DATE}|{_SHORT}|{_NAMED}|(?:0[1-9]|1[0-2])(?={_DASH}\d\d[./]))"
    rf"(?:{_DASH}{{1,2}}|\s?(?={_NOW}))(?P<end>{_DATE}|{_SHORT}|{_NOW}+|(?:(?<=\d–)\d\d|(?<=\d{{4}}-)(?:1[3-9]|[2-9]\d))(?![\d/.-]))"
    rf"|(?P<lone>{_DATE})(?P<open> ?[-–—]$)?)(?![\dA-Za-z%+])"
)
_HINT = re.compile(rf"{_YEAR}|{_BLANK}|['’‘/-]\d\d\b|\b\d\d ?[-–]")
_NUMBERS = re.compile(r"\d+")
_YEAR_AND_MONTH = re.compile(r"\d{4}-\d\d")


@lru_cache(maxsize=4096)
def find_period(text: str) -> Period | None:
    """The first range in the text, or else its last lone date."""
    masked = _BLANK_DATE.sub(lambda blank: _BLANK * len(blank[0]), text)
    if not _HINT.search(masked):
        return None
    masked = _phrases().sub(lambda phrase: _NOW * len(phrase[0]), masked)
    masked = _WORD.sub(
        lambda word: _masks().get(fold(word[0]), "") * len(word[0]) or word[0], masked
    )
    matches = [match for match in _PERIOD.finditer(masked) if _HINT.search(match[0])]
    if not matches:
        return None
    match = next((match for match in matches if match["end"]), matches[-1])
    if match["lone"]:
        ongoing = match["open"] or (match["since"] and not text.startswith(("From", "from")))
        return Period(
            _date(text[slice(*match.span("lone"))]), PRESENT * bool(ongoing), *match.span()
        )
    start, end = (text[slice(*match.span(part))] for part in ("start", "end"))
    if _NOW in match["end"]:
        return Period(_date(start), PRESENT, *match.span())
    return Period(*_completed(start, end), *match.span())


def _completed(start: str, end: str) -> tuple[str, str]:
    """One end may leave its century, or its year, to the other."""
    if end.isdigit() and len(end) == 2 and (year := re.search(r"\d{4}", _date(start))):
        first = int(year[0])
        return _date(start), str(first + (int(end) - first) % 100)  # 1998–02
    year = re.search(_YEAR, end)
    if not year or re.search(r"\d{3}|\d[Xx]|\D\d\d", start) or _BLANK_DATE.search(start):
        return _date(start), _date(end)
    began, ended = _date(start + ("/" if start.isdigit() else " ") + year[0]), _date(end)
    if _YEAR_AND_MONTH.fullmatch(began) and _YEAR_AND_MONTH.fullmatch(ended) and began > ended:
        began = f"{int(began[:4]) - 1}{began[4:]}"  # Nov – Feb 2020
    return began, ended


def is_date_word(word: str) -> bool:
    """A month, a year, or what goes between two dates."""
    return fold(word).rstrip(".") in _masks() or bool(
        re.fullmatch(r"[-–—]|\S*(?:19|20)\d\d\S*", word)
    )


def read_period(text: str) -> tuple[str, str]:
    """The start and end of a field that holds only dates. Anything else is a label, as typed."""
    text = " ".join(text.split())
    period = find_period(text)
    if period and not any(map(str.isalnum, text[: period.at] + text[period.to :])):
        return period.start, period.end
    return text, ""


def _date(text: str) -> str:
    """As the document stores it. A day's place among numbers is for `dates.py` to settle."""
    numbers = _NUMBERS.findall(text)
    words = [fold(word) for word in _WORD.findall(text)]
    month = next((_months()[word] for word in words if word in _months()), 0)
    if "xx" in words or any(_masks().get(word) == _SEASON for word in words):
        return text
    if not numbers or _BLANK_DATE.search(text) or (len(numbers) == 3 and len(numbers[0]) < 4):
        return text
    year = max(reversed(numbers), key=len)
    numbers.remove(year)
    if len(year) == 2:
        year = ("20" if year < "50" else "19") + year
    rest = [month] if month else [int(number) for number in numbers[:1]]
    return "-".join([year, *(f"{number:02}" for number in rest)])


@cache
def _months() -> dict[str, int]:
    found = {"sept": 9, "mrz": 3, "janner": 1, "fev": 2, "avr": 4, "setiembre": 9}
    for language in [code for code in LANGUAGES if code[:2] not in ("zh", "ja", "ko", "vi")]:
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, language).items():
                    if len(word := fold(name).rstrip(".")) >= 3:
                        found.setdefault(word, number)
    return found


@cache
def _masks() -> dict[str, str]:
    kinds = {_SEASON: "seasons", _UNTIL: "until", _SINCE: "since"}
    masks = {word: mask for mask, kind in kinds.items() for word in WORDS[kind]}
    return masks | dict.fromkeys(_months(), _MONTH)


@cache
def _phrases() -> re.Pattern[str]:
    """Ways to say "to this day"."""
    phrases = {language.present for language in LANGUAGES.values()} | WORDS["present"]
    longest_first = sorted(phrases, key=len, reverse=True)
    either = "|".join(re.escape(phrase).replace("'", "['’]") for phrase in longest_first)
    return re.compile(rf"(?<![a-z])(?:{either})(?![a-z])", re.IGNORECASE)
