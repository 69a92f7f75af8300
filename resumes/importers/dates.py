"""Spellings of a whole date that other programs write, beyond those that people type."""

import datetime
import re

from resumes.document.dates import normalise_date, parse_date

_TIME = re.compile(r"(?<=\d),?[T ]\d\d?:\d\d.*")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_WORD = re.compile(r"[^\s,./-]+")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")


def read_date(text: str) -> str:
    """A date if the text has one reading. 01/02/2024 has two, so it stays a label, as typed."""
    bare = _ORDINAL.sub("", _TIME.sub("", text.strip()))
    if date := parse_date(_COMPACT.sub(r"\1-\2-\3", bare)):
        return str(date)
    words = _WORD.findall(bare)
    readings = set()
    if len(words) == 3:
        first, second, year = words
        day_first = re.fullmatch(r"\d\d?\.\d\d?\.\d{4}", bare)
        orders = [(first, second)] if day_first else [(first, second), (second, first)]
        readings = {_date(day, month, year) for day, month in orders} - {""}
    elif len(words) == 2 and words[0].isalpha():
        readings = {str(parse_date(" ".join(words)) or "")} - {""}
    return readings.pop() if len(readings) == 1 else normalise_date(text)


def _date(day: str, month: str, year: str) -> str:
    start = parse_date(f"{month} {year}") or parse_date(f"{month}/{year}")
    if not start or not start.month:
        return ""
    try:
        return datetime.date(start.year, start.month, int(day)).isoformat()
    except (ValueError, OverflowError):
        return ""
