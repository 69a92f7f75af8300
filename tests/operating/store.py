"""Keeps this version's formats for later versions to open: `python -m tests.operating.store`."""

import gzip
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.operating.filling import fill, only_resume
from tests.support.claude import Claude, serving
from tests.support.site import Site

STORED = Path(__file__).parent / "stored"
SECRET = "the fictional secret of the stored databases"


def main():
    folder = STORED / version("rezzy")
    folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving() as api,
        Site(Path(scratch), scaled=False, ANTHROPIC_BASE_URL=api, SECRET_KEY=SECRET) as site,
    ):
        person = fill(site, Claude(api))
        document = person.get(f"{only_resume(person)}download/json").raise_for_status()
        (folder / "document.json").write_bytes(document.content)
        site.run("backup", "backup")
        database = (site.folder / "backup").read_bytes()
        (folder / "database.sqlite3.gz").write_bytes(gzip.compress(database))


if __name__ == "__main__":
    main()
