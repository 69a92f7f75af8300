"""Dates keep the precision that they were given; anything else is a label, kept as typed."""

import datetime
import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from babel.dates import get_month_names
from pydantic import AfterValidator, Field

from resumes.document.values import clean_line

PRESENT = "present"

_PRESENT_WORDS = {PRESENT, "current", "now", "ongoing", "today"}
_MONTH_NAMES = get_month_names(locale="en")
_MONTHS = {
    name[:length].lower(): number for number, name in _MONTH_NAMES.items() for length in (3, 9)
} | {"sept": 9}
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_SPELLINGS = [
    re.compile(pattern, re.ASCII | re.IGNORECASE)
    for pattern in (
        _YEAR + r"(?:[-/.](?P<month>\d\d?)(?:[-/.](?P<day>\d\d?)(?:[T ]\d\d:[\d:.+Z-]+)?)?)?",
        r"(?P<month>\d\d?)[-/.]" + _YEAR,
        rf"(?P<month>{'|'.join(_MONTHS)})\.?,? " + _YEAR,
    )
]


class CalendarDate(NamedTuple):
    year: int
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        return "-".join(f"{part:02}" for part in self if part is not None)


def parse_date(text: str) -> CalendarDate | None:
    """The date that the text spells, or None for a label such as "Summer 2017" or "2019-20"."""
    match = next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)
    if not match:
        return None
    parts = (match["year"], match["month"], match.groupdict().get("day"))
    numbers = [_MONTHS.get(part.lower()) or int(part) for part in parts if part]
    try:
        datetime.date(*[*numbers, 1, 1][:3])
    except ValueError:
        return None
    return CalendarDate(*numbers)


@lru_cache(maxsize=4096)
def normalise_date(text: str) -> str:
    text = clean_line(text)
    if text.lower() in _PRESENT_WORDS:
        return PRESENT
    return str(parse_date(text) or text) if text else ""


def spelled_date(text: str) -> str:
    """A stored month as people type it, which reads back as the same date."""
    date = parse_date(text)
    if date and date.month and not date.day:
        return f"{_MONTH_NAMES[date.month][:3]} {date.year}"
    return text


Date = Annotated[str, Field(max_length=80), AfterValidator(normalise_date)]
