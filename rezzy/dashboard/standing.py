"""Where a team stands now, counted from its rows."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Min, Q

from accounts.models import Cohort, Placement, Role, Team
from agent.models import Review, Verdict
from jobs.models import Posting
from rezzy.dashboard import scope


@dataclass(frozen=True)
class Standing:
    members: int
    stalled: int
    staff: int
    resumes: int
    postings: int
    placements: int
    reviews_waiting: int
    reviews_with_changes: int
    reviews_approved: int
    waiting_since: datetime | None
    members_with_resume: int
    members_with_posting: int
    members_in_review: int
    members_placed: int

    @property
    def active(self) -> int:
        return self.members - self.stalled


def standing(team: Team, cohort: Cohort | None) -> Standing:
    held, waiting = scope.held_in(team, cohort), Q(verdict=Verdict.WAITING)
    holders = Count("membership", distinct=True, filter=Q(membership__role=Role.MEMBER))
    people = scope.people(team, cohort).aggregate(
        members=Count("pk", filter=Q(role=Role.MEMBER)),
        stalled=Count("pk", filter=scope.stalled()),
        staff=Count("pk", filter=~Q(role=Role.MEMBER)),
    )
    resumes = (
        scope.counted_resumes()
        .filter(held)
        .aggregate(resumes=Count("*"), members_with_resume=holders)
    )
    postings = Posting.objects.filter(held).aggregate(
        postings=Count("*"), members_with_posting=holders
    )
    placements = Placement.objects.filter(held).aggregate(
        placements=Count("*"), members_placed=holders
    )
    reviews = Review.objects.filter(held, resume__binned_at=None).aggregate(
        reviews_waiting=Count("pk", filter=waiting),
        reviews_with_changes=Count("pk", filter=Q(verdict=Verdict.CHANGES)),
        reviews_approved=Count("pk", filter=Q(verdict=Verdict.APPROVED)),
        waiting_since=Min("asked_at", filter=waiting),
        members_in_review=holders,
    )
    return Standing(**people, **resumes, **postings, **placements, **reviews)
