"""Jobs that members report having won. The team is told only how many."""

from django.db import transaction

from accounts import tallies
from accounts.models import Membership, Placement


@transaction.atomic
def report(membership: Membership, employer: str, title: str) -> None:
    membership.placements.create(employer=employer, title=title)
    tallies.count(membership, "placements")
    tallies.mark_active(membership.pk)


@transaction.atomic
def remove(placement: Placement) -> None:
    removed, _ = Placement.objects.filter(pk=placement.pk).delete()
    if removed:  # A double click uncounts it once.
        tallies.count(placement.membership, "placements", amount=-1)
