"""Edits made by hand, which may arrive twice, late, or from two tabs at once."""

from typing import Any

from pydantic import Field

from accounts.models import User
from accounts.prepared import update
from resumes import editing
from resumes.document import Document
from resumes.document.diff import flatten
from resumes.document.errors import Refused
from resumes.document.values import Id, Model
from resumes.models import Actor, Resume
from resumes.operations import Operation, parse_operation
from resumes.operations.base import Update
from resumes.operations.describe import describe, summary_of

_TABS_REMEMBERED = 50


class Save(Model):
    tab: Id
    number: int = Field(ge=1, lt=2**53)  # Rises with each save that the tab makes.
    name: str
    input: dict[str, Any]
    was: dict[str, Any] = {}  # What the tab showed in these fields before the edit.
    moved_to: Id = ""  # The bullet that has just been given the text which this edit takes away.


class EditedElsewhere(Refused):
    def __init__(self, current: Any) -> None:
        super().__init__("This was changed somewhere else while you were typing.")
        self.current = current


def save(resume: Resume, user: User, edit: Save) -> list[str]:
    """Apply the edit at most once. Returns the ids of the items that it added."""
    operation = parse_operation(edit.name, edit.input)
    with editing.locked(resume) as resume:
        if is_repeat(resume, edit):
            return []
        before = resume.document
        after = operation.apply(before, seed=f"{edit.tab}/{edit.number}")
        if after != before:
            require_unchanged(before, edit)
            title = "Edit bullet" if edit.was.keys() == {"text"} else operation.card_title()
            summary = summary_of(title, describe(before, after)["place"])
            origin = editing.Origin(Actor.OWNER, user, summary)
            editing.commit(resume, after, origin, _burst(operation, edit))
        note_saved(resume, edit)
    return [item.id for item in after.items_beyond(before)]


def is_repeat(resume: Resume, edit: Save) -> bool:
    return bool(edit.number <= dict(resume.last_saves).get(edit.tab, 0))


def note_saved(resume: Resume, edit: Save) -> None:
    others = [pair for pair in resume.last_saves if pair[0] != edit.tab]
    resume.last_saves = [*others, (edit.tab, edit.number)][-_TABS_REMEMBERED:]
    update(resume, "last_saves")


def require_unchanged(document: Document, edit: Save) -> None:
    # Parsed like the edit itself, so that "May 2023 " counts as the stored "2023-05".
    seen = parse_operation(edit.name, edit.input | edit.was)
    if not (edit.was and isinstance(seen, Update) and seen.target()):
        return
    stored = flatten(document)[seen.target()].fields
    for field, value in seen.model_dump(include=set(edit.was)).items():
        if stored.get(field, value) != value:
            raise EditedElsewhere(stored[field])


def _burst(operation: Operation, edit: Save) -> str:
    """Typing in one field, or dragging one slider, is one revision. A click is one of its own."""
    if not (isinstance(operation, Update) and operation.target() and len(operation.values()) == 1):
        return ""
    ((field, value),) = operation.values().items()
    gradual = edit.was or isinstance(value, float) or operation.target() in ("colors", "background")
    return f"{operation.target()}.{field}" if gradual else ""
