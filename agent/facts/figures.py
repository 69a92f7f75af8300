"""Numbers, amounts, percentages and multiples that nothing backs."""

import re
from collections.abc import Iterator
from functools import partial

from agent.facts.arithmetic import figures_of, follows_from
from agent.facts.claim import Doubt
from agent.facts.dates import entry_dates, years_worked
from agent.facts.edits import Edit
from agent.facts.numerals import ENGLISH
from agent.facts.passage import Passage, passage_of
from agent.facts.quantities import quantities_in
from agent.facts.quantity import YEAR, Quantity
from agent.facts.record import Record
from agent.facts.results import measures_something_else
from agent.facts.words import stem

_NUMBER_STEMS = frozenset(map(stem, ENGLISH))
_LABEL = re.compile(r"(?<=[\w,] )[A-Z][\w/]* $|\b[A-Z]{2,} $")


def figure_doubts(text: str, edit: Edit, record: Record, language: str) -> Iterator[Doubt]:
    """`language` is that of the text, which for a translation is not the resume's."""
    written = record.within(edit.entry)
    foreign = bool({language, record.language} - {"en", ""})
    for claim in quantities_in(text, language):
        backs = partial(_backs, claim, edit, foreign)
        if (
            not claim.stated
            or any(map(backs, _likeliest_first(written, edit)))
            or _follows_from_dates(claim, edit, record)
            or _is_known_label(text, claim, record)
            or record.affirms(backs, edit.entry)
        ):
            continue
        source = "this entry" if edit.entry else "your resume"
        reason = f"Neither {source} nor your messages give this figure."
        key = f"{edit.scope}:figure:{claim.size:.12g}{claim.unit or claim.group}"
        yield Doubt(claim.start, claim.end, reason, key)


def _likeliest_first(written: list[Passage], edit: Edit) -> list[Passage]:
    usable = (
        passage for passage in written if passage.field not in ("phone", "email", "links", "url")
    )
    return sorted(usable, key=lambda passage: passage.target != edit.target)


def _backs(claim: Quantity, edit: Edit, foreign: bool, passage: Passage) -> bool:
    is_source = passage.target == edit.target
    for known in figures_of(passage.text):
        # Only the English words for time, and for what is counted, are known.
        same_scale = (claim.unit == "%") == (known.unit == "%")
        if foreign and same_scale and follows_from(_plain(claim), _plain(known)):
            return True
        # Only in chat can a number lack its unit: on a resume, "Grade 12" does not back "12%".
        if passage.field and not known.unit and claim.unit in ("%", "x", "time") and claim.value:
            continue
        # A rewrite may call 70 hires "70 roles".
        renamed = is_source and claim.group == "thing" and claim.unit == known.unit
        if (
            follows_from(claim._replace(group="") if renamed else claim, known)
            and not _counts_something_else(claim, known, passage)
            and (foreign or not measures_something_else(claim, edit, known, passage))
            and (is_source or _is_on_the_subject(claim, known, edit, passage))
        ):
            return True
    return False


def _is_on_the_subject(claim: Quantity, known: Quantity, edit: Edit, passage: Passage) -> bool:
    """A match that could be chance counts only between sentences with words in common."""
    people = {claim.group, known.group} <= {"staff", "public", "people"}
    other_nouns = claim.nouns and known.nouns and not (people or claim.nouns & known.nouns)
    needed = 2 if not known.stated else 1 if other_nouns or not known.step else 0
    shared = passage.stems & passage_of(edit.text).stems if needed else set()
    return sum(not (root[:1].isdigit() or root in _NUMBER_STEMS) for root in shared) >= needed


def _plain(quantity: Quantity) -> Quantity:
    unit = "" if quantity.unit == "time" else quantity.unit
    return quantity._replace(unit=unit, seconds=1, per=0, group="")


def _counts_something_else(claim: Quantity, known: Quantity, passage: Passage) -> bool:
    """Where there are 3 stores and 12 brands, "12 stores" has borrowed its number."""
    if not known.nouns or claim.nouns & known.nouns or claim.group in ("staff", "people"):
        return False
    return any(other.nouns == claim.nouns for other in passage.quantities if other.nouns)


def _follows_from_dates(claim: Quantity, edit: Edit, record: Record) -> bool:
    if not claim.unit and claim.value > 1900:
        return any(f"{claim.value:g}" in date.text for date in entry_dates(edit.entry, record))
    if claim.unit != "time" or claim.seconds < YEAR / 12 or claim.per:
        return False
    years, today = claim.size / YEAR, record.evidence.today
    if edit.entry is None:
        # Less than the whole career is time spent in one part of it.
        slack = 1 if claim.bound == "about" else 0.1 if claim.bound == "over" else 0.5
        in_months = claim.seconds < YEAR
        return not in_months and years <= years_worked(record.jobs, today) + slack
    stored = [record.entries[edit.entry.id]] if edit.entry.id in record.entries else []
    at_employer = [job for job in record.jobs if job.organization == edit.entry.organization]
    margin = claim.seconds / YEAR
    spans = (years_worked(entries, today) for entries in (stored, at_employer))
    return any(span and -margin / 2 <= span - years <= margin * 1.01 for span in spans)


def _is_known_label(text: str, claim: Quantity, record: Record) -> bool:
    """The number in "ISO 9001" is part of a name, and a name is backed from anywhere."""
    label = _LABEL.search(text[max(claim.start - 30, 0) : claim.start])
    digits = re.match(r"[\d.]*\d", text[claim.start :])
    if not (label and digits):
        return False
    name = re.compile(rf"{re.escape(label[0].strip())}[ -]?{re.escape(digits[0])}\b", re.IGNORECASE)
    return record.backs(lambda passage: name.search(passage.text))
