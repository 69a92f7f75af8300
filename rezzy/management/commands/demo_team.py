from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.urls import reverse

from accounts.models import User
from rezzy import migrating
from rezzy.dashboard.demo.team import create_demo_team

MOST_MEMBERS = 10_000


class Command(BaseCommand):
    help = "Create a fictional team with ten months of history, to try the dashboard on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--members", type=int, default=240, help="default: %(default)s")
        parser.add_argument("--admin", metavar="EMAIL", help="an existing user, who will own it")

    def handle(self, *_: Any, members: int, admin: str | None, **options: Any) -> None:
        if not 1 <= members <= MOST_MEMBERS:
            raise CommandError(f"--members must be from 1 to {MOST_MEMBERS:,}.")
        migrating.migrate()
        owner = User.objects.filter(email=admin.lower()).first() if admin else None
        if admin and not owner:
            raise CommandError(f"Nobody has signed up as {admin}. Sign up first.")
        team = create_demo_team(members, owner)
        address = settings.REZZY_URL + reverse("team-dashboard", args=[team.public_id])
        self.stdout.write(f"{team} has {members:,} members: {address}")
        if not owner:
            self.stdout.write("None of them can sign in. Use --admin EMAIL for a team to open.")
