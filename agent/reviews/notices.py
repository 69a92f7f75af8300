"""Mail about a review, for those who are not there to see it live. It quotes nothing."""

from django.core.cache import cache
from django.urls import reverse

from accounts import mail
from accounts.models import User
from agent.models import Review
from agent.reviews import access

PRESENT_SECONDS = 45
_QUIET_SECONDS = 30 * 60


def presence_key(user_id: int, resume_id: str) -> str:
    return f"present/{user_id}/{resume_id}"


def tell_owner(review: Review, site: str, news: str, topic: str = "") -> None:
    """One mail for each topic in half an hour, however much an adviser types."""
    resume = review.resume
    _send([resume.owner], review, f"{review.pk}/{topic}", news, site + resume.get_absolute_url())


def tell_readers(review: Review, site: str, news: str) -> None:
    readers = [membership.user for membership in access.readers_of(review)]
    link = site + reverse("review-queue", args=[review.membership.team.public_id])
    _send(readers, review, f"queue/{review.membership.team_id}", news, link)


def _send(users: list[User], review: Review, topic: str, news: str, link: str) -> None:
    away = (u for u in users if not cache.get(presence_key(u.pk, review.resume.public_id)))
    due = (user for user in away if cache.add(f"mailed/{user.pk}/{topic}", 1, _QUIET_SECONDS))
    mail.send_later([(user.email, f"Rezzy: {news}", f"{news}.\n\n{link}\n") for user in due])
