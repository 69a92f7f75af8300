import logging
from typing import Any

from celery.signals import worker_ready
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
        worker_ready.connect(lambda **_: self.stdout.write("The worker is ready."), weak=False)
        app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle"])
