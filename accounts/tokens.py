"""Making API tokens, and finding the one that a request presents."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts.models import Token, User

PREFIX = "rezzy_"  # So that a person or a scanner can tell what has leaked.
_USE_NOTED_EVERY = timedelta(minutes=1)  # A script that polls must not write on each request.


def issue(user: User, name: str, *, can_write: bool = False) -> str:
    """The secret, which is stored nowhere and so can be shown only now."""
    secret = PREFIX + secrets.token_urlsafe(32)
    user.tokens.create(name=name, digest=_digest(secret), can_write=can_write)
    return secret


def authenticate(secret: str) -> Token | None:
    usable = Token.objects.select_related("user").filter(user__is_active=True)
    token, now = usable.filter(digest=_digest(secret)).first(), timezone.now()
    if token and not (token.last_used_at and now - token.last_used_at < _USE_NOTED_EVERY):
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def _digest(secret: str) -> str:
    """A fast hash is enough: unlike a password, 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
