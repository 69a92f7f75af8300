"""Whether one figure follows from others."""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from math import isclose

from agent.facts.memo import memoised
from agent.facts.passage import Passage
from agent.facts.quantity import LOOSE_STEP, YEARS, Quantity
from agent.facts.words import stem

_CHANGE = re.compile(
    r"\b(?:to|from|vs|versus|against|than|instead of|in place of|now|previously|was|auf|a|à)\b|→|->"
)
_OLD_COMES_LAST = re.compile(r"from|than|vs|versus|against|instead|place of|previously|was")
_NEARBY = 60  # Characters.
_PART_OF = re.compile(r"(?: \w+){0,2} *(?:out of|of|in|/) *(?:the |our |my |every )?")
_OF_THOSE = re.compile(r" (?:of (?:which|whom|them|those)|were|got)\b")
_ADDED = re.compile(r"(?:[ -]\w+){0,3}(?:,|,? and| plus| ?\+) (?:(?:\w+ ){1,2}(?:on|of|for) )?")
_OTHERS = re.compile(r"\w+ (?:other|classmate|colleague|co-?worker|teammate|friend)s?\b")
_AND_ONE = re.compile(r"(?: \w+){0,3} and an? ")
_LIST = re.compile(r"(?:, [\w-]+(?: [\w-]+)?){1,12},? and ")
_MEASURES = ("%", "x", "time")
# A claim's sense, and that of a figure that cannot back it: "to 12%" is not "by 12%".
_AT_ODDS = {*permutations(("before", "after", "change"), 2)}
_AT_ODDS |= {(sense, "former") for sense in ("", "after", "change")}
_MONEY = frozenset(map(stem, ("dollars", "euros", "pounds")))
_SERVED = frozenset(map(stem, ("users", "learners", "participants", "attendees")))
_LOOSELY = 0.12
_MOST_PER_PASSAGE = 12


@memoised
def figures_of(text: str) -> tuple[Quantity, ...]:
    """Those that it gives, then those that follow from them."""
    return tuple(_figures(Passage(text)))


def _figures(passage: Passage) -> Iterator[Quantity]:
    yield from passage.quantities
    for quantity in passage.quantities:
        yield from _restated(quantity)
        if passage.folded.startswith("twice", quantity.start):  # "2 times" is read as a multiple.
            yield quantity._replace(unit="x")
        # With the owner they are one more, and so are "two agents and a technician".
        and_one = quantity.group == "staff" and _AND_ONE.match(passage.text, quantity.end)
        if and_one or _OTHERS.match(passage.text, quantity.start):
            yield Quantity(quantity.value + 1, "", quantity.start, quantity.end, group="staff")
    # "A day" can be one end of a change, but "all" and "first" cannot.
    given = [q for q in passage.quantities if q.stated or q.unit == "time" or q.value == 1]
    given = [q for q in given if q.unit != "rank" and q.bound != "order"][:_MOST_PER_PASSAGE]
    stated = [quantity for quantity in given if quantity.stated]
    shares = list(shares_in(given, passage.text))
    yield from shares
    for first, second in {*pairwise(given), *pairwise(stated), *pairwise(shares)}:
        between = passage.text[first.end : second.start]
        comparable = first.unit == second.unit and first.size and second.size
        if comparable and len(between) < _NEARBY and _CHANGE.search(between):
            old, new = (second, first) if _OLD_COMES_LAST.search(between) else (first, second)
            yield from _changes(old, new)
    yield from _totals(stated, passage.text)
    for listing in _LIST.finditer(passage.text):  # "Go, Rust and SQL" are three.
        items = listing[0].count(",") + (", and " not in listing[0]) + 1
        yield Quantity(items, "", *listing.span(), group="thing", stated=False)


