from django.conf import settings
from django.http import HttpRequest


def ways_in(request: HttpRequest) -> dict[str, object]:
    """What the sign-in and account pages must know about this site, to tell the truth."""
    return {
        "sends_mail": bool(settings.EMAIL_URL),
        "invited_only": settings.REZZY_SIGNUP != "open",
        "provider_name": settings.OIDC_NAME if settings.OIDC_ISSUER else "",
    }
