"""Taking turns at work that needs the processor or the database.

Python runs one thread at a time, so with hundreds at work each would hold its connection and its
row locks for all of their time. A turn sits at a desk to work, and leaves it to wait for Claude.

Newcomers are seated first, since they have shown nothing yet and have the longest to go. The rest
go by age, so that they finish one after another rather than all at the end.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from itertools import count

from django.db import close_old_connections

DESKS = 4  # Enough to keep the processor busy while some wait for the database.
_CROWD = 8


class _Visitor(threading.local):
    ticket = 0
    seated = False


_me, _tickets, _lock = _Visitor(), count(1), threading.Lock()
_free = DESKS
_waiting: list[tuple[bool, int, threading.Event]] = []  # A heap.


@contextmanager
def at_a_desk(*, newcomer: bool = False) -> Iterator[None]:
    _sit(newcomer)
    try:
        yield
    finally:
        _leave()


@contextmanager
def away() -> Iterator[None]:
    """Frees this thread's desk, if it has one, and its database connection."""
    if not _me.seated:
        yield
        return
    _leave()
    try:
        yield
    finally:
        _sit(newcomer=False)


def waiting() -> int:
    return len(_waiting)


def is_crowded() -> bool:
    return waiting() >= _CROWD


def _sit(newcomer: bool) -> None:
    close_old_connections()
    if newcomer or not _me.ticket:
        _me.ticket = next(_tickets)
    called = threading.Event()
    with _lock:
        heappush(_waiting, (not newcomer, _me.ticket, called))
        _call_next(freed=0)
    called.wait()
    _me.seated = True


def _leave() -> None:
    _me.seated = False
    with _lock:
        _call_next(freed=1)
    close_old_connections()


def _call_next(freed: int) -> None:
    global _free
    _free += freed
    if _free and _waiting:
        _free -= 1
        heappop(_waiting)[2].set()
