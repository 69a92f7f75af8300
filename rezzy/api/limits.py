"""Rate limits. They count in Django's cache, which the scaled mode keeps in Redis."""

import functools
import time

from django.conf import settings
from django.core.cache import BaseCache, caches

from accounts.models import User
from rezzy.api.problems import Problem

WINDOW_SECONDS = 60


def count_request(user: User) -> None:
    _count(user, "requests", settings.REZZY_API_REQUESTS)


def count_change(user: User) -> None:
    _count(user, "changes", settings.REZZY_API_CHANGES)


def _count(user: User, what: str, most: int) -> None:
    """By user, so that making more tokens buys no more."""
    window, elapsed = divmod(int(time.time()), WINDOW_SECONDS)
    key = f"api-{what}-{user.public_id}-{window}"
    _counters().add(key, 0, 2 * WINDOW_SECONDS)
    if _counters().incr(key) > most:
        wait = WINDOW_SECONDS - elapsed
        message = f"That is over {most:,} {what} in a minute. Try again in {wait} s."
        raise Problem(429, "rate_limited", message, headers={"Retry-After": str(wait)})


@functools.cache
def _counters() -> BaseCache:
    """Under ASGI, `cache` is made anew for each request, and connects to Redis each time."""
    counters: BaseCache = caches.create_connection("default")
    return counters
