from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from accounts.models import User

ENDINGS = {
    "expired": lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
    "signed out": lambda: Session.objects.all().delete(),
    "deactivated": lambda: User.objects.update(is_active=False),
    "new password": lambda: User.objects.update(password="!other"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_session_opens_nothing_once_it_has_ended(me, ending):
    assert me.get(reverse("resumes")).status_code == 200
    ENDINGS[ending]()
    assert me.get(reverse("resumes")).url.startswith(reverse("account_login"))
