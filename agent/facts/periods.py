"""How often something was done: "a monthly class" does not back "a weekly class"."""

import re
from collections.abc import Iterator

from agent.facts.claim import Doubt
from agent.facts.edits import Edit
from agent.facts.passage import Passage
from agent.facts.quantities import RATE
from agent.facts.quantity import Quantity
from agent.facts.record import Record, Test

_NAMES = {
    "hour": r"hour|\bhr",
    "day": r"da(?:y|ily)|night|shift|morning|evening",
    "week": r"week|\bwk",
    "month": r"month|\bmo\b|\bMRR",
    "quarter": r"quarter|\bQBR|\bQ\d",
    "year": r"year|\byr|annu|season|\bARR|salary|budget|quota|(?:19|20)\d\d",
}
_ANY = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _NAMES.items()), re.IGNORECASE)
_HOW_OFTEN = re.compile(
    r"\b(?:(?:dai|night|week|month|quarter|year)ly|annual(?:ly)?"
    r"|(?:every|each|(?:once|twice) an?) (?:day|night|week|month|quarter|year))\b",
    re.IGNORECASE,
)


def period_doubts(text: str, edit: Edit, record: Record) -> Iterator[Doubt]:
    """For a bullet with no rate in it: a rate may be given for another period."""
    old = [passage for passage in record.replaced_by(edit) if passage.field == "text"]
    before = {name for p in old for found in _HOW_OFTEN.findall(p.text) for name in _periods(found)}
    if before <= _periods(text) or any(
        known.per and known.value > 2 for known in old[0].quantities
    ):
        return
    for found in _HOW_OFTEN.finditer(text):
        [name] = _periods(found[0])
        if not (name in _periods(old[0].text) or record.affirms(_naming(name), edit.entry)):
            reason = "You have not said that it was this often."
            yield Doubt(*found.span(), reason, f"{edit.id}:period:{name}")


def gains_a_period(claim: Quantity, known: Quantity, edit: Edit, passage: Passage) -> bool:
    """A total is no rate. In chat, the period may have been in the question."""
    rate = claim.per and not known.per and passage.field and RATE.match(edit.text, claim.end)
    return bool(rate and _periods(rate[1] or "") - _periods(passage.text))


def _periods(text: str) -> set[str]:
    return {found.lastgroup or "" for found in _ANY.finditer(text)}


def _naming(period: str) -> Test:
    return lambda passage: period in _periods(passage.text)
