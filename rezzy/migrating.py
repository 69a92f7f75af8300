"""Migrating when several processes may be starting at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.core.management import call_command
from django.db import connection

_LOCK = int.from_bytes(b"rezzy")
_LONGEST_WAIT_SECONDS = 3600


def migrate() -> None:
    with _alone_on_sqlite() if connection.vendor == "sqlite" else _alone_on_postgresql():
        call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def _alone_on_postgresql() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])


@contextmanager
def _alone_on_sqlite() -> Iterator[None]:
    """An empty database is a file lock that works on every system, and ends with its process."""
    path = f"{connection.settings_dict['NAME']}-migrating"
    with closing(sqlite3.connect(path, timeout=_LONGEST_WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
