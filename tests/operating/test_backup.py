import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.operating.filling import check_usable, fill
from tests.support.claude import Claude
from tests.support.services import postgres_program
from tests.support.site import SCALED, Site, scaled_only

SECRET = "the fictional secret of the site that is backed up"
EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    for row in model._base_manager.order_by("pk").values():
        print(model.__name__, json.dumps(row, sort_keys=True, default=str))
"""


def rows(site):
    return site.run("shell", "--verbosity=0", "--command", EVERY_ROW).splitlines()


@pytest.fixture(scope="module")
def original(api, tmp_path_factory):
    """A running site, and a backup that was taken of it."""
    with Site(tmp_path_factory.mktemp("site"), ANTHROPIC_BASE_URL=api, SECRET_KEY=SECRET) as site:
        fill(site, Claude(api))
        site.backup = site.folder / "rezzy.backup"
        site.run("backup", site.backup)
        site.rows = rows(site)
        yield site


@pytest.fixture
def new_site(api, tmp_path, request):
    def prepare(name, scaled=SCALED, secret=SECRET):
        site = Site(tmp_path / name, scaled, ANTHROPIC_BASE_URL=api, SECRET_KEY=secret)
        request.addfinalizer(site.close)
        return site.prepare()

    return prepare


def test_a_backup_of_a_running_site_restores_exactly(original, new_site, claude):
    assert original.backup.stat().st_mode & 0o077 == 0
    site = new_site("restored")
    site.run("restore", original.backup)
    assert rows(site) == original.rows
    with site:
        check_usable(site, claude)


@scaled_only
def test_data_moves_to_sqlite_and_from_there_to_postgresql(original, new_site):
    small, large = new_site("sqlite", scaled=False), new_site("postgresql")
    small.run("restore", original.backup)
    small.run("backup", "moving.backup")
    large.run("restore", small.folder / "moving.backup")
    assert rows(large) == original.rows


@scaled_only
def test_postgresqls_own_tools_restore_exactly(original, new_site, tmp_path):
    site, dump = new_site("restored"), tmp_path / "rezzy.dump"
    old, new = (each.environment["DATABASE_URL"] for each in (original, site))
    for name, *words in [
        ("pg_dump", "--format=custom", f"--file={dump}", old),
        ("pg_restore", "--no-owner", "--single-transaction", f"--dbname={new}", dump),
    ]:
        subprocess.run([postgres_program(name), *words], check=True)
    assert rows(site) == original.rows


def test_nothing_is_overwritten(original):
    assert "exists" in original.run("backup", original.backup, succeeds=False)
    assert "has users already" in original.run("restore", original.backup, succeeds=False)
    assert rows(original) == original.rows


def test_another_secret_must_be_asked_for(original, new_site):
    site = new_site("restored", scaled=False, secret="another secret")
    assert "another secret" in site.run("restore", original.backup, succeeds=False)
    site.run("restore", original.backup, "--without-secret")


def test_a_damaged_or_newer_file_is_refused(original, new_site, tmp_path):
    site, cut, newer = new_site("restored", scaled=False), tmp_path / "cut", tmp_path / "newer"
    cut.write_bytes(original.backup.read_bytes()[:100_000])
    with closing(sqlite3.connect(shutil.copy(original.backup, newer))) as file, file:
        file.execute("INSERT INTO django_migrations VALUES (NULL, 'agent', 'later', '2100-01-01')")
    assert "damaged" in site.run("restore", cut, succeeds=False)
    assert "later version" in site.run("restore", newer, succeeds=False)
    assert "is empty" in site.run("backup", tmp_path / "nothing", succeeds=False)
