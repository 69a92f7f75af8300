"""Read a resume from a file. Nothing in this package knows Django or opens a connection."""

from pydantic import ValidationError

from resumes.document.errors import Refused, refusal_for
from resumes.importers import json_resume, rezzy_json
from resumes.importers.claude import ClaudeRequest, claude_request, from_claude
from resumes.importers.imported import Imported, Scanned
from resumes.importers.isolation import page_pictures, read_isolated
from resumes.importers.json_text import parse_json

__all__ = [
    "MAX_BYTES",
    "ClaudeRequest",
    "Imported",
    "Scanned",
    "claude_request",
    "from_claude",
    "page_pictures",
    "read_isolated",
    "read_resume",
]

MAX_BYTES = 10_000_000

_WAY_OUT = "Choose a JSON Resume file, or a JSON file downloaded from Rezzy."
_JSON_FORMATS = (
    (rezzy_json.recognises, rezzy_json.read),
    (json_resume.recognises, json_resume.read),
)
_UNREAD_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word, Pages or ZIP file",
    b"\xd0\xcf\x11\xe0": "an old Word file",
    b"{\\rtf": "an RTF file",
    b"\xff\xd8\xff": "a picture",
    b"\x89PNG": "a picture",
}


def read_resume(data: bytes, filename: str = "") -> Imported:
    """The content decides the format; the file's name only appears in refusals."""
    name = f"“{filename}”" if filename else "The file"
    if len(data) > MAX_BYTES:
        raise Refused(
            f"{name} is too large: the limit is {MAX_BYTES // 10**6} MB. "
            "If it holds a picture, take that out and add it afterwards."
        )
    if not data.strip():
        raise Refused(f"{name} is empty. {_WAY_OUT}")
    for signature, kind in _UNREAD_SIGNATURES.items():
        if data.startswith(signature):
            raise Refused(f"{name} is {kind}, which Rezzy cannot import. {_WAY_OUT}")
    try:
        return _read_json(data, name)
    except ValidationError as error:
        raise Refused(f"{name} cannot be imported. {refusal_for(error)}") from None


def _read_json(data: bytes, name: str) -> Imported:
    value = parse_json(data, name)
    for recognises, read in _JSON_FORMATS:
        if isinstance(value, dict) and recognises(value):
            return read(value)
    raise Refused(f"{name} is JSON, but holds no resume that Rezzy can read. {_WAY_OUT}")
