from datetime import timedelta

from django.db import models
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.ids import PubliclyNamed
from accounts.models import Membership, User
from jobs.reading import MAX_CHARACTERS

FETCH_WAIT = timedelta(minutes=1)


class Progress(models.TextChoices):
    SAVED = "saved"
    APPLIED = "applied"
    INTERVIEW = "interview"
    OFFER = "offer"
    CLOSED = "closed"


class Posting(PubliclyNamed):
    owner = models.ForeignKey(User, models.CASCADE, related_name="postings")
    membership = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="postings")
    title = models.CharField(max_length=200)
    company = models.CharField(max_length=200, blank=True)
    text = models.TextField(max_length=MAX_CHARACTERS)
    place = models.CharField(max_length=200, blank=True)
    url = models.CharField(max_length=2_000, blank=True)
    fetch_error = models.TextField(blank=True)
    status = models.CharField(max_length=16, choices=Progress, default=Progress.SAVED)
    notes = models.TextField(max_length=20_000, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.title, self.company)))

    @property
    def fetching(self) -> bool:
        """A posting has no text only while its page is being fetched, or if that failed."""
        return not (self.text or self.fetch_error) and timezone.now() - self.updated_at < FETCH_WAIT


def owned_posting(user: User, public_id: str) -> Posting:
    return get_object_or_404(Posting, owner=user, public_id=public_id)
