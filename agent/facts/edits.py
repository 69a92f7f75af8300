"""The text that a proposal adds or changes."""

from collections.abc import Iterator
from typing import NamedTuple

from agent.facts.record import HEADING_FIELDS
from resumes.document import Document, Entry

_PROFILE_FIELDS = ("name", "headline", "email", "phone", "location", "summary")
_ENTRY_FIELDS = (*HEADING_FIELDS, "start", "end", "url", "summary")


class Edit(NamedTuple):
    id: str
    field: str
    text: str  # The whole new value, or one new item of a list.
    entry: Entry | None = None  # As it would be. None for the profile and a letter's paragraphs.
    section: str = ""  # The kind.

    @property
    def target(self) -> str:
        return f"{self.id}.{self.field}"

    @property
    def scope(self) -> str:
        return self.entry.id if self.entry else self.id


def edits(before: Document, after: Document) -> list[Edit]:
    """A bullet is known with its entry, so one that moves to another is new there."""
    old = {(edit.scope, edit.target, edit.text) for edit in _values(before)}
    return [e for e in _values(after) if e.text and (e.scope, e.target, e.text) not in old]


def _values(document: Document) -> Iterator[Edit]:
    profile = document.profile
    yield from (Edit("profile", field, getattr(profile, field)) for field in _PROFILE_FIELDS)
    yield from (Edit("profile", "links", link.url) for link in profile.links)
    yield from (Edit("profile", "links", link.label) for link in profile.links)
    for section in document.sections:
        for entry in section.entries:
            place = (entry if document.kind == "resume" else None, section.kind)
            yield from (Edit(entry.id, f, getattr(entry, f), *place) for f in _ENTRY_FIELDS)
            yield from (Edit(entry.id, "keywords", keyword, *place) for keyword in entry.keywords)
            yield from (Edit(bullet.id, "text", bullet.text, *place) for bullet in entry.bullets)
