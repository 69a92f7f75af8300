"""Recovery that cannot wait for someone to open a page."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection

log = logging.getLogger(__name__)


def keep_doing(chore: Callable[[], None], every_seconds: float = 2) -> None:
    """On a thread of its own, so that one that waits for the database holds up no other."""

    def repeat() -> None:
        while True:
            time.sleep(every_seconds)
            try:
                chore()
            except Exception as error:
                log.warning("%s failed, and will run again: %s", chore.__name__, error)
            finally:
                connection.close()

    threading.Thread(target=repeat, name=chore.__name__, daemon=True).start()


def replace_dead_connections() -> None:
    """Left alone, the pool finds them one by one, and doubles a request's wait after each."""
    if pool := getattr(connection, "pool", None):
        pool.check()


def empty_sqlite_log() -> None:
    """Deleted text lingers in the write-ahead log until then. If it is in use, next time."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout=50")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
