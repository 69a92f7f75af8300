"""The settings page: a name, the user's own API key, and the way to everything else."""

from allauth.mfa.utils import is_mfa_enabled
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import allowance, keys
from accounts.models import Payer
from accounts.models.users import MAX_NAME
from accounts.requests import UserRequest
from agent.forms import KeyForm
from rezzy.account.forms import NameForm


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
        "max_name": MAX_NAME,
        "two_factor": is_mfa_enabled(request.user),
        "connected": SocialAccount.objects.filter(user=request.user).exists(),
    }
    return render(request, "settings/index.html", context)


@require_POST
def remove_key(request: UserRequest) -> HttpResponse:
    keys.stored_key(request.user).delete()
    messages.success(request, "Your key has been removed.")
    return redirect("settings")


@require_POST
def set_name(request: UserRequest) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        request.user.name = form.cleaned_data["name"]
        request.user.save(update_fields=["name"])
        messages.success(request, "Your name is saved.")
    else:
        messages.error(request, f"A name is plain text of at most {MAX_NAME} characters.")
    return redirect("settings")
