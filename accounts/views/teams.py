"""Listing, creating, leaving and deleting teams."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts import teams
from accounts.access import membership_in
from accounts.models import Role
from accounts.requests import UserRequest
from accounts.team_forms import NewTeamForm
from accounts.views.refusals import explaining


def team_list(request: UserRequest) -> HttpResponse:
    form = NewTeamForm(request.POST or None, initial={"your_name": request.user.name})
    if form.is_valid():
        form.save_name(request.user)
        team = teams.create(request.user, form.cleaned_data["name"]).team
        messages.success(request, f"Created {team}. Now invite its people.")
        return redirect("team-invitations", team.public_id)
    memberships = request.user.memberships.select_related("team", "cohort").order_by("team__name")
    return render(request, "teams/list.html", {"form": form, "memberships": memberships})


@require_POST
def leave_team(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id)
    with explaining(request):
        if teams.is_last_owner(me):  # Alone too, since leaving would then delete the team.
            raise teams.NotAllowed("You are the only owner. Hand the team over, or delete it.")
        teams.leave(me, request.user)
        messages.success(request, f"You have left {me.team}. Your resumes are still yours.")
        return redirect("teams")
    return redirect("team", team_id)


@require_POST
def delete_team(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, (Role.OWNER,))
    with explaining(request):
        if request.POST.get("name", "").split() != me.team.name.split():
            raise teams.NotAllowed("That is not the team's name, so nothing was deleted.")
        teams.delete(me)
        messages.success(request, f"Deleted {me.team}. Its members keep their resumes.")
        return redirect("teams")
    return redirect("team-settings", team_id)
