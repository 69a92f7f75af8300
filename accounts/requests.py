from django.conf import settings
from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from accounts.models import User


class UserRequest(HttpRequest):
    """A request that has passed the login middleware."""

    user: User
    htmx: HtmxDetails


def site_of(request: HttpRequest) -> str:
    """The address that links in mail begin with."""
    return str(settings.REZZY_URL or request.build_absolute_uri("/").rstrip("/"))
