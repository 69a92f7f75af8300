"""Proving it is you again at the identity provider, for an account that may have no password."""

import time

from django.conf import settings
from django.http import HttpRequest

PURPOSE = "reauthenticate"
_SESSION_KEY = "reauthenticated_outside"


def confirm(request: HttpRequest, signed_in_at: float | None) -> bool:
    """False if the provider says that it reused an old sign-in. Not every provider says."""
    if signed_in_at is not None and not _recent(signed_in_at):
        return False
    request.session[_SESSION_KEY] = time.time()
    return True


def confirmed(request: HttpRequest) -> bool:
    return _recent(request.session.get(_SESSION_KEY, 0))


def _recent(moment: float) -> bool:
    return bool(time.time() - moment < settings.ACCOUNT_REAUTHENTICATION_TIMEOUT)
