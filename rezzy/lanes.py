"""Each caller's requests queue in a lane of their own, so that a flood delays only its sender."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from accounts.models import User
from accounts.queues import Queues
from rezzy.api.problems import Problem

AT_ONCE = 2
MOST_WAITING = 500
_CREDENTIALS_REMEMBERED = 100_000

Answer = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


class Lanes:
    def __init__(self, answer: Answer) -> None:
        self._answer, self._queues = answer, Queues(AT_ONCE)
        self._users: OrderedDict[int, int] = OrderedDict()  # By the hash of a credential.

    async def answer(self, request: HttpRequest) -> HttpResponseBase:
        # Reading has a lane apart from writing, so that pictures never hold up a save.
        lane = self._users.get(_credential(request)) or _address(request), request.method == "GET"
        if self._queues.lengths[lane] >= MOST_WAITING:
            message = f"{MOST_WAITING} of your requests are waiting. Send fewer at once."
            return Problem(429, "rate_limited", message, headers={"Retry-After": "1"}).response()
        async with self._queues.front_of(lane):
            answering = asyncio.ensure_future(self._answer(request))
            try:
                return await asyncio.shield(answering)
            finally:
                # A thread works on after its client has hung up, and so keeps its place.
                if not answering.done():
                    await asyncio.wait([answering])
                self._learn_sender(request)

    def _learn_sender(self, request: HttpRequest) -> None:
        """So that more sessions or tokens buy no more lanes, and made-up ones buy none."""
        if user_id := getattr(request, "sender_id", None):
            self._users[_credential(request)] = user_id
            self._users.move_to_end(_credential(request))
            if len(self._users) > _CREDENTIALS_REMEMBERED:
                self._users.popitem(last=False)


def name_sender(request: Any, user: User) -> None:
    request.sender_id = user.pk


def _credential(request: HttpRequest) -> int:
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return hash((request.headers.get("Authorization"), session))


def _address(request: HttpRequest) -> str:
    peer = request.META.get("REMOTE_ADDR", "")
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    return str(hops[-1 - settings.ALLAUTH_TRUSTED_PROXY_COUNT :][0]).strip()
