from typing import Literal

from django.shortcuts import get_object_or_404
from ninja import Query, Router

from accounts.access import MANAGERS, membership_in
from accounts.models import Cohort, Role, Team
from rezzy.api import team_shapes as shapes
from rezzy.api.auth import TokenRequest
from rezzy.api.bodies import Id
from rezzy.api.paging import Page, Paging
from rezzy.dashboard import roster, tasks
from rezzy.dashboard.insights import insights
from rezzy.dashboard.overview import overview
from rezzy.dashboard.periods import DEFAULT_PERIOD, PERIODS

router = Router(tags=["Teams"])
PeriodName = Literal[*PERIODS]  # type: ignore[valid-type]


@router.get("/teams", response=Page[shapes.Team])
def list_teams(request: TokenRequest, paging: Query[Paging]) -> Page[shapes.Team]:
    """The teams that the token's user is in, with their role in each."""
    rows = request.user.memberships.select_related("team").order_by("pk")
    teams = [
        shapes.Team(id=row.team.public_id, name=row.team.name, role=Role(row.role))
        for row in paging.cut(rows)
    ]
    return paging.page(teams, rows.count())


@router.get("/teams/{slug:team_id}/figures", response=shapes.Figures)
def get_figures(
    request: TokenRequest,
    team_id: str,
    period: PeriodName = DEFAULT_PERIOD,
    cohort: Id | None = None,
) -> shapes.Figures:
    """The dashboard's numbers. For the team's owners and admins."""
    team, chosen = _managed(request, team_id, cohort)
    return shapes.Figures.of(overview(team, chosen, PERIODS[period]))


@router.get("/teams/{slug:team_id}/members", response=Page[shapes.Member])
def list_members(
    request: TokenRequest, team_id: str, paging: Query[Paging], cohort: Id | None = None
) -> Page[shapes.Member]:
    """Counts for each person, by name. For the team's owners and admins."""
    team, chosen = _managed(request, team_id, cohort)
    selection = roster.Selection(cohort=chosen)
    keys = roster.ordered_keys(team, selection)
    rows = roster.roster(team, selection).filter(pk__in=paging.cut(keys))
    return paging.page([shapes.Member.model_validate(row) for row in rows], keys.count())


@router.get("/teams/{slug:team_id}/cohorts", response=Page[shapes.Cohort])
def list_cohorts(request: TokenRequest, team_id: str, paging: Query[Paging]) -> Page[shapes.Cohort]:
    """The ids that `cohort` takes. For the team's owners and admins."""
    rows = membership_in(request.user, team_id, MANAGERS).team.cohorts.order_by("pk")
    cohorts = [shapes.Cohort(id=row.public_id, name=row.name) for row in paging.cut(rows)]
    return paging.page(cohorts, rows.count())


@router.get("/teams/{slug:team_id}/insights", response=shapes.Insights)
def get_insights(request: TokenRequest, team_id: str, cohort: Id | None = None) -> shapes.Insights:
    """The checks that fail most and the skills most often missing. For owners and admins."""
    team, chosen = _managed(request, team_id, cohort)
    finished, found = tasks.refresh_if_stale(team).finished, insights(team, chosen)
    return shapes.Insights(
        finished=finished,
        checks=shapes.Shares.of(found.checks) if found.checks else None,
        skills=shapes.Shares.of(found.skills) if found.skills else None,
    )


def _managed(
    request: TokenRequest, team_id: str, cohort_id: str | None
) -> tuple[Team, Cohort | None]:
    team = membership_in(request.user, team_id, MANAGERS).team
    return team, get_object_or_404(team.cohorts, public_id=cohort_id) if cohort_id else None
