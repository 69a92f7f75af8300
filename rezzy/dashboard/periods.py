"""The stretches of time that the dashboard offers, each cut into the bars of a chart."""

from datetime import date, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple

from accounts.models import Span

Unit = Literal["day", "week", "month"]


class Interval(NamedTuple):
    first: date
    last: date


class Period(NamedTuple):
    length: int
    unit: Unit

    @property
    def label(self) -> str:
        return f"{self.length} {self.unit}s"

    @property
    def span(self) -> Span:
        """Which tallies add up to it."""
        return Span.MONTH if self.unit == "month" else Span.DAY

    def intervals(self, today: date) -> list[Interval]:
        """Oldest first. The last ends today."""
        starts = [self._start(today, back) for back in reversed(range(self.length))]
        edges = pairwise([*starts, today + timedelta(1)])
        return [Interval(first, following - timedelta(1)) for first, following in edges]

    def before(self, today: date) -> Interval:
        """The period of the same length that this one follows."""
        last = self._start(today, self.length - 1) - timedelta(1)
        return Interval(self._start(today, 2 * self.length - 1), last)

    def _start(self, today: date, back: int) -> date:
        if self.unit == "month":
            year, month = divmod(today.year * 12 + today.month - 1 - back, 12)
            return date(year, month + 1, 1)
        days = 7 if self.unit == "week" else 1
        return today - timedelta(days * (back + 1) - 1)


PERIODS = {
    "7d": Period(7, "day"),
    "30d": Period(30, "day"),
    "13w": Period(13, "week"),
    "12m": Period(12, "month"),
}
DEFAULT_PERIOD = "30d"
