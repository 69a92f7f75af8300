from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from accounts.access import MANAGERS, membership_in
from accounts.models import Membership, Role
from accounts.requests import UserRequest
from rezzy.dashboard import filters, insights, roster, scope, spreadsheets, tasks, units
from rezzy.dashboard.columns import columns
from rezzy.dashboard.overview import overview
from rezzy.dashboard.panels import panels, share
from rezzy.dashboard.periods import PERIODS

PAGE_SIZE = 50


@require_safe
def dashboard(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    cohort, period = filters.cohort_in(request.GET, me.team), filters.period_in(request.GET)
    context = panels(overview(me.team, cohort, PERIODS[period]))
    context |= {"cohort": cohort, "period": period, "periods": PERIODS, "length": PERIODS[period]}
    return _page(request, me, "dashboard", "overview", context)


@require_safe
def dashboard_csv(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    cohort, period = filters.cohort_in(request.GET, me.team), filters.period_in(request.GET)
    figures = overview(me.team, cohort, PERIODS[period])
    return _download(me, "dashboard", spreadsheets.overview_csv(figures))


@require_safe
def members(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    selection = filters.selection_in(request.GET, me.team)
    paginator = Paginator(roster.ordered_keys(me.team, selection), PAGE_SIZE)
    page = paginator.get_page(request.GET.get("page"))
    rows = roster.roster(me.team, selection).filter(pk__in=list(page))
    context = {
        "page": page,
        "rows": [{**row, "spent": units.dollars(row["microdollars"])} for row in rows],
        "columns": columns(selection.sort),
        "selection": selection,
        "cohort": selection.cohort,
        "roles": Role.choices,
    }
    return _page(request, me, "members", "members", context)


@require_safe
def members_csv(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    rows = roster.roster(me.team, filters.selection_in(request.GET, me.team))
    return _download(me, "members", spreadsheets.members_csv(rows))


@require_safe
def team_insights(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    cohort = filters.cohort_in(request.GET, me.team)
    context: dict[str, Any] = {
        "cohort": cohort,
        "progress": tasks.refresh_if_stale(me.team),
        "smallest_group": insights.SMALLEST_GROUP,
        "fewest_for_a_skill": insights.FEWEST_FOR_A_SKILL,
    }
    for name, ranking in vars(insights.insights(me.team, cohort)).items():
        if ranking:
            rows = [share(label, count, ranking.members) for label, count in ranking.rows]
            context[name] = {"members": ranking.members, "rows": rows}
    return _page(request, me, "dashboard", "insights", context)


def _page(
    request: UserRequest, me: Membership, tab: str, name: str, context: dict[str, Any]
) -> HttpResponse:
    shared = {"me": me, "tab": tab, "cohorts": me.team.cohorts.all(), "idle_days": scope.IDLE_DAYS}
    return render(request, f"dashboard/{name}.html", shared | context)


def _download(me: Membership, what: str, text: str) -> HttpResponse:
    filename = slugify(f"{me.team.name} {what} {timezone.localdate()}", allow_unicode=True)
    return HttpResponse(
        text,
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{filename}.csv")},
    )
