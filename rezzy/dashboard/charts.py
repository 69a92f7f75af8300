"""A bar chart's geometry. Widths are percentages, so it fits any screen without scaling text."""

import math
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from rezzy.dashboard import units
from rezzy.dashboard.history import Totals
from rezzy.dashboard.periods import Interval, Unit

_FLOOR, _HEIGHT = 150, 120  # Pixels from the top to the axis, and from there to the highest mark.
_BAR_SHARE = 0.68
_MOST_DATES = 5
_ROUND_NUMBERS = 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8


class Scale(NamedTuple):
    exact: Callable[[float], str]
    brief: Callable[[float], str]
    smallest_step: int


COUNT = Scale(units.whole, units.brief, 1)
MONEY = Scale(units.dollars, units.brief_dollars, 10_000)


class Segment(NamedTuple):
    y: str
    height: str
    series: int


class Bar(NamedTuple):
    label: str
    values: list[str]
    reading: str
    slot: str  # Where the column that answers the pointer starts.
    x: str
    segments: list[Segment]


class Chart(NamedTuple):
    series: list[str]
    bars: list[Bar]
    slot_width: str
    bar_width: str
    marks: list[tuple[int, str]]  # Each with its distance from the top.
    dates: list[tuple[str, str]]  # Each with its distance from the left.
    summary: str


def bar_chart(
    steps: dict[Interval, Totals], unit: Unit, series: dict[str, str], scale: Scale = COUNT
) -> Chart | None:
    """`series` maps fields of Totals to their names, stacked in that order. None if all is zero."""
    columns = {
        _label(interval, unit): [getattr(totals, field) for field in series]
        for interval, totals in steps.items()
    }
    peak = max(columns, key=lambda label: sum(columns[label]))
    if sum(columns[peak]) <= 0:
        return None
    step = _round_step(sum(columns[peak]) / 2, scale.smallest_step)
    names, slots = list(series.values()), len(columns)
    bars = [
        Bar(
            label,
            [scale.exact(value) for value in values],
            " · ".join(f"{name} {scale.exact(v)}" for name, v in zip(names, values, strict=True)),
            units.extent(at, slots),
            units.extent(at + (1 - _BAR_SHARE) / 2, slots),
            _stacked(values, 2 * step),
        )
        for at, (label, values) in enumerate(columns.items())
    ]
    highest = scale.exact(sum(columns[peak]))
    return Chart(
        names,
        bars,
        units.extent(1, slots),
        units.extent(_BAR_SHARE, slots),
        [(_FLOOR - mark * _HEIGHT // 2, scale.brief(mark * step)) for mark in range(3)],
        _dates(list(steps), unit),
        f"{' and '.join(names)} by {unit}. The highest is {highest}, for {peak}.",
    )


def _label(interval: Interval, unit: Unit) -> str:
    return f"{interval.first:%b %Y}" if unit == "month" else units.days(interval)


def _dates(intervals: list[Interval], unit: Unit) -> list[tuple[str, str]]:
    """Evenly spaced, counting back from the latest."""
    dates = [
        (units.extent(at + 0.5, len(intervals)), f"{on:%b}" if unit == "month" else units.day(on))
        for at, (on, _) in enumerate(intervals)
    ]
    return dates[:: -math.ceil(len(dates) / _MOST_DATES)]


def _round_step(least: float, smallest: int) -> int:
    steps = (smallest * 10**power * each for power in count() for each in _ROUND_NUMBERS)
    return next(int(step) for step in steps if step >= math.ceil(least) and step % smallest == 0)


def _stacked(values: list[int], top: int) -> list[Segment]:
    segments, y = [], float(_FLOOR)
    for series, value in enumerate(values):
        if value > 0:
            height = max(value / top * _HEIGHT, 1)  # Something is never drawn as nothing.
            y -= height
            segments.append(Segment(f"{y:.1f}", f"{height:.1f}", series))
    return segments
