"""Every figure of a team's dashboard. The caller has checked who is asking."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from accounts import allowance
from accounts.models import Cohort, Team
from rezzy.dashboard.history import History, history
from rezzy.dashboard.periods import DEFAULT_PERIOD, PERIODS, Period
from rezzy.dashboard.standing import Standing, standing

_DAYS_FOR_A_PACE = 5


@dataclass(frozen=True)
class Budget:
    """The team's key in this calendar month, in microdollars, whatever the filters."""

    today: date
    spent: int  # With what running requests have reserved: the figure that the limit is held to.
    limit: int | None

    @property
    def left(self) -> int | None:
        return None if self.limit is None else max(self.limit - self.spent, 0)

    @property
    def days_in_month(self) -> int:
        return monthrange(self.today.year, self.today.month)[1]

    @property
    def projected(self) -> int | None:
        """The month's total at the pace so far. The first few days say too little."""
        if self.today.day < _DAYS_FOR_A_PACE:
            return None
        return self.spent * self.days_in_month // self.today.day

    @property
    def runs_out(self) -> bool:
        return self.limit is not None and (self.projected or 0) > self.limit


@dataclass(frozen=True)
class Overview:
    cohort: Cohort | None
    period: Period
    standing: Standing
    history: History
    budget: Budget


def overview(
    team: Team, cohort: Cohort | None = None, period: Period = PERIODS[DEFAULT_PERIOD]
) -> Overview:
    limit = allowance.team_limit(team)
    budget = Budget(timezone.localdate(), limit.spent(), limit.microdollars)
    return Overview(cohort, period, standing(team, cohort), history(team, cohort, period), budget)
