"""The real settings, cut off from the developer's own data, key and mail server.

TEST_DATABASE_URL and TEST_REDIS_URL run the suite in the scaled mode.
"""

import atexit
import os
import shutil
import tempfile

from tests.support.environment import isolated_environment

_folder = tempfile.mkdtemp(prefix="rezzy-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_wanted = isolated_environment(
    REZZY_DATA_DIR=_folder,
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL=os.environ.get("TEST_REDIS_URL", ""),
    SECRET_KEY="for tests only",
)
os.environ.clear()
os.environ.update(_wanted)

from rezzy.settings import *  # noqa: E402, F403
from rezzy.settings import DATABASE_URL, DATABASES  # noqa: E402

# On disk, so that threads really contend for it.
DATABASES["default"]["TEST"] = {
    "NAME": f"rezzy_test_{os.getpid()}" if DATABASE_URL else f"{_folder}/test.sqlite3"
}
# Rate limits and tasks of this run stay apart from any other user of the same Redis.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
CELERY_BROKER_URL = "memory://localhost/"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
