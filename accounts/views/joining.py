"""The page that an invitation's secret link opens."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import invitations
from accounts.models import User
from accounts.team_forms import DisplayNameForm
from accounts.views.refusals import explaining


@login_not_required
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening it claims nothing, since mail scanners open links too."""
    invitation, user = invitations.find(secret), request.user
    if not invitation:
        return render(request, "teams/dead_link.html", status=404)
    team = invitation.team
    if not isinstance(user, User):
        invitations.remember(request, invitation)
        return render(request, "teams/join.html", {"invitation": invitation})
    if team.memberships.filter(user=user).exists():
        messages.info(request, f"You are already in {team}.")
        return redirect("team", team.public_id)
    initial = {"your_name": user.name or invitation.name}
    form = DisplayNameForm(request.POST or None, initial=initial)
    if form.is_valid():
        with explaining(request, form):
            invitations.claim(invitation, user)
            form.save_name(user)
            messages.success(request, f"Welcome to {team}.")
            return redirect("team", team.public_id)
    return render(request, "teams/join.html", {"invitation": invitation, "form": form})
