from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from resumes.document.errors import Refused
from rezzy import backups


class Command(BaseCommand):
    help = "Load a file from `rezzy backup` into a new SQLite or PostgreSQL database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--without-secret",
            action="store_true",
            help="the old secret is lost: stored API keys and two-factor will have to be set again",
        )

    def handle(self, *_: Any, file: Path, without_secret: bool, **options: Any) -> None:
        try:
            backups.restore(file, without_secret=without_secret)
        except Refused as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        self.stdout.write(f"Restored {file}.")
