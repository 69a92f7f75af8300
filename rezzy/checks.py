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


@checks.register(checks.Tags.security)
def secret(**_: Any) -> list[checks.CheckMessage]:
    weak = len(settings.SECRET_KEY) < 32 or len(set(settings.SECRET_KEY)) < 8
    if weak and settings.REZZY_PUBLIC:
        hint = "Use `openssl rand -hex 32`, and put the old one in SECRET_KEY_FALLBACKS."
        return [checks.Error("SECRET_KEY could be guessed.", hint, id="rezzy.E006")]
    return []


@checks.register(checks.Tags.security, deploy=True)
def encrypted(**_: Any) -> list[checks.CheckMessage]:
    found: list[checks.CheckMessage] = []
    if not settings.REZZY_URL.startswith("https://"):
        hint = "Put a TLS proxy in front, and set REZZY_URL to its https address."
        found.append(checks.Error("Passwords would travel unencrypted.", hint, id="rezzy.E007"))
    elif settings.ALLAUTH_TRUSTED_PROXY_COUNT < 1:
        hint = "Set REZZY_PROXY_COUNT to the number of proxies in front."
        found.append(checks.Error("All visitors would share one limit.", hint, id="rezzy.E008"))
    api = urlsplit(settings.ANTHROPIC_BASE_URL)
    if api.scheme != "https" and not is_loopback(api.hostname or ""):
        hint = "Set ANTHROPIC_BASE_URL to an https address, or unset it."
        found.append(checks.Error("API keys would travel unencrypted.", hint, id="rezzy.E009"))
    smtp = settings.MAILERS["default"].get("OPTIONS")
    if smtp and not (smtp["use_tls"] or smtp["use_ssl"] or is_loopback(smtp["host"] or "")):
        hint = "Begin EMAIL_URL with smtp+tls:// or smtp+ssl://."
        found.append(checks.Error("Reset links would travel unencrypted.", hint, id="rezzy.E010"))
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
