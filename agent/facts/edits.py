"""The text that a proposal adds or changes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from resumes.document import Document, Entry, Profile

HEADING_FIELDS = ("title", "subject", "organization", "location", "detail")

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


def edits(before: Document, after: Document) -> Iterator[Edit]:
    """A bullet is known with its entry, so one that moves to another is new there."""
    if after.profile != before.profile:
        yield from _new(_of_profile(after.profile), _of_profile(before.profile))
    earlier = {entry.id: entry for section in before.sections for entry in section.entries}
    for section in after.sections:
        for entry in section.entries:
            if entry != (old := earlier.get(entry.id)):
                place = entry if after.kind == "resume" else None
                for value in _new(_of_entry(entry), _of_entry(old) if old else ()):
                    yield value._replace(entry=place, section=section.kind)


def _of_entry(entry: Entry) -> Iterator[Edit]:
    yield from (Edit(entry.id, field, getattr(entry, field)) for field in _ENTRY_FIELDS)
    yield from (Edit(entry.id, "keywords", keyword) for keyword in entry.keywords)
    yield from (Edit(bullet.id, "text", bullet.text) for bullet in entry.bullets)


def _of_profile(profile: Profile) -> Iterator[Edit]:
    yield from (Edit("profile", field, getattr(profile, field)) for field in _PROFILE_FIELDS)
    yield from (Edit("profile", "links", link.url) for link in profile.links)
    yield from (Edit("profile", "links", link.label) for link in profile.links)


def _new(values: Iterable[Edit], earlier: Iterable[Edit]) -> Iterator[Edit]:
    old = set(earlier)
    return (value for value in values if value.text and value not in old)
