from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from agent import turns
from rezzy.celery import app


class Command(BaseCommand):
    help = "Run a Celery worker for the scaled mode."

    def handle(self, *_: Any, **options: Any) -> None:
        if settings.REZZY_EMBEDDED:
            raise CommandError("Set REDIS_URL. Without it, `rezzy serve` runs its own worker.")
        if "agent_turn" in connection.introspection.table_names():  # Unless `serve` has yet to run.
            turns.requeue_waiting()
        connection.close()
        app.conf.worker_hijack_root_logger = False
        app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle"])
