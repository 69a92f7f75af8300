"""A workspace's socket. It sends the stored state, then each change to it."""

import asyncio
import logging
import time
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest
from redis import RedisError

from accounts.models import User
from accounts.queues import Queues
from agent import tailoring, timeline
from agent.reviews import access, notices
from resumes.models import owned_resume

log = logging.getLogger(__name__)

SIGNED_OUT, GONE, TRY_AGAIN = 4401, 4404, 4503
WATCH_SECONDS = 3

_for_each_user, _for_everyone = Queues(at_once=1), Queues(at_once=2)


class Reading(NamedTuple):
    state: dict[str, Any]
    groups: list[str]  # Whose announcements concern this page; the resume's comes first.


class Workspace(AsyncJsonWebsocketConsumer):
    tasks: tuple[asyncio.Task[None], ...] = ()
    presence = ""
    present_at = heard_at = 0.0

    def read(self, user: User) -> Reading:
        """Raises Http404 unless the user may see this page."""
        raise NotImplementedError

    async def connect(self) -> None:
        self.sent: dict[str, Any] = {}
        self.groups = []
        self.session_key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        self.reader: object = self.session_key  # The user, once that is known.
        self.outdated = asyncio.Event()
        if not self._same_origin():
            await self.close()
            return
        await self.accept()
        self.tasks = (asyncio.create_task(self._follow()), asyncio.create_task(self._watch()))

    async def disconnect(self, code: int) -> None:
        for task in self.tasks:
            task.cancel()
        if self.present_at:
            with suppress(RedisError):
                await cache.adelete(self.presence)

    async def dispatch(self, message: dict[str, Any]) -> None:
        self.heard_at = time.monotonic()
        # Channels would first visit a thread, to tidy a database connection that no handler uses.
        await getattr(self, get_handler_name(message))(message)

    async def text(self, event: dict[str, Any]) -> None:
        """Claude's words as they stream, which only the owner's socket passes on."""

    async def changed(self, event: object = None) -> None:
        self.outdated.set()

    async def changed_lately(self, event: object) -> None:
        asyncio.get_running_loop().call_later(0.03, self.outdated.set)

    async def _follow(self) -> None:
        """Announcements that come before a reading begins share it."""
        try:
            while True:
                await self._refresh()
                if not self.sent:
                    return
                await self.outdated.wait()
        except (DatabaseError, RedisError) as error:
            log.warning("A page must reconnect: %s", error)
        except Exception:
            log.exception("A page's state could not be read")
        self.sent = {}
        await self.close(TRY_AGAIN)

    async def _refresh(self) -> None:
        reading = await self._read_in_turn()
        if isinstance(reading, Reading) and await self._join(reading.groups):
            # So that no change falls between reading and joining.
            reading = await self._read_in_turn()
        if isinstance(reading, int):
            self.sent = {}
            await self.close(reading)
        elif reading.state != self.sent:
            known, self.sent = self.sent.get("items", []), reading.state
            items = [{"id": it["id"]} if it in known else it for it in self.sent["items"]]
            await self.send_json(self.sent | {"items": items})
            await self._note_presence()

    async def _read_in_turn(self) -> Reading | int:
        async with _for_each_user.front_of(self.reader), _for_everyone.front_of(None):
            self.outdated.clear()
            return await database_sync_to_async(self._read, thread_sensitive=False)()

    async def _join(self, groups: list[str]) -> bool:
        new = [group for group in groups if group not in self.groups]
        for group in new:
            await self.channel_layer.group_add(group, self.channel_name)
        self.groups = [*self.groups, *new]
        return bool(new)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            now = time.monotonic()
            # A lost announcement must not leave a turn looking as if it ran for ever.
            if self.sent.get("activeTurn") and now - self.heard_at > 4 * WATCH_SECONDS:
                self.heard_at = now
                self.outdated.set()
            await self._note_presence()

    async def _note_presence(self) -> None:
        """Whoever has a shared resume open is not mailed about it."""
        if (
            self.sent.get("shared")
            and time.monotonic() - self.present_at > notices.PRESENT_SECONDS / 2
        ):
            self.present_at = time.monotonic()
            with suppress(RedisError):
                await cache.aset(self.presence, True, notices.PRESENT_SECONDS)

    def _read(self) -> Reading | int:
        """Access is checked each time, since a login or a share can end. Else a close code."""
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self.session_key)
        user = get_user(request)
        if not isinstance(user, User):
            return SIGNED_OUT
        self.reader = user.pk
        try:
            state, groups = self.read(user)
        except Http404:
            return GONE
        self.presence = notices.presence_key(user.pk, groups[0])
        return Reading(state, [*groups, user.public_id])

    def _same_origin(self) -> bool:
        """Port included: another program on this host is another site."""
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin", "")
        trusted = origin in settings.CSRF_TRUSTED_ORIGINS
        return trusted or urlsplit(origin).netloc == headers.get(b"host")


class OwnersWorkspace(Workspace):
    most_turns = timeline.TURNS_AT_FIRST
    early_text: dict[str, Any] | None = None  # It came before the page knew of its turn.

    def read(self, user: User) -> Reading:
        resume = owned_resume(user, self.scope["url_route"]["kwargs"]["resume_id"])
        tailoring.offer_corrections(resume)
        followed = [resume, resume.source] if resume.source else [resume]
        state = timeline.state_of(resume, self.most_turns)
        return Reading(state, [each.public_id for each in followed])

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **_: Any
    ) -> None:
        if text_data == "earlier" and self.sent.get("moreTurns"):
            self.most_turns += timeline.TURNS_AT_FIRST
            await self.changed()

    async def text(self, event: dict[str, Any]) -> None:
        if event["turn"] == self.sent.get("activeTurn"):
            self.early_text = None
            await self.send_json(event)
        else:
            self.early_text = event

    async def _refresh(self) -> None:
        await super()._refresh()
        if self.early_text:
            await self.text(self.early_text)


class AdvisersWorkspace(Workspace):
    def read(self, user: User) -> Reading:
        review = access.review_for(user, self.scope["url_route"]["kwargs"]["review_id"])
        groups = [review.resume.public_id, review.membership.team.public_id]
        return Reading(timeline.advisers_state(review, user), groups)

    async def receive(self, *_: Any, **__: Any) -> None:
        pass
