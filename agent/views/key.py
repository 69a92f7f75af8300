"""The settings page, which is mostly about the user's own API key."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import allowance, keys
from accounts.models import Payer
from accounts.requests import UserRequest
from agent.forms import KeyForm


@sensitive_post_parameters()
def settings_page(request: UserRequest) -> HttpResponse:
    form = KeyForm(request.POST or None)
    if form.is_valid():
        keys.store_key(request.user, form.cleaned_data["key"])
        messages.success(request, "Your key works, and is saved.")
        return redirect("settings")
    context = {
        "form": form,
        "own_key": keys.stored_key(request.user).only("saved_at").first(),
        "site_has_key": bool(settings.ANTHROPIC_API_KEY),
        "left": allowance.dollars_left(Payer.OPERATOR, request.user, None),
        "allowance": settings.REZZY_USER_DAILY_USD,
    }
    return render(request, "agent/settings.html", context)


@require_POST
def remove_key(request: UserRequest) -> HttpResponse:
    keys.stored_key(request.user).delete()
    messages.success(request, "Your key has been removed.")
    return redirect("settings")
