"""Rezzy's own JSON: everything, hidden or not, in one file that imports back exactly."""

import base64
from typing import Any

from pydantic_core import to_json

from resumes.document import Document


def write(document: Document, photo: bytes | None) -> bytes:
    data = {"format": "rezzy", **document.model_dump()}
    if photo and document.profile.photo:
        data["photo"] = data_url(photo)
    return json_file(data)


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


def json_file(data: dict[str, Any]) -> bytes:
    return to_json(data, indent=2) + b"\n"
