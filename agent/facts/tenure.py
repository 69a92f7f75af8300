"""Figures that follow from the entries' dates: years of experience, and years by name."""

import datetime
import re
from collections.abc import Iterable

from agent.facts.dates import entry_dates, was_said
from agent.facts.edits import Edit
from agent.facts.folding import fold
from agent.facts.quantity import YEAR, YEARS, Quantity
from agent.facts.record import Record, short_name
from resumes.document import Entry
from resumes.document.dates import PRESENT, parse_date

_AT_AN_EMPLOYER = re.compile(r"(?: of \w+| working)? (?:at|with) (?:[Tt]he )?([A-Z][\w'’.]*)")
_AND_ANOTHER = re.compile(r"[^.;]{0,40}\band (?:at |[Tt]he )?[A-Z]")


def follows_from_dates(claim: Quantity, edit: Edit, record: Record) -> bool:
    if not claim.unit and claim.value > 1900:
        dated = any(f"{claim.value:g}" in date.text for date in entry_dates(edit.entry, record))
        is_a_year = claim.value in YEARS and not claim.nouns
        return dated or (is_a_year and was_said(int(claim.value), edit.entry, record))
    if claim.unit != "time" or claim.seconds < YEAR / 12 or claim.per:
        return False
    years, today, jobs = claim.size / YEAR, record.evidence.today, record.of_kind("experience")
    if edit.entry is None:
        # Less than the whole career is time spent in one part of it.
        slack = 1 if claim.bound == "about" else 0.1 if claim.bound == "over" else 0.5
        in_months = claim.seconds < YEAR
        return not in_months and years <= _years(_meant(claim, edit, jobs), today) + slack
    # A bullet that gave a length of time was not speaking of the job's.
    old = (*passage.quantities for passage in record.replaced_by(edit))
    if any(known.stated and known.seconds == claim.seconds for known in old):
        return False
    stored = [record.entries[edit.entry.id]] if edit.entry.id in record.entries else []
    at_employer = [job for job in jobs if job.organization == edit.entry.organization]
    margin = claim.seconds / YEAR
    spans = (_years(entries, today) for entries in (stored, at_employer))
    return any(span and -margin / 2 <= span - years <= margin * 1.01 for span in spans)


def _meant(claim: Quantity, edit: Edit, jobs: list[Entry]) -> list[Entry]:
    """ "Seven years at Acme" counts only the jobs there."""
    employer = _AT_AN_EMPLOYER.match(edit.text, claim.end)
    if not employer or _AND_ANOTHER.match(edit.text, employer.end()):
        return jobs
    return [job for job in jobs if short_name(job) == fold(employer[1])] or jobs


def _years(entries: Iterable[Entry], today: datetime.date) -> float:
    """Time in two jobs at once counts once. A bare year is taken at its middle."""
    months: set[int] = set()
    for entry in entries:
        start = parse_date(entry.start)
        end = today if entry.end == PRESENT else parse_date(entry.end)
        if start and end:
            first, last = (12 * date.year + (date.month or 6) for date in (start, end))
            months.update(range(first, last + 1))
    return len(months) / 12
