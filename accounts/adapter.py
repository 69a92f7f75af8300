"""Where Rezzy's accounts differ from allauth's defaults."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from accounts import invitations, reauthentication
from accounts.models import User
from accounts.requests import site_of

log = logging.getLogger(__name__)
_UNSAID = ("account/messages/logged_in.txt",)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.REZZY_SIGNUP_OPEN or invitations.pending(request))

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        user, email = email_address.user, email_address.email
        if User.objects.filter(email=email).exclude(pk=user.pk).exists():
            messages.error(request, f"Another account has {email}, so nothing was changed.")
            return False
        never_proven = not EmailAddress.objects.filter(user=user, verified=True).exists()
        if never_proven and request.user != user:
            # Whoever registered the address first may not be its holder, and must keep no way in.
            SocialAccount.objects.filter(user=user).delete()
        return bool(super().confirm_email(request, email_address))

    def set_password(self, user: User, password: str) -> None:
        """A new password ends the other sessions, and a token may be an intruder's too."""
        super().set_password(user, password)
        if revoked := user.tokens.all().delete()[0]:
            tokens = "Your API token is" if revoked == 1 else f"Your {revoked} API tokens are"
            messages.info(self.request, f"{tokens} revoked. You can make new ones in Settings.")

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def get_reauthentication_methods(self, user: User) -> list[dict[str, str]]:
        methods: list[dict[str, str]] = super().get_reauthentication_methods(user)
        if settings.OIDC_ISSUER and SocialAccount.objects.filter(user=user.pk).exists():
            url = reverse("provider-reauthenticate")
            methods.append(
                {"id": "outside", "description": f"Use {settings.OIDC_NAME}", "url": url}
            )
        return methods

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        required = super().is_reauthentication_required(**kwargs)
        return required and not reauthentication.confirmed(self.request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Links name REZZY_URL: the host of a request is the proxy's to change, or a stranger's."""
        site = site_of(self.request)
        links = {
            name: site + urlsplit(url)._replace(scheme="", netloc="").geturl()
            for name, url in context.items()
            if name.endswith("_url")
        }
        try:
            super().send_mail(template_prefix, email, context | links | {"site_url": site})
        except OSError as error:
            log.error("Mail could not be sent: %s", error)
            self.request.mail_failed = True
            messages.error(self.request, "Rezzy could not send you mail. Try again in a while.")

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        untrue = hasattr(request, "mail_failed") and str(message_template).endswith("_sent.txt")
        if message_template not in _UNSAID and not untrue:
            super().add_message(request, level, message_template, *args, **kwargs)
