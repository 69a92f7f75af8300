from argparse import ArgumentParser
from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Turn two-factor off for someone who has lost their app and their recovery codes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")

    def handle(self, *_: Any, email: str, **options: Any) -> None:
        removed, _by_model = Authenticator.objects.filter(user__email=email.lower()).delete()
        if not removed:
            raise CommandError(f"No account with two-factor has the address {email}.")
        self.stdout.write(f"Two-factor is off for {email}.")
