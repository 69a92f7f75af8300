from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from accounts.teams import NotAllowed


def at_once(*attempts):
    """Runs each on a connection of its own, and gives how many were allowed."""
    start = Barrier(len(attempts))

    def run(attempt):
        connection.ensure_connection()
        start.wait()
        try:
            attempt()
        except NotAllowed:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(len(attempts)) as pool:
        return sum(pool.map(run, attempts))
