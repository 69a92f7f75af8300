"""A manager's page for one member."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import allowance, teams
from accounts.access import MANAGERS, membership_in
from accounts.models import Membership, Payer, Role
from accounts.money import in_dollars
from accounts.requests import UserRequest
from accounts.team_forms import MemberForm
from accounts.views.refusals import explaining


def member_page(request: UserRequest, team_id: str, member_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    member = _member_of(me, member_id)
    form = MemberForm(request.POST or None, me, member)
    if form.is_valid():
        data = form.cleaned_data
        role = Role(data["role"])
        with explaining(request, form):
            teams.update_member(me, member, role, data["cohort"], data["advises"], data["limit"])
            messages.success(request, f"Saved the changes to {member.user}.")
            if member == me and role not in MANAGERS:
                return redirect("team", team_id)
            return redirect("team-member", team_id, member_id)
    share, _ = allowance.limits_on(Payer.TEAM, member.user, member)
    form.fields["limit"].help_text = (
        f"Empty means the team's usual one: {in_dollars(me.team.member_monthly_microdollars)}. "
        f"Spent on the team's key this month: {in_dollars(share.spent())}."
    )
    context = {"member": member, "form": form, "editable": teams.may_manage(me, member)}
    return render(request, "teams/member.html", {"me": me, "tab": "members", **context})


@require_POST
def remove_member(request: UserRequest, team_id: str, member_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    member = _member_of(me, member_id)
    with explaining(request):
        teams.remove(me, member)
        messages.success(request, f"Removed {member.user}. They keep their resumes.")
        return redirect("teams") if member == me else redirect("team-members", team_id)
    return redirect("team-member", team_id, member_id)


@require_POST
def hand_over(request: UserRequest, team_id: str, member_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, (Role.OWNER,))
    heir = _member_of(me, member_id)
    with explaining(request):
        teams.hand_over(me, heir)
        messages.success(request, f"{heir.user} now owns {me.team}, and you are an admin.")
    return redirect("team-member", team_id, member_id)


def _member_of(me: Membership, member_id: str) -> Membership:
    members = me.team.memberships.select_related("user", "cohort")
    return get_object_or_404(members, public_id=member_id)
