"""Jobs that members report having won. The team is told only how many."""

from django.db import transaction

from accounts import tallies
from accounts.models import Membership, Placement, Tally


@transaction.atomic
def report(membership: Membership, employer: str, title: str) -> None:
    placement = membership.placements.create(employer=employer, title=title)
    tallies.count(membership, "placements", placement.public_id)
    tallies.mark_active(membership.pk)


@transaction.atomic
def remove(placement: Placement) -> None:
    """It leaves the day and the cohort that counted it, so no figure falls below zero."""
    team = placement.membership.team_id
    Tally.objects.filter(team=team, metric="placements", key=placement.public_id).delete()
    placement.delete()
