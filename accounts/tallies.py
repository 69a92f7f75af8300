"""Counting what happens in a team, as it happens. The dashboard reads these, never the text."""

from datetime import timedelta
from typing import Literal

from django.utils import timezone

from accounts.models import Membership, Tally

Metric = Literal[
    "turns",
    "accepted",  # By tool.
    "rejected",  # By tool.
    "tokens",
    "microdollars",  # By payer.
    "reviews_asked",
    "reviews_answered",
    "review_wait_seconds",
    "placements",
]


def count(membership: Membership | None, metric: Metric, key: str = "", amount: int = 1) -> None:
    """Personal work has no membership, and is counted by nobody."""
    if membership:
        Tally.objects.create(
            team_id=membership.team_id,
            cohort_id=membership.cohort_id,
            day=timezone.localdate(),
            metric=metric,
            key=key,
            amount=amount,
        )


def mark_active(membership_id: int | None) -> None:
    if membership_id:
        now = timezone.now()
        stale = Membership.objects.filter(
            pk=membership_id, last_active_at__lt=now - timedelta(minutes=10)
        )
        stale.update(last_active_at=now)
