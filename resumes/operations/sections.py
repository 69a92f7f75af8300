"""Tools for sections, and for the order of things."""

from typing import Self

from pydantic import Field, model_validator

from resumes.document import Document, Entry, Section, SectionKind
from resumes.document.values import Line
from resumes.operations.base import Mint, Operation, Update, assign
from resumes.operations.fields import Hidden, Position
from resumes.operations.lookup import find_bullet, find_entry, find_section, new_section, no_such


class UpdateSection(Update):
    """Rename, hide, show or delete a section (give `id`), or create an empty one (give `kind`).
    The add tools and set_entry create their section when it is missing, so creating one is only
    needed for a second section of the same kind."""

    verb = "Update section"
    wording = ("title",)

    id: Line = Field("", description="The section to change. Leave out to create one.")
    kind: SectionKind = Field("custom", description="The kind of section to create.")
    title: Line = Field("", description='The heading; "" gives the usual one for the language.')
    hidden: Hidden = False
    remove: bool = Field(False, description="True deletes the section and all that is in it.")

    @model_validator(mode="after")
    def _creates_or_changes(self) -> Self:
        if not self.id and (self.remove or not (self.title or "kind" in self.model_fields_set)):
            raise ValueError("give id to change or remove a section, or kind to create one")
        return self

    def target(self) -> str:
        return self.id

    def added_id(self, mint: Mint) -> str:
        return mint("section")

    def card_title(self) -> str:
        if self.remove or not self.id:
            return "Remove section" if self.remove else "Add section"
        if "title" in self.model_fields_set:
            return "Rename section"
        return "Hide section" if self.hidden else "Show section"

    def change(self, draft: Document, mint: Mint) -> None:
        if self.id:
            section = find_section(draft, self.id)
        else:
            section = new_section(draft, self.kind, mint, self.title)
        assign(section, {name: v for name, v in self.values().items() if name != "remove"})
        if self.remove:
            draft.sections.remove(section)


class MoveItem(Operation):
    """Reorder a section, an entry or a bullet, or move an entry to another section or a bullet to
    another entry. Several moves take effect one after another. To put a section in the other
    column, use set_structure."""

    verb = "Move"

    id: Line = Field(description="The id of the section, entry or bullet.")
    position: Position
    parent_id: Line = Field("", description="The new section or entry, only if that changes.")

    def change(self, draft: Document, mint: Mint) -> None:
        item = next((item for item in draft.items() if item.id == self.id), None)
        if item is None:
            raise no_such("section, entry or bullet", self.id, draft.items())
        if isinstance(item, Section):
            self._move(item, draft.sections, draft.sections)
        elif isinstance(item, Entry):
            section = find_entry(draft, self.id).section
            self._move(
                item, section.entries, find_section(draft, self.parent_id or section.id).entries
            )
        else:
            entry = find_bullet(draft, self.id).entry
            self._move(
                item, entry.bullets, find_entry(draft, self.parent_id or entry.id).entry.bullets
            )

    def replacing(self, older: Operation) -> Self | None:
        if isinstance(older, MoveItem) and older.id == self.id:
            return self.model_validate(older.given() | self.given())
        return None

    def _move[T](self, item: T, source: list[T], destination: list[T]) -> None:
        source.remove(item)
        destination.insert(min(self.position - 1, len(destination)), item)
