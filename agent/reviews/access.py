"""Who may see a shared resume. The rule is written once, from each side."""

from django.db.models import Q, QuerySet
from django.http import Http404

from accounts.access import MANAGERS
from accounts.models import Membership, Role, User
from agent.models import Review


def reviews_for(me: Membership) -> QuerySet[Review]:
    reviews = Review.objects.filter(membership__team=me.team_id, resume__binned_at=None)
    reviews = reviews.exclude(membership=me)
    if me.role == Role.ADVISER:
        advised = Q(membership__cohort=None) | Q(membership__cohort__in=me.advises.all())
        return reviews.filter(advised)
    return reviews.filter(also_with=me) if me.manages else reviews.none()


def review_for(user: User, review_id: str) -> Review:
    """The one way in to someone else's resume."""
    if me := user.memberships.filter(team__memberships__reviews__public_id=review_id).first():
        reviews = reviews_for(me).select_related("resume", "membership__user", "membership__team")
        if review := reviews.filter(public_id=review_id).first():
            return review
    raise Http404


def advisers_of(member: Membership) -> QuerySet[Membership]:
    """Someone in no cohort has all the team's advisers."""
    advisers = _teammates(member).filter(role=Role.ADVISER)
    return advisers.filter(advises=member.cohort_id) if member.cohort_id else advisers


def managers_of(member: Membership) -> QuerySet[Membership]:
    return _teammates(member).filter(role__in=MANAGERS)


def readers_of(review: Review) -> list[Membership]:
    picked = managers_of(review.membership).filter(pk__in=review.also_with.all())
    return [*advisers_of(review.membership), *picked]


def _teammates(member: Membership) -> QuerySet[Membership]:
    teammates = Membership.objects.filter(team=member.team_id).exclude(pk=member.pk)
    return teammates.select_related("user").order_by("user__name", "pk")
