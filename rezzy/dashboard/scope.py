"""What belongs to a team. Every figure starts from one of these."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Cohort, Membership, Role, Team
from resumes.models import Resume

IDLE_DAYS = 14


def people(team: Team, cohort: Cohort | None = None) -> QuerySet[Membership]:
    everyone = Membership.objects.filter(team=team)
    return everyone.filter(cohort=cohort) if cohort else everyone


def held_in(team: Team, cohort: Cohort | None = None) -> Q:
    """For any model with a `membership`."""
    return Q(membership__team=team) & (Q(membership__cohort=cohort) if cohort else Q())


def counted_resumes() -> QuerySet[Resume]:
    return Resume.objects.filter(is_letter=False, binned_at=None)


def stalled() -> Q:
    """Staff have no resume to work on, so they are neither stalled nor active."""
    return Q(role=Role.MEMBER, last_active_at__lte=timezone.now() - timedelta(IDLE_DAYS))


def active() -> Q:
    return Q(role=Role.MEMBER, last_active_at__gt=timezone.now() - timedelta(IDLE_DAYS))
