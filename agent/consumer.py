"""The workspace's socket. It sends the stored state, then each change to it; it changes nothing."""

import asyncio
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.http import Http404, HttpRequest

from accounts import live
from accounts.models import User
from agent import timeline, turns
from resumes.models import owned_resume

SIGNED_OUT, GONE = 4401, 4404
WATCH_SECONDS = 3


class WorkspaceConsumer(AsyncJsonWebsocketConsumer):
    watcher: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        self.resume_id: str = self.scope["url_route"]["kwargs"]["resume_id"]
        self.most_turns = timeline.TURNS_AT_FIRST
        self.sent: dict[str, Any] = {}
        self.refreshing = asyncio.Lock()
        if not self._same_origin():
            await self.close()
            return
        live.listen_on_this_loop()
        # Joined before the first read, so that no change falls between the two.
        self.groups = [self.resume_id]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        await self.changed()
        self.watcher = asyncio.create_task(self._watch())

    async def disconnect(self, code: int) -> None:
        if self.watcher:
            self.watcher.cancel()

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **_: Any
    ) -> None:
        if text_data == "earlier" and self.sent.get("moreTurns"):
            self.most_turns += timeline.TURNS_AT_FIRST
            await self.changed()

    async def text(self, event: dict[str, Any]) -> None:
        if self.sent:
            await self.send_json(event)

    async def changed(self, event: object = None) -> None:
        async with self.refreshing:
            state = await database_sync_to_async(self._read, thread_sensitive=False)()
            if isinstance(state, int):
                self.sent = {}
                await self.close(state)
            elif state != self.sent:
                known = self.sent.get("items", [])
                items = [{"id": item["id"]} if item in known else item for item in state["items"]]
                self.sent = state
                await self.send_json(state | {"items": items})

    async def _watch(self) -> None:
        """A dead worker announces nothing, so look for ourselves while a turn is active."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            if self.sent.get("activeTurn"):
                await self.changed()

    def _read(self) -> dict[str, Any] | int:
        """The state, or a close code. Access is checked each time: a login can end."""
        request = HttpRequest()
        session_key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
        user = get_user(request)
        if not isinstance(user, User):
            return SIGNED_OUT
        try:
            resume = owned_resume(user, self.resume_id)
        except Http404:
            return GONE
        turns.watch(resume)
        return timeline.state_of(resume, self.most_turns)

    def _same_origin(self) -> bool:
        """Port included: another program on this host is another site."""
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin", "")
        return origin in settings.CSRF_TRUSTED_ORIGINS or urlsplit(origin).netloc == headers.get(
            b"host"
        )
