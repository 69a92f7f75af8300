"""Choose the reader for a file. Each that is slow to load is imported only for its own format."""

import json
import re

from pydantic import ValidationError

from resumes.document.errors import Refused, refusal_for
from resumes.importers import json_resume, rezzy_json
from resumes.importers.archive import Archive
from resumes.importers.imported import Imported, with_found_photo
from resumes.importers.json_text import parse_json
from resumes.importers.json_values import folded
from resumes.importers.limits import check_file, check_lines, check_size
from resumes.importers.signatures import is_pdf, is_zip, unread_kind, unread_package
lazy from resumes.importers import (
    linkedin,
    markdown,
    pdf,
    plain_text,
    reactive_resume,
    rendercv,
    word,
)
lazy from resumes.importers.lines import Source
lazy from resumes.importers.structure import structure
lazy from resumes.importers.yaml_text import parse_yaml

_WAY_OUT = "Choose a resume as PDF, Word (.docx), text or JSON."
_JSON = re.compile(r"""\s*(?:\{|\[\s*(?:[\[\]{"]|\d+\s*[,\]]\s*[\d\s]|\Z))""")
_YAML = re.compile(
    r"""^["']?(?:cv|basics)["']?:\s*(?:#.*)?\n(?:\s*#.*\n)*\s+["']?\w+["']?:""",
    re.MULTILINE | re.IGNORECASE,
)
_MARKDOWN = re.compile(
    r"^#{1,6} +\S[^#\n]*$|\*\*\w[^*\n]*\*\*|\]\((?:https?|mailto):", re.MULTILINE
)
_FENCED = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)
_BINARY = re.compile("[\0-\x08]")


def read_resume(data: bytes, filename: str = "") -> Imported:
    """A file, or pasted text in UTF-8. The content decides the format."""
    name = f"“{filename}”" if filename else "The file"
    check_file(data, name)
    if kind := unread_kind(data):
        raise Refused(f"{name} is {kind}")
    try:
        if is_pdf(data):
            return _document(pdf.read(data, name), name)
        if is_zip(data):
            return _read_archive(Archive(data, name))
        return _read_text(data, name, filename.lower().rpartition(".")[2])
    except ValidationError as error:
        raise Refused(f"{name} cannot be imported. {refusal_for(error)}") from None


def _document(source: Source, name: str) -> Imported:
    return with_found_photo(structure(source, name), source.photo)


def _read_archive(archive: Archive) -> Imported:
    if word.main_part(archive):
        return _document(word.read(archive), archive.name)
    if linkedin.recognises(archive):
        return linkedin.read(archive)
    raise Refused(f"{archive.name} is {unread_package(archive.parts)}")


def _read_text(data: bytes, name: str, extension: str) -> Imported:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = "\0"
    if not text.strip():
        raise Refused(f"{name} is empty. {_WAY_OUT}")
    if _BINARY.search(text) and extension in ("pdf", "docx", "zip"):
        raise Refused(f"{name} is damaged. Download or save it again.")
    if _BINARY.search(text):
        raise Refused(
            f"{name} is not Unicode text. If it is text, save it again as UTF-8. If not: {_WAY_OUT}"
        )
    if fenced := _FENCED.fullmatch(text.strip()):  # As copied from a chat.
        text, data = fenced[1], fenced[1].encode()
    if _JSON.match(text) or extension == "json":
        return _read_structured(parse_json(data, name), f"{name} is JSON")
    check_size(characters=len(text) // 2)  # Markup and indents take room in a file.
    check_lines(len(text.splitlines()) // 2)
    if _YAML.search("\n".join(text.splitlines())) or extension in ("yaml", "yml"):
        return _read_structured(parse_yaml(text, name), f"{name} is YAML")
    if _MARKDOWN.search(text) or extension in ("md", "markdown"):
        return _document(markdown.read(text), name)
    return _document(plain_text.read(text), name)


def _read_structured(value: object, what: str) -> Imported:
    data = value if isinstance(value, dict) else {}
    keys = {folded(key): held for key, held in data.items()}
    if rezzy_json.recognises(data):
        return rezzy_json.read(data)
    if "basics" in keys and isinstance(keys.get("sections"), dict):
        return reactive_resume.read(data)
    if isinstance(keys.get("cv"), dict):
        return rendercv.read(data)
    if json_resume.recognises(data):
        return json_resume.read(data)
    raise Refused(f"{what}, but holds no resume that Rezzy can read. {_WAY_OUT}")
