"""Taking turns at work that needs the processor or the database.

Python runs one thread at a time, so with hundreds at work each would hold its connection and its
row locks for all of their time. A turn sits at a desk to work, and leaves it to wait for Claude.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import close_old_connections

DESKS = 2
_CROWD = 8  # Threads that want a desk.

_desks = threading.Semaphore(DESKS)
_way_back = threading.Semaphore(DESKS)
_waiting = set[int]()
_seated = set[int]()


@contextmanager
def at_a_desk(*, newcomer: bool = False) -> Iterator[None]:
    """Newcomers are served sooner: they have shown nothing yet, and have the longest to go."""
    if threading.get_ident() in _seated:
        yield
        return
    _sit(newcomer)
    try:
        yield
    finally:
        _leave()


@contextmanager
def away() -> Iterator[None]:
    """Frees this thread's desk, if it has one, and its database connection."""
    if threading.get_ident() not in _seated:
        yield
        return
    _leave()
    try:
        yield
    finally:
        _sit(newcomer=False)


def is_crowded() -> bool:
    return len(_waiting) >= _CROWD


def _sit(newcomer: bool) -> None:
    close_old_connections()
    me = threading.get_ident()
    _waiting.add(me)
    with nullcontext() if newcomer else _way_back:  # Only so many of the rest stand in the queue.
        _desks.acquire()
    _waiting.remove(me)
    _seated.add(me)


def _leave() -> None:
    _seated.remove(threading.get_ident())
    _desks.release()
    close_old_connections()
