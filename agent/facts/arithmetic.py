"""Whether one figure follows from others."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import isclose

from agent.facts.passage import Passage
from agent.facts.quantities import Quantity

_CHANGE = re.compile(r"\b(?:to|from|vs|versus|against|than|instead of|auf|a|à)\b|→|->")
_PART_OF = re.compile(r"(?: \w+){0,2} *(?:out of|of|in|/) *(?:the |our |my )?")
_ADDED = re.compile(r"(?:[ -]\w+){0,3}(?:,|,? and| plus| ?\+) ")
_MEASURES = ("%", "x", "time")
_LOOSELY = 0.12
_MOST_PER_PASSAGE = 12


def figures_of(passage: Passage) -> Iterator[Quantity]:
    """Those that it gives, then those that follow from them."""
    yield from passage.quantities
    yield from filter(None, map(_restated, passage.quantities))
    # "A day" can be one end of a change, but "all" and "first" cannot.
    given = [q for q in passage.quantities if q.stated or q.unit == "time" or q.value == 1]
    given = [q for q in given if q.unit != "rank" and q.bound != "order"][:_MOST_PER_PASSAGE]
    stated = [quantity for quantity in given if quantity.stated]
    for first, second in {*pairwise(given), *pairwise(stated)}:
        between = passage.text[first.end : second.start]
        if first.unit != second.unit or not (first.size and second.size):
            continue
        if _PART_OF.fullmatch(between):
            yield _derived(100 * first.size / second.size, "%")
        elif len(between) < 40 and _CHANGE.search(between):
            old, new = (second, first) if re.search(r"from|than|vs", between) else (first, second)
            yield from _changes(old, new)
    yield from _totals(stated, passage.text)


def _totals(quantities: list[Quantity], text: str) -> Iterator[Quantity]:
    """ "4 engineers and 2 designers" are six people."""
    total = 0.0
    for first, second in pairwise(quantities):
        alike = first.unit == second.unit and first.unit not in _MEASURES
        if alike and _ADDED.fullmatch(text, first.end, second.start):
            total = (total or first.value) + second.value
            yield first._replace(value=total)
        else:
            total = 0


def _derived(value: float, unit: str) -> Quantity:
    """With no step, which marks it as worked out and so open to rounding."""
    return Quantity(value, unit, 0, 0, step=0)


def _restated(quantity: Quantity) -> Quantity | None:
    if quantity.unit == "x" and quantity.value > 1:
        return _derived(100 * (quantity.value - 1), "%")
    if quantity.unit == "%" and quantity.stated and quantity.value >= 100:
        return _derived(1 + quantity.value / 100, "x")
    return None


def _changes(old: Quantity, new: Quantity) -> Iterator[Quantity]:
    difference = abs(new.size - old.size)
    yield old._replace(value=difference / old.seconds, step=0)
    yield _derived(100 * difference / old.size, "%")
    yield _derived(max(old.size, new.size) / min(old.size, new.size), "x")


def follows_from(claim: Quantity, known: Quantity) -> bool:
    if _is_bare(known):  # "12", in answer to a question that gave the unit.
        return _is_near(claim._replace(seconds=1), known.value, rounds=False)
    if not _same_kind(claim, known):
        return False
    rescaled = bool(claim.per and known.per and claim.per != known.per)
    size = known.size * claim.per / known.per if rescaled else known.size
    if rescaled or (claim.seconds != known.seconds and claim.bound == "exact"):
        # A month is four weeks, and a year 50 or 52.
        return isclose(claim.size, size, rel_tol=0.09) or _is_near(claim, size, rounds=False)
    return _is_near(claim, size, rounds=not known.step)


def _is_bare(known: Quantity) -> bool:
    return known.stated and not (known.unit or known.nouns or known.per or known.bound == "order")


def _same_kind(claim: Quantity, known: Quantity) -> bool:
    if claim.unit != known.unit:
        # "40k" may be money and "4th" a plain number, but "2M users" is not "$2M".
        count, other = (claim, known) if not claim.unit else (known, claim)
        if count.unit or other.unit in _MEASURES:
            return claim.value == known.value == 0
        return other.unit == "rank" or count.group in ("", "thing" * (count.bound == "order"))
    groups = {claim.group, known.group}
    if claim.bound == "order" and claim.nouns and known.nouns and "" in groups:
        return bool(claim.nouns & known.nouns)  # It is near too many figures to go by size alone.
    differ = len(groups) == 2 and "" not in groups and ("people" not in groups or "thing" in groups)
    return not differ or bool(claim.nouns & known.nouns)


def _is_near(claim: Quantity, known: float, *, rounds: bool) -> bool:
    size, half_step = claim.size, claim.step * claim.seconds / 2
    if isclose(size, known, rel_tol=1e-6):
        return True
    match claim.bound:
        case "order":
            return size <= known < size * 1000
        case "over":  # Only a round figure stands for a larger one.
            is_round = claim.value % 5 == 0 or claim.step != 1 or claim.unit in ("x", "time")
            return size <= known < size * (1.6 if is_round else 1.05)
        case "under":
            return size * 0.6 < known <= size
        case "about":
            return isclose(size, known, rel_tol=_LOOSELY)
    if rounds:  # 81.6% may be given as 82%, or modestly as 80%.
        modest = size * 0.25 if claim.unit == "x" else size * 0.06
        return -min(half_step, size * 0.05) <= known - size <= max(half_step, modest)
    # "$1.2M" for $1,234,000, and "a third" for 35%; but not "4 years" for 3.6, nor "$2M" for $1.6M.
    return claim.step != 1 and abs(known - size) <= min(half_step, size * 0.06)
