from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from resumes.document.errors import Refused
from rezzy import backups


class Command(BaseCommand):
    help = "Write all of Rezzy's data to one file. Rezzy can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *_: Any, file: Path, **options: Any) -> None:
        try:
            backups.back_up(file)
        except Refused as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(
            f"Wrote {file}. Restoring also needs the secret, which is not in it: "
            "SECRET_KEY, or the file secret_key in the data folder."
        )
