"""The settings page, which is mostly about the user's own API key."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import allowance, keys
from accounts.models import ApiKey
from accounts.requests import UserRequest
from agent import claude
from agent.dialogue import configured_api


class KeyForm(forms.Form):
    key = forms.RegexField(
        r"^[!-~]{1,400}$",
        strip=True,
        label="API key",
        widget=forms.PasswordInput({"autocomplete": "off", "placeholder": "sk-ant-…"}),
        error_messages={"invalid": "That is not an API key: it has spaces or unusual characters."},
    )

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        try:
            claude.check_key(configured_api(), key, settings.REZZY_MODEL)
        except claude.Failure as failure:
            raise forms.ValidationError(f"{failure} The key was not saved.") from None
        return key


@sensitive_post_parameters()
def settings_page(request: UserRequest) -> HttpResponse:
    form = KeyForm(request.POST or None)
    if form.is_valid():
        keys.store_key(request.user, form.cleaned_data["key"])
        messages.success(request, "Your key works, and is saved.")
        return redirect("settings")
    context = {
        "form": form,
        "own_key": ApiKey.objects.filter(user=request.user).only("saved_at").first(),
        "site_has_key": bool(settings.ANTHROPIC_API_KEY),
        "spent": allowance.spent_today(request.user)[0],
        "allowance": settings.REZZY_USER_DAILY_USD,
    }
    return render(request, "agent/settings.html", context)


@require_POST
def remove_key(request: UserRequest) -> HttpResponse:
    ApiKey.objects.filter(user=request.user).delete()
    messages.success(request, "Your key has been removed.")
    return redirect("settings")
