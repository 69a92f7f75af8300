"""What each version wrote, every later one must open. `store.py` adds a version."""

import gzip
import json

import pytest

from resumes.document import Document
from tests.operating.filling import HEADLINE, check_usable
from tests.operating.store import SECRET, STORED
from tests.support.site import Site

pytestmark = pytest.mark.parametrize("version", sorted(STORED.iterdir()), ids=lambda p: p.name)


def test_a_stored_document_opens_with_nothing_lost(version, tmp_path):
    stored = json.loads((version / "document.json").read_text())
    content = {name: value for name, value in stored.items() if name not in ("format", "photo")}
    assert _leaves(content) <= _leaves(Document.model_validate(content).model_dump(mode="json"))
    site = Site(tmp_path, scaled=False)
    assert HEADLINE in site.run("convert", version / "document.json", "--to", "txt")


def test_a_stored_database_opens(version, api, claude, tmp_path):
    """Embedded, as the data folder of an upgraded site. Scaled, as a move to PostgreSQL."""
    database = tmp_path / "rezzy.sqlite3"
    database.write_bytes(gzip.decompress((version / "database.sqlite3.gz").read_bytes()))
    site = Site(tmp_path, ANTHROPIC_BASE_URL=api, SECRET_KEY=SECRET)
    try:
        if site.scaled:
            site.prepare().run("restore", database)
        with site:
            check_usable(site, claude)
    finally:
        site.close()


def _leaves(value, path=()):
    if not isinstance(value, dict | list):
        return {(path, value)}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {*_leaves(part, (*path, name)) for name, part in parts}
