"""Which account, if any, a login at the OpenID Connect provider belongs to."""

from hashlib import sha256
from typing import Any, NoReturn

from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthProcess
from django.conf import settings
from django.http import HttpRequest
from django.shortcuts import render
from django.urls import reverse

from accounts import reauthentication
from accounts.models import User
from accounts.models.users import MAX_NAME
from resumes.document.values import clean_line


class OutsideAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultSocialAccountAdapter.error_messages | {
        "no_password": "Set a password first, or you would have no way to sign in."
    }

    def populate_user(
        self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]
    ) -> User:
        # A subject is unique only within its issuer, and an operator may change the issuer.
        subject = f"{settings.OIDC_ISSUER} {sociallogin.account.uid}"
        sociallogin.account.uid = sha256(subject.encode()).hexdigest()
        user: User = super().populate_user(request, sociallogin, data)
        user.name = clean_line(str(data.get("name") or ""))[:MAX_NAME]
        return user

    def authenticate_by_email(self, sociallogin: SocialLogin) -> tuple[User, str] | None:
        """An address links a login to an account only if both sides have verified it."""
        if not _signing_in(sociallogin):
            return None
        proven = EmailAddress.objects.filter(email=_verified_address(sociallogin), verified=True)
        return next(((address.user, address.email) for address in proven), None)

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if sociallogin.state.get("data") == reauthentication.PURPOSE:
            if sociallogin.user != request.user:
                _refuse(request, "someone-else")
            claims = sociallogin.account.extra_data.get("id_token", {})
            if not reauthentication.confirm(request, claims.get("auth_time")):
                _refuse(request, "stale")
        elif _signing_in(sociallogin) and not sociallogin.is_existing:
            address = _verified_address(sociallogin)
            # First, so that only its proven holder learns whether an address has an account.
            if not address:
                _refuse(request, "unverified")
            if filter_users_by_email(address):
                _refuse(request, "taken")

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: object) -> str:
        return reverse("settings")


def _signing_in(sociallogin: SocialLogin) -> bool:
    """The browser names the process, and allauth takes any unknown one for a sign-in."""
    return sociallogin.state.get("process") not in (AuthProcess.CONNECT, AuthProcess.REDIRECT)


def _verified_address(sociallogin: SocialLogin) -> str:
    return next((each.email.lower() for each in sociallogin.email_addresses if each.verified), "")


def _refuse(request: HttpRequest, reason: str) -> NoReturn:
    page = render(request, "socialaccount/refused.html", {"reason": reason}, status=403)
    raise ImmediateHttpResponse(page)
