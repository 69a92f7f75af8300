"""Dates: in an entry's own fields, in prose, and as the years of experience that they add up to."""

import datetime
import re
from collections.abc import Iterator

from babel.dates import get_month_names

from agent.facts.claim import Doubt
from agent.facts.edits import Edit
from agent.facts.folding import fold
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import words_of
from resumes.document import Entry
from resumes.document.dates import PRESENT, parse_date

_MONTHS = {
    fold(name): number
    for language in ("nl", "it", "pt", "es", "fr", "de", "en")
    for number, name in get_month_names(locale=language).items()
}
_MONTHS |= {name[:3].lower(): number for number, name in get_month_names(locale="en").items()}
_MONTHS |= {"sept": 9}
_YEAR = re.compile(
    r"(?<!\d)((?:19|20)\d\d)(?!\d)|(?:['’]|\b[Qq]\d |\b\d\d?/|(?<=\d{4})[-–](?!0|1[012]))(\d\d)\b"
)
_NUMERIC_MONTH = re.compile(r"\b(\d\d?)[/.-](?:\d{4}|\d\d)\b|\d{4}[/.年-](\d\d?)(?!\d)")
_MONTH_AND_YEAR = re.compile(r"\b([^\W\d]{3,10})\.?,? (?:of )?((?:19|20)\d\d)\b")
_ONGOING = re.compile(
    r"\b(?:still|current\w*|now|present|since|ongoing|today|started|joined|promoted|new (?:job|role"
    r"|position)"
    r"|i work|i['’]?m (?:an?|at|working)|seit|depuis|desde)\b",
    re.IGNORECASE,
)
_NEW_JOB = re.compile(
    r"\b(?:promot\w+|started|joined|became|made me|(?:moved|bumped|stepped)(?: me)? (?:up|to|into)"
    r"|switched|transferred|took over|new (?:job|role|position|title))\b",
    re.IGNORECASE,
)
_REASON = "You have not given this date."


def date_field_doubts(edit: Edit, record: Record) -> Iterator[Doubt]:
    stored = record.entries.get(edit.id)
    old = getattr(stored, edit.field, "")
    if edit.entry and stored and {edit.entry.start, edit.entry.end} == {stored.start, stored.end}:
        return
    own = [Passage(old), *record.around(edit)]
    if edit.text == PRESENT:
        backed = old == PRESENT or record.affirms(lambda p: _ONGOING.search(p.text), edit.entry)
    else:
        wanted = _parts(edit.text, record.evidence.today)
        written = any(_parts(passage.text, record.evidence.today) >= wanted for passage in own)
        # "It was March, not May" changes the month and leaves the year.
        changed = wanted - _parts(old, record.evidence.today)
        backed = written or all(was_said(part, edit.entry, record) for part in changed)
    if not (backed or _marks_a_change_of_job(edit, record)):
        yield Doubt(0, len(edit.text), _REASON, f"{edit.scope}:{edit.field}:{edit.text}")


def _marks_a_change_of_job(edit: Edit, record: Record) -> bool:
    """ "I was promoted in March" starts one job then, and ends another then or in February."""
    date, today = parse_date(edit.text), record.evidence.today
    if not (date and date.month):
        return False
    month = 12 * date.year + date.month
    months = {month, month + 1} if edit.field == "end" else {month}

    def gives_it(said: Passage) -> bool:
        parts = _parts(said.text, today) if _NEW_JOB.search(said.text) else set()
        years = [part for part in parts if part > 12]
        return any(
            12 * year + named in months
            for named in parts.difference(years)
            for year in years or [today.year - (named > today.month)]
        )

    # The end of one job is told by the start of another, which the owner may name.
    return record.affirms(gives_it, None if edit.field == "end" else edit.entry)


def month_doubts(text: str, edit: Edit, record: Record) -> Iterator[Doubt]:
    """For "March 2021" in prose. A year alone is judged as a number."""
    today = record.evidence.today
    for date in _MONTH_AND_YEAR.finditer(text):
        if fold(date[1]) not in _MONTHS:
            continue
        wanted = _parts(date[0], today)
        known = [*record.around(edit), *entry_dates(edit.entry, record)]
        written = any(_parts(passage.text, today) >= wanted for passage in known)
        if not (written or all(was_said(part, edit.entry, record) for part in wanted)):
            yield Doubt(*date.span(), _REASON, f"{edit.scope}:date:{sorted(wanted)}")


def is_month(base: str) -> bool:
    return base in _MONTHS


def entry_dates(entry: Entry | None, record: Record) -> list[Passage]:
    entries = [record.entries.get(entry.id)] if entry else record.entries.values()
    return [Passage(date) for e in entries if e for date in (e.start, e.end) if date]


def was_said(part: int, entry: Entry | None, record: Record) -> bool:
    return record.affirms(lambda said: part in _parts(said.text, record.evidence.today), entry)


def _parts(text: str, today: datetime.date) -> set[int]:
    """The years and months that it names; the two cannot be confused."""
    parts = set()
    for full, short in _YEAR.findall(text):
        parts.add(int(full) if full else int(short) + (2000 if int(short) < 50 else 1900))
    numeric = (int(first or second) for first, second in _NUMERIC_MONTH.findall(text))
    parts |= {month for month in numeric if month <= 12}
    parts |= {_MONTHS[word.base] for word in words_of(text) if word.base in _MONTHS}
    last_month = today.replace(day=1) - datetime.timedelta(days=1)
    relative = {
        "last year": {today.year - 1},
        "this year": {today.year},
        "last month": {last_month.year, last_month.month},
        "this month": {today.year, today.month},
    }
    return parts.union(*(meant for words, meant in relative.items() if words in text.lower()))
