"""The overview's figures, worded and measured for its template."""

from typing import Any, NamedTuple

from django.utils import timezone

from rezzy.dashboard import units
from rezzy.dashboard.charts import MONEY, Chart, bar_chart
from rezzy.dashboard.overview import Budget, Overview
from rezzy.dashboard.standing import Standing

_PAYERS = {"team": "the team's key", "user": "members' keys", "operator": "this site's key"}
_TOOLS_AT_FIRST = 8


class Trend(NamedTuple):
    title: str
    figure: str
    change: str
    note: str
    chart: Chart | None
    when_empty: str


class Share(NamedTuple):
    """A row with a bar: so many members out of all."""

    label: str
    members: int
    percent: str
    extent: str


def share(label: str, count: int, of: int) -> Share:
    return Share(label, count, units.percent(count, of), units.extent(count, of))


def panels(figures: Overview) -> dict[str, Any]:
    standing, tools = figures.standing, _tools(figures)
    since = standing.waiting_since
    return {
        "standing": standing,
        "longest_wait": since and units.duration(timezone.now() - since),
        "stages": _stages(standing),
        "trends": _trends(figures),
        "budget": _budget(figures.budget),
        "tools": tools[:_TOOLS_AT_FIRST],
        "more_tools": tools[_TOOLS_AT_FIRST:],
        "dates": figures.history.whole,
    }


def _stages(now: Standing) -> list[Share]:
    return [
        share("Active", now.active, now.members),
        share("Have a resume", now.members_with_resume, now.members),
        share("Saved a posting", now.members_with_posting, now.members),
        share("Shared for review", now.members_in_review, now.members),
        share("Reported a job", now.members_placed, now.members),
    ]


def _trends(figures: Overview) -> dict[str, Trend]:
    history, unit = figures.history, figures.period.unit
    now, before, steps = history.totals, history.before, history.steps
    paid = [
        f"{units.dollars(amount)} on {_PAYERS[payer]}"
        for payer, amount in history.microdollars_by_payer.items()
        if amount
    ]
    waited = f" · answered in {units.duration(now.mean_wait)} on average" if now.mean_wait else ""
    return {
        "proposals": Trend(
            "Proposals decided",
            units.whole(now.decided),
            units.change(now.decided, before.decided),
            f"{units.percent(now.accepted, now.decided)} accepted" if now.decided else "",
            bar_chart(steps, unit, {"accepted": "Accepted", "rejected": "Rejected"}),
            "Nobody accepted or rejected a card in this period.",
        ),
        "turns": Trend(
            "Turns",
            units.whole(now.turns),
            units.change(now.turns, before.turns),
            "Messages that members sent",
            bar_chart(steps, unit, {"turns": "Turns"}),
            "No messages in this period.",
        ),
        "reviews": Trend(
            "Reviews answered",
            units.whole(now.reviews_answered),
            units.change(now.reviews_answered, before.reviews_answered),
            f"{units.whole(now.reviews_asked)} asked{waited}",
            bar_chart(steps, unit, {"reviews_answered": "Answered"}),
            "No review was answered in this period.",
        ),
        "placements": Trend(
            "Placements reported",
            units.whole(now.placements),
            units.change(now.placements, before.placements),
            "Jobs that members say they won",
            bar_chart(steps, unit, {"placements": "Placements"}),
            "No job was reported in this period.",
        ),
        "cost": Trend(
            "Cost of Claude",
            units.dollars(now.microdollars),
            units.change(now.microdollars, before.microdollars),
            " · ".join([units.counted(now.tokens, "token"), *paid]),
            bar_chart(steps, unit, {"microdollars": "Cost"}, MONEY),
            "Nothing was spent in this period.",
        ),
    }


def _budget(budget: Budget) -> dict[str, Any]:
    limit = budget.limit
    amounts = {"limit": limit, "left": budget.left, "projected": budget.projected}
    return {name: units.dollars(a) for name, a in amounts.items() if a is not None} | {
        "today": budget.today,
        "spent": units.dollars(budget.spent),
        "used": units.percent(budget.spent, limit or 0),
        "extent": units.extent(budget.spent, limit or 0),
        "elapsed": units.extent(budget.today.day, budget.days_in_month),
        "days_left": budget.days_in_month - budget.today.day,
        "exhausted": budget.left == 0,
        "runs_out": budget.runs_out,
    }


def _tools(figures: Overview) -> list[dict[str, str]]:
    tools = figures.history.tools
    return [
        {
            "name": tool.name,
            "accepted": units.whole(tool.accepted),
            "rejected": units.whole(tool.rejected),
            "rate": units.percent(tool.accepted, tool.decided),
            "accepted_extent": units.extent(tool.accepted, tools[0].decided),
            "decided_extent": units.extent(tool.decided, tools[0].decided),
        }
        for tool in tools
    ]
