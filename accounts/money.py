"""Amounts are stored in millionths of a dollar, and shown in dollars and cents."""

from accounts.allowance import MILLION


def in_dollars(microdollars: int | None, otherwise: str = "no limit") -> str:
    return otherwise if microdollars is None else f"${microdollars / MILLION:,.2f}"
