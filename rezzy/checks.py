"""Configuration that cannot work, or will surprise, reported at start-up with the remedy."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks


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
    if not settings.REZZY_SIGNUP_OPEN:
        problem = "Sign-up is closed: Rezzy is reachable beyond this machine and cannot send mail."
        hint = "Set EMAIL_URL, or make accounts with `rezzy createsuperuser`."
        found.append(checks.Warning(problem, hint, id="rezzy.W002"))
    if settings.DEBUG and settings.REZZY_PUBLIC:
        hint = "Unset REZZY_DEBUG."
        found.append(checks.Error("Debug pages would be public.", hint, id="rezzy.E002"))
    return found
