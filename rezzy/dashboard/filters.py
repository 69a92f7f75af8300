"""Reading the query string. A value that means nothing gives the default."""

from collections.abc import Collection

from django.http import Http404, QueryDict

from accounts.models import Cohort, Role, Team
from rezzy.dashboard.periods import DEFAULT_PERIOD, PERIODS
from rezzy.dashboard.roster import ACTIVITIES, SORTS, Selection

NO_COHORT = "none"
_LONGEST_SEARCH = 100


def cohort_in(query: QueryDict, team: Team) -> Cohort | None:
    """An unknown cohort is not found: the whole team's figures must never pass for a cohort's."""
    if not (wanted := query.get("cohort")):
        return None
    if found := wanted.isalnum() and team.cohorts.filter(public_id=wanted).first():
        return found
    raise Http404


def period_in(query: QueryDict) -> str:
    return _one_of(query.get("period"), PERIODS, DEFAULT_PERIOD)


def selection_in(query: QueryDict, team: Team) -> Selection:
    without_cohort = query.get("cohort") == NO_COHORT
    return Selection(
        search=query.get("q", "").replace("\0", "").strip()[:_LONGEST_SEARCH],
        cohort=None if without_cohort else cohort_in(query, team),
        without_cohort=without_cohort,
        role=_one_of(query.get("role"), Role.values),
        activity=_one_of(query.get("activity"), ACTIVITIES),
        sort=_one_of(query.get("sort"), [*SORTS, *(f"-{name}" for name in SORTS)], "name"),
    )


def _one_of(value: str | None, choices: Collection[str], default: str = "") -> str:
    return value if value and value in choices else default
