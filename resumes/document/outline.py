"""The document as it prints: what the page and every exporter show, decided once.

Nothing here is hidden or empty. Summaries and bullets keep their inline marks (see `inline.py`).
"""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from resumes.document.content import Document, Entry, Profile, Section, SectionKind
from resumes.document.inline import href
from resumes.document.languages import format_date, language_for, section_heading

DATE_DASH = " – "
GROUPED_KINDS = ("experience", "volunteering")

_ADDRESS_NOISE = re.compile(r"^(?:https?://(?:www\.)?|mailto:|tel:)|/$", re.IGNORECASE)
_DIALLABLE = re.compile(r"\+?[\d\s().-]{5,}", re.ASCII)


class Contact(NamedTuple):
    field: Literal["email", "phone", "location", "links"]
    text: str
    href: str = ""


class PrintedBullet(NamedTuple):
    id: str
    text: str


class PrintedEntry(NamedTuple):
    id: str
    title: str = ""
    subject: str = ""
    organization: str = ""
    location: str = ""
    start: str = ""  # Worded in the document's language, like `end`.
    end: str = ""
    detail: str = ""
    url: str = ""  # As it prints, without "https://".
    href: str = ""
    summary: str = ""
    keywords: tuple[str, ...] = ()
    bullets: tuple[PrintedBullet, ...] = ()

    @property
    def dates(self) -> str:
        return DATE_DASH.join(filter(None, (self.start, self.end)))


class Group(NamedTuple):
    """Consecutive positions at one employer, or any other entry on its own.

    A group of several names its `organization` once, and its `location` if they all share one;
    its entries then need not repeat them. For a lone entry both are empty.
    """

    entries: tuple[PrintedEntry, ...]
    organization: str = ""
    location: str = ""


@dataclass(frozen=True, slots=True)
class PrintedSection:
    id: str
    kind: SectionKind
    heading: str  # Empty only in a letter.
    entries: tuple[PrintedEntry, ...]
    side: bool  # Whether it goes in the side column.

    @property
    def groups(self) -> list[Group]:
        def employer(entry: PrintedEntry) -> tuple[str, str]:
            return employer_key(self.kind, entry)

        return [_group(tuple(entries)) for _, entries in groupby(self.entries, employer)]


@dataclass(frozen=True, slots=True)
class Outline:
    name: str
    headline: str
    contacts: tuple[Contact, ...]
    photo: str  # The photo's id, if one prints.
    summary: str
    summary_heading: str  # Empty if the summary prints without one.
    sections: tuple[PrintedSection, ...]


def outline(document: Document) -> Outline:
    profile = document.profile.model_copy(update=dict.fromkeys(document.profile.hidden_fields, ""))
    sections = (_section(section, document) for section in document.sections if not section.hidden)
    headed = document.kind == "resume" and document.layout.structure.summary_heading
    heading = language_for(document.language).headings["summary"]
    return Outline(
        name=profile.name,
        headline=profile.headline,
        contacts=_contacts(profile),
        photo=profile.photo,
        summary=profile.summary,
        summary_heading=heading if headed and profile.summary else "",
        sections=tuple(section for section in sections if section.entries),
    )


def employer_key(kind: SectionKind, entry: PrintedEntry) -> tuple[str, str]:
    """Equal for neighbours that print as one group."""
    if kind in GROUPED_KINDS and entry.organization and entry.title:
        return "employer", entry.organization
    return "entry", entry.id


def _group(entries: tuple[PrintedEntry, ...]) -> Group:
    if len(entries) == 1:
        return Group(entries)
    one_place = len({entry.location for entry in entries}) == 1
    return Group(entries, entries[0].organization, entries[0].location if one_place else "")


def _contacts(profile: Profile) -> tuple[Contact, ...]:
    # "+44 (0)20" is dialled without its zero.
    number = re.sub(r"\(0\)|[^\d+]", "", profile.phone)
    contacts = [
        Contact("location", profile.location),
        Contact("email", profile.email, href(profile.email)),
        Contact(
            "phone", profile.phone, f"tel:{number}" * bool(_DIALLABLE.fullmatch(profile.phone))
        ),
        *(
            Contact("links", link.label or _short_address(link.url), href(link.url))
            for link in profile.links
            if not link.hidden
        ),
    ]
    return tuple(contact for contact in contacts if contact.text)


def _section(section: Section, document: Document) -> PrintedSection:
    structure, letter = document.layout.structure, document.kind == "letter"
    entries = (_entry(entry, document) for entry in section.entries if not entry.hidden)
    listed = section.id in structure.side_sections or section.kind in structure.side_sections
    return PrintedSection(
        id=section.id,
        kind=section.kind,
        heading=section.title if letter else section_heading(section, document.language),
        entries=tuple(entry for entry in entries if any(entry[1:])),
        side=structure.columns == 2 and listed and not letter,
    )


def _entry(entry: Entry, document: Document) -> PrintedEntry:
    style = document.layout.structure.date_format
    start, end = (format_date(date, document.language, style) for date in (entry.start, entry.end))
    return PrintedEntry(
        id=entry.id,
        title=entry.title,
        subject=entry.subject,
        organization=entry.organization,
        location=entry.location,
        start=start,
        end="" if end == start else end,
        detail=entry.detail,
        url=_short_address(entry.url),
        href=href(entry.url),
        summary=entry.summary,
        keywords=tuple(filter(None, entry.keywords)),
        bullets=tuple(
            PrintedBullet(b.id, b.text) for b in entry.bullets if b.text and not b.hidden
        ),
    )


def _short_address(address: str) -> str:
    return _ADDRESS_NOISE.sub("", address) if href(address) else address
