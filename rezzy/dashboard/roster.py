"""The member table: one row of counts for each person in a team."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypedDict, cast

from django.db.models import (
    Case,
    CharField,
    Count,
    Expression,
    F,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.functions import Coalesce, Concat, Lower, NullIf

from accounts import allowance
from accounts.models import Cohort, Membership, Placement, Purse, Role, Team
from agent.models import Review, Verdict
from jobs.models import Posting
from rezzy.dashboard import scope

ACTIVITIES = {"active": scope.active, "stalled": scope.stalled}
SORTS: dict[str, Expression | F] = {
    "name": Lower(
        Coalesce(NullIf("user__name", Value("")), "user__email", output_field=CharField())
    ),
    "role": Case(*(When(role=role, then=rank) for rank, role in enumerate(Role))),
    "cohort": Lower("cohort__name"),
    "active": F("last_active_at"),
    "resumes": F("resume_count"),
    "postings": F("posting_count"),
    "waiting": F("waiting_count"),
    "placements": F("placement_count"),
    "spent": F("microdollars"),
}
_MOST_WORDS = 8


@dataclass(frozen=True)
class Selection:
    search: str = ""
    cohort: Cohort | None = None
    without_cohort: bool = False
    role: str = ""
    activity: str = ""  # One of ACTIVITIES.
    sort: str = "name"  # One of SORTS, after a "-" for descending.


class Row(TypedDict):
    public_id: str
    name: str
    email: str
    role: str
    cohort_name: str | None
    activity: str  # Empty for staff.
    joined_at: datetime
    last_active_at: datetime
    resume_count: int
    posting_count: int
    waiting_count: int
    placement_count: int
    microdollars: int  # On the team's key, this month.


def roster(team: Team, selection: Selection) -> QuerySet[Membership, Row]:
    key = SORTS[selection.sort.removeprefix("-")]
    order = key.desc if selection.sort.startswith("-") else key.asc
    share = Concat(Value(f"{allowance.team_limit(team).purse} "), OuterRef("user__public_id"))
    waiting = Review.objects.filter(verdict=Verdict.WAITING, resume__binned_at=None)
    rows = _selected(team, selection).values(
        "public_id",
        "role",
        "joined_at",
        "last_active_at",
        name=F("user__name"),
        email=F("user__email"),
        cohort_name=F("cohort__name"),
        activity=Case(
            *(When(test(), then=Value(name)) for name, test in ACTIVITIES.items()),
            default=Value(""),
        ),
        resume_count=_held(scope.counted_resumes()),
        posting_count=_held(Posting.objects.all()),
        waiting_count=_held(waiting),
        placement_count=_held(Placement.objects.all()),
        microdollars=Coalesce(Subquery(Purse.objects.filter(name=share).values("microdollars")), 0),
    )
    return cast("QuerySet[Membership, Row]", rows.order_by(order(nulls_last=True), "pk"))


def ordered_keys(team: Team, selection: Selection) -> QuerySet[Membership, int]:
    """To find a page by. This works out the sorted column for everyone, and no other."""
    return roster(team, selection).values_list("pk", flat=True)


def _selected(team: Team, selection: Selection) -> QuerySet[Membership]:
    people = scope.people(team, selection.cohort)
    if selection.without_cohort:
        people = people.filter(cohort=None)
    if selection.role:
        people = people.filter(role=selection.role)
    if selection.activity:
        people = people.filter(ACTIVITIES[selection.activity]())
    for word in selection.search.split()[:_MOST_WORDS]:
        # SQLite folds the case of ASCII only, so "émile" is also tried as "Émile".
        named = Q(user__name__icontains=word) | Q(user__name__icontains=word.capitalize())
        people = people.filter(named | Q(user__email__icontains=word))
    return people


def _held(rows: QuerySet[Any]) -> Coalesce:
    own = rows.filter(membership=OuterRef("pk")).order_by().values("membership")
    return Coalesce(Subquery(own.annotate(count=Count("*")).values("count")), 0)
