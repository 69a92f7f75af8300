import logging
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from rezzy import upkeep, warming
from rezzy.celery import app


class Command(BaseCommand):
    help = "Run a Celery worker for the scaled mode."

    def handle(self, *_: Any, **options: Any) -> None:
        if settings.REZZY_EMBEDDED:
            raise CommandError("Set REDIS_URL. Without it, `rezzy serve` runs its own worker.")
        logging.captureWarnings(True)
        upkeep.keep_doing(upkeep.replace_dead_connections)
        warming.warm_up()
        app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle"])
