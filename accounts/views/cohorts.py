from django.contrib import messages
from django.db.models import Count, Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import cohorts
from accounts.access import MANAGERS, membership_in
from accounts.models import Membership
from accounts.requests import UserRequest
from accounts.team_forms import CohortForm
from accounts.views.refusals import explaining


def cohort_list(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    form = CohortForm(request.POST or None, me.team)
    if form.is_valid():
        with explaining(request, form):
            cohorts.create(me, **form.cleaned_data)
            messages.success(request, f"Created {form.cleaned_data['name']}.")
            return redirect("team-cohorts", team_id)
    advisers = Prefetch("advisers", Membership.objects.select_related("user").order_by("pk"))
    listed = me.team.cohorts.annotate(size=Count("members")).prefetch_related(advisers)
    context = {"me": me, "tab": "cohorts", "form": form, "cohorts": listed.order_by("name")}
    return render(request, "teams/cohorts.html", context)


def cohort_page(request: UserRequest, team_id: str, cohort_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    cohort = get_object_or_404(me.team.cohorts, public_id=cohort_id)
    form = CohortForm(request.POST or None, me.team, cohort)
    if form.is_valid():
        with explaining(request, form):
            cohorts.update(me, cohort, **form.cleaned_data)
            messages.success(request, f"Saved {cohort}.")
            return redirect("team-cohorts", team_id)
    context = {"me": me, "tab": "cohorts", "form": form, "cohort": cohort}
    return render(request, "teams/cohort.html", context)


@require_POST
def delete_cohort(request: UserRequest, team_id: str, cohort_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    cohort = get_object_or_404(me.team.cohorts, public_id=cohort_id)
    with explaining(request):
        cohorts.delete(me, cohort)
        messages.success(request, f"Deleted {cohort}. Its members stay in the team.")
    return redirect("team-cohorts", team_id)
