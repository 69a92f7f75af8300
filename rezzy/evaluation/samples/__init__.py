"""The fictional resumes that tasks start from."""

import tomllib
from importlib.resources import files

from resumes.document import Document
from resumes.examples import EXAMPLES, example


def sample(name: str) -> Document:
    if name in EXAMPLES:
        return example(name)
    data = tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text("utf-8"))
    for section in data.get("sections", []):
        for entry in section["entries"]:
            # As in the examples, a bullet's id is its entry's with a number.
            texts = enumerate(entry.get("bullets", []), 1)
            entry["bullets"] = [{"id": f"{entry['id']}{at}", "text": text} for at, text in texts]
    return Document.model_validate(data)
