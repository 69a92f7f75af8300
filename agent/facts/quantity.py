"""A number with its meaning: the unit, what is counted, and how exactly it is meant."""

from typing import Literal, NamedTuple

YEAR = 365.25 * 86_400
SECONDS = {"millisecond": 0.001, "ms": 0.001, "second": 1, "sec": 1, "s": 1, "minute": 60}
SECONDS |= {"min": 60, "hour": 3600, "hr": 3600, "h": 3600, "day": 86_400, "week": 604_800}
SECONDS |= {"wk": 604_800, "month": YEAR / 12, "mo": YEAR / 12, "quarter": YEAR / 4, "year": YEAR}
SECONDS |= {"yr": YEAR, "decade": 10 * YEAR}

YEARS = range(1950, 2050)  # Numbers that are taken for dates.
LOOSE_STEP = 5  # In percent: "a third" is looser than "33%".

# "order" is an order of magnitude, as in "thousands".
Bound = Literal["exact", "over", "under", "about", "order"]
Group = Literal["staff", "public", "people", "thing", ""]
# "From 8 to 3, by 5". A figure is "former" in "3 instead of 8", and then is no longer true.
Sense = Literal["before", "after", "change", "former", ""]


class Quantity(NamedTuple):
    value: float
    unit: str  # "%", "x", "time", "rank", a currency's sign, or "" for a count.
    start: int
    end: int
    step: float = 1  # What its last digit is worth, or 0 if it was worked out.
    bound: Bound = "exact"
    seconds: float = 1  # The length of its unit of time.
    per: float = 0  # In seconds, for a rate.
    nouns: frozenset[str] = frozenset()  # Stems.
    group: Group = ""
    sense: Sense = ""
    stated: bool = True  # "A year" or "no errors" can back a figure, but is not taken for one.

    @property
    def size(self) -> float:
        return self.value * self.seconds
