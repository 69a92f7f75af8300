"""Fictional resumes to start from."""

from importlib.resources import files

from resumes.document import Document

EXAMPLES = {
    "engineer": "Software engineer",
    "nurse": "Registered nurse",
    "graduate": "Recent graduate",
}


def example(name: str) -> Document:
    return Document.model_validate_json(files(__name__).joinpath(f"{name}.json").read_bytes())
