"""What happened in a team over a period, added up from its tallies."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Sum
from django.utils import timezone

from accounts.models import Cohort, Payer, Tally, Team
from rezzy.dashboard.periods import Interval, Period

_ITEMISED = ("accepted", "rejected", "microdollars")


@dataclass
class Totals:
    """One field for each of `accounts.tallies.Metric`."""

    turns: int = 0
    accepted: int = 0
    rejected: int = 0
    tokens: int = 0
    microdollars: int = 0
    reviews_asked: int = 0
    reviews_answered: int = 0
    review_wait_seconds: int = 0
    placements: int = 0

    @property
    def decided(self) -> int:
        return self.accepted + self.rejected

    @property
    def mean_wait(self) -> timedelta | None:
        if not self.reviews_answered:
            return None
        return timedelta(seconds=self.review_wait_seconds / self.reviews_answered)


@dataclass
class ToolTotals:
    name: str
    accepted: int = 0
    rejected: int = 0

    @property
    def decided(self) -> int:
        return self.accepted + self.rejected


@dataclass
class History:
    whole: Interval
    totals: Totals
    before: Totals  # The period before this one.
    steps: dict[Interval, Totals]
    tools: list[ToolTotals]  # The most decided first.
    microdollars_by_payer: dict[str, int]


def history(team: Team, cohort: Cohort | None, period: Period) -> History:
    today = timezone.localdate()
    intervals, before = period.intervals(today), period.before(today)
    tallies = Tally.objects.filter(team=team, cohort=cohort, span=period.span, start__lte=today)

    starts = [interval.first for interval in intervals]
    sums: list[Counter[str]] = [Counter() for _ in [before, *intervals]]
    dated = tallies.filter(start__gte=before.first).values_list("start", "metric")
    for start, metric, amount in dated.annotate(Sum("amount")):
        sums[bisect_right(starts, start)][metric] += amount
    earlier, *steps = sums

    keyed = tallies.filter(start__gte=starts[0], metric__in=_ITEMISED).values_list("metric", "key")
    by_key = {(metric, key): amount for metric, key, amount in keyed.annotate(Sum("amount"))}
    tools = [
        ToolTotals(name, by_key.get(("accepted", name), 0), by_key.get(("rejected", name), 0))
        for name in {key for metric, key in by_key if metric in ("accepted", "rejected")}
    ]
    return History(
        whole=Interval(starts[0], today),
        totals=Totals(**sum(steps, Counter())),
        before=Totals(**earlier),
        steps={interval: Totals(**step) for interval, step in zip(intervals, steps, strict=True)},
        tools=sorted(tools, key=lambda tool: (-tool.decided, tool.name)),
        microdollars_by_payer={p: by_key.get(("microdollars", p), 0) for p in Payer.values},
    )
