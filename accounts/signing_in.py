"""Django's session engine and allauth's backend, with prepared queries.

Both run for each request, and each time that an open page reads its state.
"""

from datetime import datetime
from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.prepared import prepared_first


class SessionStore(db.SessionStore):
    def load(self) -> Any:
        if found := _session_data(self.session_key, timezone.now()):
            return self.decode(found)
        return super().load()  # Which forgets the key.


class Backend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        user = _user(user_id)
        return user if user and self.user_can_authenticate(user) else None


@prepared_first
def _session_data(key: str | None, now: datetime) -> QuerySet[Session, str]:
    current = Session.objects.filter(session_key=key, expire_date__gt=now)
    return current.values_list("session_data", flat=True)


@prepared_first
def _user(pk: int) -> QuerySet[User]:
    return User.objects.filter(pk=pk)
