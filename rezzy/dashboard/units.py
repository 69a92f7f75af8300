"""Figures as people read them."""

from datetime import date, timedelta

from accounts.allowance import MILLION
from rezzy.dashboard.periods import Interval

NONE = "–"


def whole(number: float) -> str:
    return f"{number:,.0f}"


def brief(number: float) -> str:
    """For an axis, whose marks are round."""
    if number >= MILLION:
        return f"{number / MILLION:g}M"
    return f"{number / 1000:g}k" if number >= 1000 else f"{number:g}"


def dollars(microdollars: float) -> str:
    return "<$0.01" if 0 < microdollars < MILLION / 100 else f"${microdollars / MILLION:,.2f}"


def brief_dollars(microdollars: float) -> str:
    amount = microdollars / MILLION
    return f"${brief(amount)}" if amount.is_integer() else f"${amount:.2f}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(part: int, of: int) -> str:
    return f"{part / of:.0%}" if of else NONE


def extent(part: float, of: float) -> str:
    """A length in an SVG."""
    return f"{min(max(part / of, 0), 1) if of else 0:.2%}"


def duration(length: timedelta | None) -> str:
    if length is None:
        return NONE
    if length < timedelta(hours=1):
        return counted(max(length // timedelta(minutes=1), 1), "minute")
    if length < timedelta(days=2):
        return counted(round(length / timedelta(hours=1)), "hour")
    return f"{length / timedelta(days=1):.1f} days"


def change(now: int, before: int) -> str:
    """Empty when there is nothing to compare with."""
    if before <= 0:
        return ""
    percentage = round(100 * (now - before) / before)
    return f"{percentage:+,}%".replace("-", "−") if percentage else "Level"


def day(when: date) -> str:
    return f"{when.day} {when:%b}"


def days(interval: Interval) -> str:
    first, last = interval
    return day(first) if first == last else f"{day(first)} – {day(last)}"
