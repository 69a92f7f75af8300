"""Walking what prints."""

from collections.abc import Iterator

from resumes.document import Document, Entry
from resumes.document.inline import plain
from resumes.document.outline import Outline, PrintedEntry, PrintedSection

_LINES = ("title", "subject", "organization", "location", "start", "end", "detail", "url")


def printed_entries(printed: Outline) -> Iterator[tuple[PrintedSection, PrintedEntry]]:
    return ((section, entry) for section in printed.sections for entry in section.entries)


def stored_entries(document: Document) -> dict[str, Entry]:
    return {entry.id: entry for entry in document.entries()}


def printed_fields(printed: Outline) -> Iterator[tuple[str, str]]:
    """Each target with its text."""
    yield "profile.name", printed.name
    yield "profile.headline", printed.headline
    yield from ((f"profile.{contact.field}", contact.text) for contact in printed.contacts)
    yield "profile.summary", plain(printed.summary)
    for section in printed.sections:
        yield f"{section.id}.title", section.heading
        for entry in section.entries:
            yield from ((f"{entry.id}.{name}", getattr(entry, name)) for name in _LINES)
            yield f"{entry.id}.summary", plain(entry.summary)
            yield from ((f"{entry.id}.keywords", keyword) for keyword in entry.keywords)
            yield from ((f"{bullet.id}.text", plain(bullet.text)) for bullet in entry.bullets)
