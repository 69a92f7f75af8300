from django.db import transaction

from accounts import live, teams
from accounts.models import User
from resumes.models import Resume
from rezzy.account.holdings import HOLDINGS


def delete_account(user: User) -> None:
    """Erase everything or, raising `teams.NotAllowed` for a team's last owner, nothing."""
    # Found before the transaction: reading every session would hold up SQLite's one writer.
    doomed = [held.rows(user) for held in HOLDINGS if not held.outlives]
    with transaction.atomic():
        # In one order, so that two people who leave the same teams at once cannot deadlock.
        for membership in user.memberships.order_by("team"):
            teams.leave(membership, user)
        for resume in Resume.objects.filter(owner=user).only("public_id"):
            live.announce(resume)
        for rows in reversed(doomed):  # The user, whom the rest are found by, goes last.
            rows.delete()
