"""Assessing a team's resumes in the background, a few to a task, so that turns get their share."""

from celery import shared_task
from django.core.cache import cache
from django.db import connection

from accounts.models import Team
from rezzy.dashboard import assessing

_BATCH = 25
_LEASE_SECONDS = 120  # If a worker dies, the next look at the page starts again after this long.


def refresh_if_stale(team: Team) -> assessing.Progress:
    """However many people ask, one pass runs for a team at a time."""
    progress = assessing.progress(team)
    if not progress.finished and cache.add(_lease(team.pk), True, _LEASE_SECONDS):
        assess_resumes.delay(team.pk)
    return progress


@shared_task
def assess_resumes(team_id: int, after: int = 0) -> None:
    try:
        team = Team.objects.filter(pk=team_id).first()
        if team and (last := assessing.assess_stale(team, after, _BATCH)):
            cache.set(_lease(team_id), True, _LEASE_SECONDS)
            assess_resumes.delay(team_id, last)
        else:
            cache.delete(_lease(team_id))
    finally:
        connection.close()


def _lease(team_id: int) -> str:
    return f"assessing-{team_id}"
