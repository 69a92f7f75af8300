"""One page with four forms. The pressed button's `part` says which was sent."""

from collections.abc import Callable

from django.contrib import messages
from django.forms import Form, model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import allowance, keys, team_settings
from accounts.access import MANAGERS, membership_in
from accounts.money import in_dollars
from accounts.requests import UserRequest
from accounts.views.refusals import explaining
from agent.forms import KeyForm
from rezzy.teams.forms import HouseRulesForm, LimitsForm, TeamNameForm

_PARTS: dict[str, tuple[type[Form], Callable[..., None], str]] = {
    "name": (TeamNameForm, team_settings.rename, "Saved the name."),
    "key": (KeyForm, team_settings.store_key, "The key works, and is saved."),
    "limits": (LimitsForm, team_settings.set_limits, "Saved the limits."),
    "rules": (HouseRulesForm, team_settings.set_house_rules, "Saved the house rules."),
}


@sensitive_post_parameters()
def settings_page(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    team, forms = me.team, {}
    limits = {"whole": team.monthly_microdollars, "each": team.member_monthly_microdollars}
    for part, (form_class, save, saved) in _PARTS.items():
        data = request.POST if request.POST.get("part") == part else None
        form = forms[part] = form_class(data, initial=model_to_dict(team) | limits)
        if form.is_valid():
            with explaining(request, form):
                save(me, **form.cleaned_data)
                messages.success(request, saved)
                return redirect("team-settings", team_id)
    spent = allowance.team_limit(team).spent()
    context = {
        "me": me,
        "tab": "settings",
        "forms": forms,
        "key": keys.stored_key(team).only("saved_at").first(),
        "spent": spent,
        "spent_dollars": in_dollars(spent),
        "limit_dollars": in_dollars(team.monthly_microdollars, otherwise=""),
    }
    return render(request, "teams/settings.html", context)


@require_POST
def remove_key(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    with explaining(request):
        team_settings.remove_key(me)
        messages.success(request, "The team's key has been removed.")
    return redirect("team-settings", team_id)
