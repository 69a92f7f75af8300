"""Spellings of a whole date that other programs write, beyond those that people type."""

import datetime
import re

from resumes.document import Entry
from resumes.document.dates import parse_date

_TIME = re.compile(r"(?<=\d),?[T ]\d\d?:\d\d.*")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_WORD = re.compile(r"[^\s,./-]+")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
_DOTTED = re.compile(r"\d\d?\.\d\d?\.\d{4}")


def read_dates(entries: list[Entry]) -> None:
    """01/02/2024 stays a label, as typed, unless the file's other dates show how to read it."""
    readings = {text: _readings(text) for entry in entries for text in (entry.start, entry.end)}
    shown = {*found for found in readings.values() if len(found) == 1}
    shown.discard("plain")
    dates = {}
    for text, found in readings.items():
        if len(set(found.values())) == 1:
            dates[text] = found.popitem()[1]
        elif found and len(shown) == 1:
            dates[text] = found[min(shown)]
    for entry in entries:
        entry.start = dates.get(entry.start, entry.start)
        entry.end = dates.get(entry.end, entry.end)


def _readings(text: str) -> dict[str, str]:
    """Each date that the text can mean, by the order of its numbers."""
    bare = _ORDINAL.sub("", _TIME.sub("", text))
    words = _WORD.findall(bare)
    if date := parse_date(_COMPACT.sub(r"\1-\2-\3", bare)) or parse_date(" ".join(words)):
        return {"plain": str(date)}
    if len(words) != 3:
        return {}
    first, second, year = words
    day_first, month_first = _date(first, second, year), _date(second, first, year)
    if (first + second).isdigit() and not _DOTTED.fullmatch(bare):
        found = {"day first": day_first, "month first": month_first}
    else:
        found = {"plain": day_first or month_first}
    return {order: date for order, date in found.items() if date}


def _date(day: str, month: str, year: str) -> str:
    start = parse_date(f"{month} {year}") or parse_date(f"{month}/{year}")
    if not start or not start.month:
        return ""
    try:
        return datetime.date(start.year, start.month, int(day)).isoformat()
    except ValueError, OverflowError:
        return ""
