from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from accounts import tokens
from accounts.models import User
from rezzy.api.token_page import TokenForm


class Command(BaseCommand):
    help = "Print a new API token for a user. It cannot be shown again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--write", action="store_true", help="let it accept, create and delete")
        parser.add_argument("--name", default="Command line", help="shown on its cards")

    def handle(self, *_: Any, email: str, write: bool, name: str, **options: Any) -> None:
        form = TokenForm({"name": name})
        if not form.is_valid():
            raise CommandError(f"--name: {form.errors['name'][0]}")
        try:
            user = User.objects.filter(email=email.lower(), is_active=True).first()
        except DatabaseError as error:
            raise CommandError(f"Cannot read the accounts ({error}). Run rezzy migrate.") from None
        if user is None:
            raise CommandError(f"No active account has the address {email}.")
        self.stdout.write(tokens.issue(user, form.cleaned_data["name"], can_write=write))
