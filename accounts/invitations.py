"""Invitations. Only the secret in its link claims one, and only that secret's hash is kept."""

from hashlib import sha256

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Invitation

_SESSION_KEY = "invitation"


def find(secret: str) -> Invitation | None:
    """None alike for one that never was, was used, was revoked or has expired."""
    return _live(_hashed(secret))


def remember(request: HttpRequest, invitation: Invitation) -> None:
    request.session[_SESSION_KEY] = invitation.secret_hash


def pending(request: HttpRequest) -> Invitation | None:
    """The live invitation whose link this browser has opened."""
    secret_hash = request.session.get(_SESSION_KEY)
    return _live(secret_hash) if secret_hash else None


def _live(secret_hash: str) -> Invitation | None:
    invitations = Invitation.objects.select_related("team", "cohort", "invited_by")
    return invitations.filter(secret_hash=secret_hash, expires_at__gt=timezone.now()).first()


def _hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
