"""Sending the browser to the OpenID Connect provider."""

import logging
from typing import Any

from allauth.account.internal.flows.reauthentication import resume_request
from allauth.account.utils import get_next_redirect_url
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.providers.base import AuthProcess
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from requests import RequestException

from accounts import reauthentication
from accounts.requests import UserRequest

log = logging.getLogger(__name__)


@login_not_required
@require_POST
def sign_in(request: HttpRequest) -> HttpResponse:
    return _depart(request, AuthProcess.LOGIN, next_url=get_next_redirect_url(request))


@require_POST
def connect(request: UserRequest) -> HttpResponse:
    return _depart(request, AuthProcess.CONNECT)


def reauthenticate(request: UserRequest) -> HttpResponse:
    if not settings.OIDC_ISSUER:
        raise Http404
    if reauthentication.confirmed(request):
        return resume_request(request) or redirect("settings")
    if request.method != "POST":
        return render(request, "socialaccount/reauthenticate.html")
    return _depart(
        request,
        AuthProcess.REDIRECT,
        next_url=request.get_full_path(),
        data=reauthentication.PURPOSE,
        auth_params={"prompt": "login", "max_age": "0"},
    )


def _depart(request: HttpRequest, process: str, **options: Any) -> HttpResponse:
    """By way of a page that moves on at once.

    `form-action` binds every redirect that follows a form, and a provider's lead anywhere.
    """
    if not settings.OIDC_ISSUER:
        raise Http404
    provider = get_adapter().get_provider(request, settings.OIDC_PROVIDER_ID)
    try:
        address = provider.redirect(request, process, **options)["Location"]
    except (RequestException, KeyError) as error:
        log.error("OIDC_ISSUER gave no usable configuration: %s", error)
        return render(request, "socialaccount/refused.html", {"reason": "down"}, status=502)
    response = render(request, "socialaccount/departing.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return response