def shares_in(quantities: list[Quantity], text: str) -> Iterator[Quantity]:
    """ "18 of 20" is 90%, and so is "20, 18 of which"."""
    for first, second in pairwise(quantity for quantity in quantities if quantity.stated):
        if first.unit == second.unit and first.size and _OF_THOSE.match(text, second.end):
            yield Quantity(100 * second.size / first.size, "%", first.start, second.end, step=0)
    for part, whole in pairwise(quantities):
        if (
            part.unit == whole.unit
            and whole.size
            and int(whole.value) not in YEARS
            and _PART_OF.fullmatch(text, part.end, whole.start)
        ):
            yield Quantity(100 * part.size / whole.size, "%", part.start, whole.end, step=0)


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


def _restated(quantity: Quantity) -> Iterator[Quantity]:
    if quantity.unit == "x" and quantity.value > 1:
        yield _derived(100 * (quantity.value - 1), "%")
    if quantity.unit == "%" and quantity.stated and quantity.value >= 100:
        yield _derived(1 + quantity.value / 100, "x")
        yield _derived(quantity.value - 100, "%")  # 118% of a quota is 18% over it.


def _changes(old: Quantity, new: Quantity) -> Iterator[Quantity]:
    difference = abs(new.size - old.size)
    yield old._replace(value=difference / old.seconds, step=0, sense="change")
    yield _derived(100 * difference / old.size, "%")._replace(sense="change")
    # Half the time is twice the speed, and a quarter of the errors is a fourfold cut.
    yield _derived(max(old.size, new.size) / min(old.size, new.size), "x")


def follows_from(claim: Quantity, known: Quantity) -> bool:
    if (claim.sense, known.sense) in _AT_ODDS:
        return False
    if _is_bare(known) and not (claim.bound == "order" and int(known.value) in YEARS):
        # "12", in answer to a question that gave the unit.
        return _is_near(claim._replace(seconds=1), known.value, rounds=False)
    if _is_bare(claim) and known.unit == "time":  # "By five days, to 16"
        return claim.value == known.value
    if not _same_kind(claim, known):
        return False
    rescaled = bool(claim.per and known.per and claim.per != known.per)
    if rescaled and claim.nouns and known.nouns and not claim.nouns & known.nouns:
        return False
    size = known.size * claim.per / known.per if rescaled else known.size
    if rescaled or (claim.seconds != known.seconds and claim.bound == "exact"):
        # A month is four weeks, and a year 50 or 52.
        return isclose(claim.size, size, rel_tol=0.09) or _is_near(claim, size, rounds=False)
    return _is_near(claim, size, rounds=known.step in (0, LOOSE_STEP))


def _is_bare(known: Quantity) -> bool:
    return known.stated and not (
        known.unit or known.nouns or known.group or known.per or known.bound == "order"
    )


def _same_kind(claim: Quantity, known: Quantity) -> bool:
    if claim.unit != known.unit:
        # "40k" may be money and "4th" a plain number, but "2M users" is not "$2M".
        count, other = (claim, known) if not claim.unit else (known, claim)
        if count.unit or other.unit in _MEASURES:
            in_points = other.unit == "%" and "point" in count.nouns
            return in_points or claim.value == known.value == 0
        if count.bound == "order":
            return count.nouns <= _MONEY
        return other.unit == "rank" or not count.group
    groups = {claim.group, known.group}
    if claim.bound == "order" and claim.nouns and not claim.unit:
        # It is near too many figures to go by size alone.
        return bool(claim.nouns & known.nouns) or (claim.group == known.group != "")
    if known.group == "staff" and claim.nouns & _SERVED:  # Staff are a help desk's users.
        return True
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
    if rounds:  # 81.6% may be given as 82%, and "doubled" or "halved" may understate a little.
        modest = size * 0.2 * (claim.unit == "x" or claim.step == LOOSE_STEP)
        return -min(half_step, size * 0.05) <= known - size <= max(half_step, modest)
    # "$1.2M" for $1,234,000, and "a third" for 35%; but not "4 years" for 3.6, nor "$2M" for $1.6M.
    return claim.step != 1 and abs(known - size) <= min(half_step, size * 0.06)
