"""The dashboard and the member table as CSV."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from decimal import Decimal

from accounts.allowance import MILLION
from accounts.spreadsheets import Cell, as_csv
from rezzy.dashboard.history import Totals
from rezzy.dashboard.overview import Overview
from rezzy.dashboard.roster import Row


def members_csv(rows: Iterable[Row]) -> str:
    heading = (
        *("name", "email", "role", "cohort", "activity", "joined", "last_active", "resumes"),
        *("postings", "reviews_waiting", "placements", "team_key_usd_this_month"),
    )
    return as_csv(heading, map(_member_cells, rows))


def overview_csv(figures: Overview) -> str:
    """One figure to a row, which is the shape that a pivot table wants."""
    heading = ("section", "figure", "detail", "from", "to", "value", "cohort")
    cohort = figures.cohort.name if figures.cohort else ""
    rows = [(*row, cohort) for row in _filtered_figures(figures)]
    budget = figures.budget
    for name, amount in (("spent_usd", budget.spent), ("limit_usd", budget.limit)):
        value = None if amount is None else _dollars(amount)
        rows.append(("budget", name, "", budget.today.replace(day=1), budget.today, value, ""))
    return as_csv(heading, rows)


def _member_cells(row: Row) -> Sequence[Cell]:
    return (
        *(row["name"], row["email"], row["role"], row["cohort_name"], row["activity"]),
        *(row["joined_at"].date(), row["last_active_at"].date()),
        *(row["resume_count"], row["posting_count"], row["waiting_count"], row["placement_count"]),
        _dollars(row["microdollars"]),
    )


def _filtered_figures(figures: Overview) -> Iterator[tuple[Cell, ...]]:
    history, standing = figures.history, figures.standing
    now = {"active": standing.active} | asdict(standing)
    now["waiting_since"] = standing.waiting_since and standing.waiting_since.date()
    for name, value in now.items():
        yield "now", name, "", None, history.whole.last, value
    for name, value in _named(history.totals):
        yield "period", name, "", *history.whole, value
    for payer, amount in history.microdollars_by_payer.items():
        yield "payer", "cost_usd", payer, *history.whole, _dollars(amount)
    for tool in history.tools:
        yield "tool", "accepted", tool.name, *history.whole, tool.accepted
        yield "tool", "rejected", tool.name, *history.whole, tool.rejected
    for interval, totals in history.steps.items():
        for name, value in _named(totals):
            yield figures.period.unit, name, "", *interval, value


def _named(totals: Totals) -> Iterator[tuple[str, Cell]]:
    for name, value in asdict(totals).items():
        yield ("cost_usd", _dollars(value)) if name == "microdollars" else (name, value)


def _dollars(microdollars: int) -> Decimal:
    return Decimal(microdollars) / MILLION
