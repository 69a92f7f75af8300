from django.db import models
from django.shortcuts import get_object_or_404

from accounts.ids import PubliclyNamed
from accounts.models import Membership, User

MAX_POSTING_CHARACTERS = 30_000


class Posting(PubliclyNamed):
    owner = models.ForeignKey(User, models.CASCADE, related_name="postings")
    membership = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="postings")
    title = models.CharField(max_length=200)
    company = models.CharField(max_length=200, blank=True)
    text = models.TextField(max_length=MAX_POSTING_CHARACTERS)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.title, self.company)))


def owned_posting(user: User, public_id: str) -> Posting:
    return get_object_or_404(Posting, owner=user, public_id=public_id)
