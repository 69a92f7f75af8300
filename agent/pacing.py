"""Keeping hundreds of turns in one process from tripping over each other."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from agent import desks, turns
from agent.models import Turn

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
_UPDATES_A_SECOND = 200  # Of streamed text, for all the turns of a process together.

_MANY_STREAMS = 50

_lock = threading.Lock()
_running: dict[int, threading.Event] = {}
_heart: threading.Thread | None = None


@contextmanager
def leased(turn: Turn) -> Iterator[threading.Event]:
    """Keeps the turn's lease alive. The event is set once the turn is no longer this worker's."""
    global _heart
    ended = threading.Event()
    with _lock:
        _running[turn.pk] = ended
        if _heart is None:
            _heart = threading.Thread(target=_beat, name="leases", daemon=True)
            _heart.start()
    try:
        yield ended
    finally:
        with _lock:
            del _running[turn.pk]


def seconds_between_updates() -> float:
    return max(0.04, len(_running) / _UPDATES_A_SECOND) * (2 if desks.is_crowded() else 1)


def seconds_between_reads() -> float:
    """Waking a thread for each word costs more than reading it, and few would be shown at once."""
    return min(seconds_between_updates() / 2, 1) if len(_running) > _MANY_STREAMS else 0


def _beat() -> None:
    """Two queries for all the turns, however many there are."""
    global _heart
    while True:
        time.sleep(BEAT_SECONDS)
        with _lock:
            if not (running := dict(_running)):
                _heart = None
                return
        try:
            for pk in running.keys() - turns.renew_all(running):
                running[pk].set()
        except Exception as error:
            log.warning("Leases were not renewed: %s", error)
        finally:
            connection.close()
