"""Configuration that cannot work, or will surprise, reported at start-up with the remedy."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks

from rezzy.installation import is_loopback


@checks.register()
def reachable(**_: Any) -> list[checks.CheckMessage]:
    found: list[checks.CheckMessage] = []
    site = urlsplit(settings.REZZY_URL)
    if settings.REZZY_URL and (
        site.scheme not in ("http", "https") or not site.hostname or site.path
    ):
        hint = "Write it like https://resumes.example.org, with no path."
        found.append(checks.Error("REZZY_URL is not a site's address.", hint, id="rezzy.E001"))
    if settings.REZZY_PUBLIC and not settings.REZZY_URL:
        hint = "Set REZZY_URL to the address that people will type."
        found.append(checks.Warning("Other host names will be refused.", hint, id="rezzy.W001"))
    if settings.REZZY_SIGNUP not in ("open", "invited"):
        hint = "Set it to open or invited."
        found.append(checks.Error("REZZY_SIGNUP has an unknown value.", hint, id="rezzy.E003"))
    if settings.REZZY_SIGNUP == "open" and not settings.REZZY_SIGNUP_OPEN:
        problem = "Sign-up is closed: Rezzy is reachable beyond this machine and cannot send mail."
        hint = "Set EMAIL_URL, or make an account with `rezzy createsuperuser` and invite people."
        found.append(checks.Warning(problem, hint, id="rezzy.W002"))
    if settings.DEBUG and settings.REZZY_PUBLIC:
        hint = "Unset REZZY_DEBUG."
        found.append(checks.Error("Debug pages would be public.", hint, id="rezzy.E002"))
    return found


@checks.register()
def identity_provider(**_: Any) -> list[checks.CheckMessage]:
    found: list[checks.CheckMessage] = []
    names = ("OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET")
    missing = [name for name in names if not getattr(settings, name)]
    if 0 < len(missing) < len(names):
        hint = f"Set {' and '.join(missing)} too."
        found.append(checks.Error("OpenID Connect is half set up.", hint, id="rezzy.E004"))
    issuer = urlsplit(settings.OIDC_ISSUER)
    local = issuer.scheme == "http" and is_loopback(issuer.hostname or "")
    if settings.OIDC_ISSUER and issuer.scheme != "https" and not local:
        hint = "Write it like https://id.example.org: only TLS proves who is answering."
        found.append(checks.Error("OIDC_ISSUER is not an https address.", hint, id="rezzy.E005"))
    return found
