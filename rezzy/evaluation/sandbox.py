"""A Rezzy of the evaluation's own, which shares only the settings for Claude with the real one."""

import logging
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import connections

_NO_LIMIT = "1000000"


@contextmanager
def throwaway_installation() -> Iterator[None]:
    """Enter it before anything reads the settings, which open the data folder as they load."""
    with tempfile.TemporaryDirectory(prefix="rezzy-eval-") as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="rezzy.settings",
            REZZY_DATA_DIR=folder,
            DATABASE_URL="",
            REDIS_URL="",
            SECRET_KEY=secrets.token_urlsafe(50),
            REZZY_USER_DAILY_USD=_NO_LIMIT,
            REZZY_SITE_DAILY_USD=_NO_LIMIT,
        )
        django.setup()
        logging.getLogger("agent").setLevel(logging.WARNING)
        call_command("migrate", verbosity=0)
        try:
            yield
        finally:
            connections.close_all()
