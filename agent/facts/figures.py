"""Numbers, amounts, percentages and multiples that nothing backs."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from agent.facts.arithmetic import figures_of, follows_from, shares_in
from agent.facts.claim import Doubt
from agent.facts.edits import Edit
from agent.facts.numerals import ENGLISH
from agent.facts.passage import Passage, passage_of
from agent.facts.periods import gains_a_period
from agent.facts.quantities import RATE, quantities_in
from agent.facts.quantity import LOOSE_STEP, SECONDS, Quantity
from agent.facts.record import Record
from agent.facts.results import measures_something_else
from agent.facts.tenure import follows_from_dates
from agent.facts.words import is_short_for, stem

_NUMBER_STEMS = frozenset(map(stem, ENGLISH))
_TIME_STEMS = frozenset(map(stem, SECONDS))
_COLLECTIVES = frozenset(map(stem, ("class", "caseload")))
_AT_LEAST = re.compile(r"\b(?:over|more than) $")  # "Over 400 clients" is marked whole.
_RATING = re.compile(r"\d\.\d+(?: out of | ?/ ?)$")
_LABEL = re.compile(r"(?<=[\w,] )[A-Z][\w/]* $|\b[A-Z]{2,} $")


def figure_doubts(text: str, edit: Edit, record: Record, language: str) -> Iterator[Doubt]:
    """`language` is that of the text, which for a translation is not the resume's."""
    claims = quantities_in(text, language)
    is_backed = partial(_is_backed, text=text, edit=edit, record=record, language=language)
    for claim in claims:
        if not claim.stated or _is_a_scale(claim, text):
            continue
        if is_backed(claim) or any(map(is_backed, _as_share(claim, claims, text))):
            continue
        # If only its period is wrong, the owner has to see that.
        rate = claim.per and RATE.match(text, claim.end)
        if rate and is_backed(claim._replace(per=0)):
            claim = claim._replace(end=rate.end())
        source = "this entry" if edit.entry else "your resume"
        reason = f"Neither {source} nor your messages give this figure."
        key = f"{edit.scope}:figure:{claim.size:.12g}{claim.unit or claim.group}"
        floor = claim.nouns and _AT_LEAST.search(text, max(claim.start - 12, 0), claim.start)
        yield Doubt(floor.start() if floor else claim.start, claim.end, reason, key)


def _is_a_scale(claim: Quantity, text: str) -> bool:
    """The 5 of "4.9/5"."""
    rating = _RATING.search(text, max(claim.start - 12, 0), claim.start)
    return bool(rating) and claim.value in (4, 5, 10)


def _as_share(claim: Quantity, claims: list[Quantity], text: str) -> Iterator[Quantity]:
    """ "Four in five" is a way to say 80%, whereas "18 of 20" gives two figures."""
    for part, whole in pairwise(claims):
        if claim in (part, whole) and not part.value % 1 and whole.value in (3, 4, 5, 10, 100):
            yield from (s._replace(step=LOOSE_STEP) for s in shares_in([part, whole], text))


def _is_backed(claim: Quantity, text: str, edit: Edit, record: Record, language: str) -> bool:
    foreign = bool({language, record.language} - {"en", ""})
    backs = partial(_backs, claim, edit, record, foreign)
    return (
        any(map(backs, _likeliest_first(claim, edit, record.around(edit))))
        or follows_from_dates(claim, edit, record)
        or _is_known_label(text, claim, record)
        or record.affirms(backs, edit.entry)
    )


def _likeliest_first(claim: Quantity, edit: Edit, written: list[Passage]) -> list[Passage]:
    digits = f"{claim.value:.0f}"[:2]
    usable = (p for p in written if p.field not in ("phone", "email", "links", "url"))
    return sorted(usable, key=lambda p: (p.target != edit.target, digits not in p.text))


