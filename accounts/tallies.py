"""Counting what happens in a team, as it happens. The dashboard reads these, never the text.

Callers hold other locks, in any order. Nothing here waits for a row, so nothing here can deadlock.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import F, Model, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Membership, Span, Tally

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


class Slot(NamedTuple):
    """The columns that name one running total."""

    team_id: int
    cohort_id: int | None
    span: Span
    start: date
    metric: Metric
    key: str


def slots(membership: Membership, day: date, metric: Metric, key: str = "") -> Iterator[Slot]:
    """Every total that an event adds to, so that reading costs the same in a team of any size."""
    for cohort_id in {None, membership.cohort_id}:
        yield Slot(membership.team_id, cohort_id, Span.DAY, day, metric, key)
        yield Slot(membership.team_id, cohort_id, Span.MONTH, day.replace(day=1), metric, key)


def count(membership: Membership | None, metric: Metric, key: str = "", amount: int = 1) -> None:
    """Personal work has no membership, and is counted by nobody."""
    if not membership:
        return
    with transaction.atomic(savepoint=False):
        for slot in slots(membership, timezone.localdate(), metric, key):
            free = _one_unlocked(Tally.objects.filter(**slot._asdict()))
            if not Tally.objects.filter(pk=free).update(amount=F("amount") + amount):
                Tally.objects.create(**slot._asdict(), amount=amount)


def mark_active(membership_id: int | None) -> None:
    if not membership_id:
        return
    now = timezone.now()
    stale = Membership.objects.filter(
        pk=membership_id, last_active_at__lt=now - timedelta(minutes=10)
    )
    with transaction.atomic(savepoint=False):
        Membership.objects.filter(pk=_one_unlocked(stale)).update(last_active_at=now)


def _one_unlocked(rows: QuerySet[Model]) -> Subquery:
    return Subquery(rows.select_for_update(skip_locked=True, no_key=True).values("pk")[:1])
