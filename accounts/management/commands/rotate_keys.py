from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.keys import rotate_keys


class Command(BaseCommand):
    help = "Encrypt Anthropic keys and two-factor secrets under the present SECRET_KEY."

    def handle(self, *_: Any, **options: Any) -> None:
        rotated, unreadable = rotate_keys()
        self.stdout.write(f"Keys encrypted under the present secret: {rotated}")
        if unreadable:
            raise CommandError(
                f"Keys that cannot be read: {unreadable}. "
                "Put the old secret in SECRET_KEY_FALLBACKS and run this again."
            )