def _backs(claim: Quantity, edit: Edit, record: Record, foreign: bool, passage: Passage) -> bool:
    is_source = passage.target == edit.target
    for known in figures_of(passage.text):
        # Only the English words for time, and for what is counted, are known.
        same_scale = (claim.unit == "%") == (known.unit == "%")
        if foreign and same_scale and follows_from(_plain(claim), _plain(known)):
            return True
        # Only in chat can a number lack its unit: on a resume, "Grade 12" does not back "12%".
        if passage.field and not known.unit and claim.unit in ("%", "x", "time") and claim.value:
            continue
        if passage.field and known.sense == "former":  # Only in chat may it be a correction.
            known = known._replace(sense="before")
        if _is_abbreviated(claim, known, passage):
            known = known._replace(nouns=known.nouns | claim.nouns)
        # A rewrite may call 70 hires "70 roles", unless it spoke of roles as another thing.
        # Chat, too, has its own words for those whom the owner serves.
        renamed = is_source and claim.group == "thing" and claim.unit == known.unit
        renamed = renamed and claim.bound != "order" and not claim.nouns <= passage.stems
        renamed = renamed or (not passage.field and claim.group == "public" and claim.value > 20)
        if (
            follows_from(claim._replace(group="") if renamed else claim, known)
            and not _counts_something_else(
                claim, known, record.passages(passage.entry) or [passage]
            )
            and not gains_a_period(claim, known, edit, passage)
            and (foreign or not measures_something_else(claim, edit, known, passage))
            and (is_source or _is_on_the_subject(claim, known, edit, passage))
        ):
            return True
    return False


def _is_abbreviated(claim: Quantity, known: Quantity, passage: Passage) -> bool:
    """ "7k subs" are subscribers, and "11 SOPs" are standard operating procedures."""
    return any(
        is_short_for(short, noun) or (short[0] == noun[0] and short.upper() in passage.acronyms)
        for short in known.nouns
        for noun in claim.nouns
    )


def _is_on_the_subject(claim: Quantity, known: Quantity, edit: Edit, passage: Passage) -> bool:
    """A match that could be chance counts only between sentences with words in common."""
    people = {claim.group, known.group} <= {"staff", "public", "people"}
    people = people or (claim.group, known.group) == ("people", "")
    is_rare = claim.value >= 50 and claim.value % 100 and claim.bound == "exact"
    other_nouns = (
        claim.nouns and known.nouns and not (people or is_rare or claim.nouns & known.nouns)
    )
    other_nouns = other_nouns or (claim.nouns and not known.nouns and passage.field == "text")
    needed = 2 if not known.stated else 1 if other_nouns or not known.step else 0
    shared = passage.stems & passage_of(edit.text).stems if needed else set()
    shared -= _TIME_STEMS if other_nouns else set()
    return sum(not (root[:1].isdigit() or root in _NUMBER_STEMS) for root in shared) >= needed


def _plain(quantity: Quantity) -> Quantity:
    unit = "" if quantity.unit == "time" else quantity.unit
    return quantity._replace(unit=unit, seconds=1, per=0, group="", sense="")


def _counts_something_else(claim: Quantity, known: Quantity, entry: list[Passage]) -> bool:
    """Where there are 3 stores and 12 brands, "12 stores" has borrowed its number."""
    is_a_lists_length = not known.stated and known.group == "thing"
    if not ((known.nouns or is_a_lists_length) and claim.nouns):
        return False
    if claim.nouns & known.nouns or claim.group == "people":
        return False
    if claim.group == "staff" and known.group in ("staff", "people"):  # It may be their total.
        return False
    if claim.group == known.group and known.nouns and known.nouns <= _COLLECTIVES:
        return False
    return any(other.nouns == claim.nouns for passage in entry for other in passage.quantities)


def _is_known_label(text: str, claim: Quantity, record: Record) -> bool:
    """The number in "ISO 9001" is part of a name, and a name is backed from anywhere."""
    before = text[max(claim.start - 30, 0) : claim.start]
    digits = re.match(r"[\d.]*\d", text[claim.start :])
    word, is_label = re.search(r"([A-Za-z][\w/]*) $", before), bool(_LABEL.search(before))
    if not (digits and word and (is_label or not claim.unit)):
        return False
    # "Net 30" may be written net30, and "Google Analytics 4" GA4.
    short = f"|(?-i:[A-Z]{re.sub('[^A-Z]', '', word[1])[-1]})" if is_label else ""
    spellings = f"{re.escape(word[1])}{'[ -]?' * is_label}{short}"
    name = re.compile(rf"(?:{spellings}){re.escape(digits[0])}\b", re.IGNORECASE)
    return record.backs(lambda passage: name.search(passage.text))
