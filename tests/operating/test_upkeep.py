from pathlib import Path

import pytest
from django.db import connection

from rezzy import upkeep
from tests.support.doing import by_hand


def test_deleted_text_leaves_sqlites_files(transactional_db, resume):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has this log.")
    by_hand(resume, "update_profile", name="Zebulon Fictional")
    resume.delete()
    database = Path(connection.settings_dict["NAME"])

    def on_disk():
        return any(b"Zebulon" in f.read_bytes() for f in database.parent.glob(f"{database.name}*"))

    assert on_disk()
    upkeep.empty_sqlite_log()
    assert not on_disk()
    connection.close()  # The chore leaves it impatient.
