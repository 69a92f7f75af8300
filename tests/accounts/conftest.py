from copy import deepcopy
from datetime import timedelta
from hashlib import sha256

import pytest
from django.utils import timezone

from rezzy import settings as real_settings
from tests.support import identity


@pytest.fixture
def with_mail(settings):
    settings.EMAIL_URL = "smtp://127.0.0.1:9"  # Tests keep what is sent in `mail.outbox`.
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    settings.ACCOUNT_EMAIL_NOTIFICATIONS = True


@pytest.fixture
def provider(db, settings):
    with identity.serving() as running:
        for name, value in running.environment.items():
            setattr(settings, name, value)
        app = deepcopy(real_settings._provider)
        app |= {"client_id": identity.CLIENT_ID, "secret": identity.CLIENT_SECRET}
        app["settings"] |= {"server_url": running.url, "verified_email": ["staff.example.com"]}
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [app]}}
        yield running


@pytest.fixture
def invitation(team):
    """Its link's secret is "secret"."""
    hashed, tomorrow = sha256(b"secret").hexdigest(), timezone.now() + timedelta(days=1)
    return team.invitations.create(secret_hash=hashed, expires_at=tomorrow)
