"""Finding the items that an operation names. A miss lists what could have been named."""

from collections.abc import Iterable
from textwrap import shorten
from typing import NamedTuple

from resumes.document import Bullet, Document, Entry, Section, SectionKind
from resumes.document.content import Item
from resumes.document.errors import Refused
from resumes.document.kinds import KINDS
from resumes.operations.base import Mint

_MOST_CHOICES = 40


class FoundEntry(NamedTuple):
    section: Section
    entry: Entry


class FoundBullet(NamedTuple):
    entry: Entry
    bullet: Bullet


def find_section(document: Document, id: str, kind: SectionKind | None = None) -> Section:
    sections = [section for section in document.sections if kind in (None, section.kind)]
    for section in sections:
        if section.id == id:
            return section
    raise no_such(f"{kind} section" if kind else "section", id, sections)


def find_entry(document: Document, id: str, kind: SectionKind | None = None) -> FoundEntry:
    found = [
        FoundEntry(section, entry)
        for section in document.sections
        if kind in (None, section.kind)
        for entry in section.entries
    ]
    for candidate in found:
        if candidate.entry.id == id:
            return candidate
    raise no_such(KINDS[kind].noun if kind else "entry", id, (each.entry for each in found))


def find_bullet(document: Document, id: str) -> FoundBullet:
    entries = document.entries()
    for entry in entries:
        for bullet in entry.bullets:
            if bullet.id == id:
                return FoundBullet(entry, bullet)
    raise no_such("bullet", id, (*entry.bullets for entry in entries))


def section_for(document: Document, kind: SectionKind, mint: Mint, title: str = "") -> Section:
    """The visible section of this kind (and title, if given), created if there is none."""
    for section in document.sections:
        titled = not title or section.title.casefold() == title.casefold()
        if section.kind == kind and titled and not section.hidden:
            return section
    return new_section(document, kind, mint, title)


def new_section(document: Document, kind: SectionKind, mint: Mint, title: str) -> Section:
    """Add a section after the last of those that usually come before it."""
    order = list(KINDS)
    earlier = [
        at
        for at, other in enumerate(document.sections, 1)
        if order.index(other.kind) <= order.index(kind)
    ]
    section = Section(id=mint("section"), kind=kind, title=title)
    document.sections.insert(max(earlier, default=0), section)
    return section


def no_such(noun: str, id: str, candidates: Iterable[Item]) -> Refused:
    choices = [f"{item.id}: {name_of(item)}" for item in candidates][:_MOST_CHOICES]
    return Refused(f"There is no {noun} with the id “{id}”.", choices)


def name_of(item: Item) -> str:
    if isinstance(item, Section):
        return item.title or item.kind.capitalize()
    if isinstance(item, Bullet):
        return shorten(item.text, 70, placeholder="…")
    return ", ".join(filter(None, (item.title, item.organization))) or "Untitled"
