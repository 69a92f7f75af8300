import logging
import signal
import socket
import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from agent import turns
from rezzy import migrating, upkeep, warming
from rezzy.celery import app


class Command(BaseCommand):
    help = "Migrate the database and serve Rezzy."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default=settings.REZZY_HOST, help="default: %(default)s")

    def handle(self, *_: Any, host: str, port: int, **options: Any) -> None:
        # Importing Daphne installs Twisted's reactor, which no other command wants.
        from rezzy import server

        logging.captureWarnings(True)
        # A shell starts a background job with SIGINT ignored, and Twisted would leave it so.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # Bound first: a second copy must stop before it takes the first one's turns for dead.
        listener = _listen(host, port)
        address = settings.REZZY_URL or f"http://{host}:{listener.getsockname()[1]}"
        migrating.migrate()
        if settings.REZZY_EMBEDDED:
            turns.interrupt_running()
            worker = app.WorkController(without_gossip=True, without_mingle=True)
            threading.Thread(target=worker.start, name="worker", daemon=True).start()
            turns.requeue_waiting()
        connection.close()
        upkeep.keep_doing(upkeep.replace_dead_connections)
        upkeep.keep_doing(turns.recover_overdue)
        upkeep.keep_doing(upkeep.empty_sqlite_log, every_seconds=30)

        def ready() -> None:
            warming.warm_up()
            self.stdout.write(f"Rezzy is at {address} (Ctrl-C stops it)")
            self.stdout.flush()

        try:
            server.run(listener, ready)
        finally:
            if settings.REZZY_EMBEDDED:
                turns.interrupt_running()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=1024)
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
