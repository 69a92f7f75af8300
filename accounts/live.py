"""Telling open pages that something happened, from any thread or process."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from accounts.ids import PubliclyNamed

log = logging.getLogger(__name__)
_server_loop: asyncio.AbstractEventLoop | None = None
_held: ContextVar[set[str]] = ContextVar("held")


def listen_on_this_loop() -> None:
    """The in-memory layer wakes its sockets at once only when it is called on their own loop."""
    global _server_loop
    _server_loop = asyncio.get_running_loop()


def announce(subject: PubliclyNamed) -> None:
    """Once the transaction commits, have the pages of a resume or a team read the new state.

    That checks their access again, so it also closes the sockets that have lost it.
    """
    transaction.on_commit(partial(_tell, subject.public_id))


@contextmanager
def afterwards() -> Iterator[None]:
    """Keeps announcements until the block ends, so that no page's reading competes with it."""
    groups = set[str]()
    token = _held.set(groups)
    try:
        yield
    finally:
        _held.reset(token)
        for group in groups:
            _tell(group)


def _tell(group: str) -> None:
    if (held := _held.get(None)) is None:
        publish(group, {"type": "changed"})
    else:
        held.add(group)


def publish(group: str, event: dict[str, Any]) -> None:
    """The database is the truth, so an event that cannot be sent fails nothing."""
    loop = _server_loop if settings.REZZY_EMBEDDED else _sending_loop()
    layer = get_channel_layer()
    if layer is None or loop is None or not loop.is_running():
        return
    sending = asyncio.run_coroutine_threadsafe(layer.group_send(group, event), loop)
    try:
        sending.result(timeout=2)
    except Exception as error:
        log.warning("An update did not reach open pages: %s", error)


@cache
def _sending_loop() -> asyncio.AbstractEventLoop:
    """One lasting loop, since the Redis layer opens a connection for each loop that it meets."""
    loop, started = asyncio.new_event_loop(), threading.Event()
    loop.call_soon(started.set)
    threading.Thread(target=loop.run_forever, name="live", daemon=True).start()
    started.wait()
    return loop
