"""Dates that run backwards, or are not written alike."""

import re
from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.checks.phrasing import entry_name
from resumes.checks.printed import stored_entries
from resumes.document import Document, Entry
from resumes.document.dates import PRESENT, parse_date
from resumes.document.outline import Outline
from resumes.operations.entries import SetEntry
from resumes.operations.layout import SetStructure

# "03/19" or "Mar '19", unlike "Summer 2017" or "2019-20", which say what a date cannot.
_SHORTHAND = re.compile(r"\d\d?[/.]\d\d(?:[/.]\d{2,4})?|[^\W\d]{3,9}\.? ?['’-]?\d\d")


def reversed_dates(document: Document, printed: Outline) -> Iterator[Finding]:
    stored = stored_entries(document)
    for section in printed.sections:
        siblings = [stored[entry.id] for entry in section.entries]
        for shown, entry in zip(section.entries, siblings, strict=True):
            if not _is_later(entry.start, entry.end):
                continue
            message = f"{entry_name(shown)} ends before it starts ({shown.dates})."
            finding = Finding("reversed-dates", message, f"{entry.id}.start", "problem")
            # If swapping would overlap another entry, a mistyped year is the likelier cause.
            if entry.start == PRESENT or not any(_overlaps_swapped(entry, o) for o in siblings):
                swap = SetEntry(id=entry.id, start=entry.end, end=entry.start)
                finding = finding._replace(fix=swap)
            yield finding


def mixed_dates(document: Document, printed: Outline) -> Iterator[Finding]:
    """Only jobs are compared: it is usual to give a degree or an award by its year alone."""
    stored = stored_entries(document)
    for section in printed.sections:
        dates = {
            f"{entry.id}.{field}": getattr(stored[entry.id], field)
            for entry in section.entries
            for field in ("start", "end")
        }
        parsed = {target: date for target, text in dates.items() if (date := parse_date(text))}
        shorthand = [target for target, text in dates.items() if _SHORTHAND.fullmatch(text)]
        if parsed and shorthand:
            text = dates[shorthand[0]]
            message = f"“{text}” is written differently from the other dates."
            request = f"Write the date “{text}” like the others. Ask me if it is unclear."
            yield Finding("mixed-dates", message, shorthand[0], "advice", request=request)
        years = [target for target, date in parsed.items() if date.month is None]
        shows_months = document.layout.structure.date_format != "year"
        if section.kind == "experience" and shows_months and 0 < len(years) < len(parsed):
            message = (
                f"Some jobs are dated to the month, but “{dates[years[0]]}” has none. "
                "Add the missing months, or show only years."
            )
            fix = SetStructure(date_format="year")
            yield Finding("mixed-dates", message, years[0], "advice", fix)


def _is_later(one: str, other: str) -> bool:
    first, second = parse_date(one), parse_date(other)
    if not (first and second):
        return one == PRESENT and second is not None
    if first.month and second.month:
        return (first.year, first.month) > (second.year, second.month)
    return first.year > second.year


def _overlaps_swapped(entry: Entry, other: Entry) -> bool:
    return (
        other is not entry
        and _is_later(entry.start, other.start)
        and _is_later(other.end, entry.end)
    )
