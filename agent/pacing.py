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
_SECONDS_AT_A_DESK = 0.04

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
    """Streaming text gives way to the turns that wait for a desk."""
    wanted = len(_running) / _UPDATES_A_SECOND + desks.waiting() * _SECONDS_AT_A_DESK
    return min(max(wanted, 0.04), 2)


def seconds_between_reads() -> float:
    """Waking a thread for each word costs more than reading it, so slow updates read in batches."""
    between_updates = seconds_between_updates()
    return between_updates / 2 if between_updates > 0.3 else 0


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
