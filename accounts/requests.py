from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from accounts.models import User


class UserRequest(HttpRequest):
    """A request that has passed the login middleware."""

    user: User
    htmx: HtmxDetails
