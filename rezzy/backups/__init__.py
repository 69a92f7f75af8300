"""A backup is a SQLite database, whichever database it came from and whichever it goes to."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from accounts.models import User
from resumes.document.errors import Refused
from rezzy import migrating
from rezzy.backups.rows import copy_rows

_FILE = "backup"


def back_up(path: Path) -> None:
    """One moment's data, taken while Rezzy runs. The file appears whole or not at all."""
    if path.exists():
        raise Refused(f"{path} exists. Choose a new name.")
    if User._meta.db_table not in connection.introspection.table_names():
        raise Refused("This database is empty. Check REZZY_DATA_DIR and DATABASE_URL.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
        else:
            _copy_from_postgresql(draft)
        with closing(sqlite3.connect(draft)) as file, file:
            file.execute("DROP TABLE IF EXISTS rezzy_backup")
            file.execute("CREATE TABLE rezzy_backup (secret_digest TEXT)")
            file.execute("INSERT INTO rezzy_backup VALUES (?)", [_digest(settings.SECRET_KEY)])
        draft.rename(path)


def restore(path: Path, *, without_secret: bool = False) -> None:
    """Into a database that has no users, in one transaction. The file is left as it is."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        with path.open("rb") as source, copy.open("wb") as target:  # The source may be a pipe.
            shutil.copyfileobj(source, target)
        known = map(_digest, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
        if _stored_digest(copy) not in known and not without_secret:
            raise Refused(
                "This backup was made with another secret, so its API keys and two-factor codes "
                "could not be read. Set SECRET_KEY to that one, or pass --without-secret."
            )
        with _opened(copy):
            migrating.migrate()
            with transaction.atomic():
                if User.objects.exists():
                    raise Refused("This database has users already. Restore into a new one.")
                copy_rows(_FILE, DEFAULT_DB_ALIAS)


def _copy_from_postgresql(path: Path) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()) or _is_newer(DEFAULT_DB_ALIAS):
        raise Refused("This database belongs to another version of Rezzy. Back it up with that.")
    with _opened(path), transaction.atomic(), transaction.atomic(_FILE):
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        copy_rows(DEFAULT_DB_ALIAS, _FILE)


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """The file as a second database, brought up to this version's tables."""
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    connections.settings[_FILE] = connection.settings_dict | file
    try:
        if _is_newer(_FILE):
            raise Refused("This backup was made by a later version of Rezzy. Upgrade first.")
        call_command("migrate", database=_FILE, verbosity=0, skip_checks=True)
        yield
    finally:
        connections[_FILE].close()
        del connections[_FILE], connections.settings[_FILE]


def _is_newer(alias: str) -> bool:
    loader = MigrationExecutor(connections[alias]).loader
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys()
    return any(app in loader.migrated_apps for app, _ in unknown)


def _stored_digest(path: Path) -> str:
    try:
        with closing(sqlite3.connect(path)) as file:
            if file.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return str(file.execute("SELECT secret_digest FROM rezzy_backup").fetchone()[0])
    except sqlite3.DatabaseError:
        pass
    raise Refused("This file is damaged, or was not made by `rezzy backup`.")


def _digest(secret: str) -> str:
    return salted_hmac("rezzy.backups", "", secret, algorithm="sha256").hexdigest()
