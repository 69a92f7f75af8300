"""What a team is to one of its members."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import allowance, keys, placements, teams
from accounts.access import membership_in
from accounts.requests import UserRequest
from agent.reviews.access import advisers_of
from rezzy.teams.forms import SECTION_TITLES, THEME_TITLES, PlacementForm


def home(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id)
    payer = keys.payer_for(request.user, me)
    context = {
        "me": me,
        "tab": "home",
        "advisers": advisers_of(me),
        "theme": THEME_TITLES.get(me.team.default_theme),
        "sections": [SECTION_TITLES[kind] for kind in me.team.required_sections],
        "payer": payer,
        "left": payer and allowance.dollars_left(payer, request.user, me),
        "placements": me.placements.order_by("-pk"),
        "form": PlacementForm(),
        "last_owner": teams.is_last_owner(me),
    }
    return render(request, "teams/home.html", context)


@require_POST
def report_placement(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id)
    form = PlacementForm(request.POST)
    if form.is_valid():
        placements.report(me, **form.cleaned_data)
        messages.success(request, "Congratulations! Your team sees only that you were placed.")
    else:
        messages.error(request, "An employer or a job title can have at most 200 characters.")
    return redirect("team", team_id)


@require_POST
def remove_placement(request: UserRequest, team_id: str, placement_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id)
    placements.remove(get_object_or_404(me.placements, public_id=placement_id))
    messages.success(request, "Removed the placement.")
    return redirect("team", team_id)
