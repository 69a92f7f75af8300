from django.db import models
from django.utils import timezone

from accounts.ids import PubliclyNamed
from accounts.models.users import User

MAX_TOKEN_NAME = 100


class Token(PubliclyNamed):
    """A way in for a script or an MCP client. Revoking it deletes the row."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=MAX_TOKEN_NAME)  # Its cards carry this.
    digest = models.CharField(max_length=64, unique=True)
    can_write = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)
