"""Telling open pages that something happened, from any thread or process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction
from redis import RedisError

from accounts.ids import PubliclyNamed

log = logging.getLogger(__name__)
_held: ContextVar[set[str]] = ContextVar("held")


def announce(subject: PubliclyNamed, *, urgent: bool = True) -> None:
    """Once the transaction commits, have the pages of a resume or a team read the new state.

    That checks their access again, so it also closes the sockets that have lost it.
    """
    transaction.on_commit(partial(_tell, subject.public_id, urgent))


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


def _tell(group: str, urgent: bool = True) -> None:
    if (held := _held.get(None)) is None:
        publish(group, {"type": "changed" if urgent else "changed.lately"})
    else:
        held.add(group)


def publish(group: str, event: dict[str, Any]) -> None:
    """The database is the truth, so an event that cannot be sent fails nothing."""
    layer: Any = get_channel_layer()
    try:
        layer.publish(group, event)
    except RedisError as error:
        log.warning("An update did not reach open pages: %s", error)
