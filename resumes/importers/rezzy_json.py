"""Rezzy's own JSON: the document as it is stored, with its photo."""

from typing import Any

from resumes.document import Document
from resumes.document.errors import Refused
from resumes.importers.imported import Imported, with_photo
from resumes.importers.limits import check_size


def recognises(data: dict[str, Any]) -> bool:
    shaped = isinstance(data.get("profile"), dict) or isinstance(data.get("sections"), list)
    return data.get("format") == "rezzy" or (shaped and "basics" not in data)


def read(data: dict[str, Any]) -> Imported:
    version, newest = data.get("version"), Document.model_fields["version"].default
    if isinstance(version, int) and version > newest:
        raise Refused(
            f"The file comes from a newer Rezzy: its format is version {version}, and this one "
            f"reads up to {newest}. Update Rezzy, or export the resume as JSON Resume."
        )
    check_size(items=_count(data, ["sections", "entries", "bullets"]))
    fields = {key: value for key, value in data.items() if key not in ("format", "photo")}
    return with_photo(Document.model_validate(_without_nulls(fields)), str(data.get("photo") or ""))


def _count(parent: Any, path: list[str]) -> int:
    children = parent.get(path[0]) if path and isinstance(parent, dict) else None
    if not isinstance(children, list):
        return 0
    return len(children) + sum(_count(child, path[1:]) for child in children)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_without_nulls(item) for item in value if item is not None]
    return value
