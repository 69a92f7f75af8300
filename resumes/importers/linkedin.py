"""The ZIP of CSV files that LinkedIn sends to someone who asks for their data."""

import csv
import io
import re
from posixpath import basename

from resumes.document import Section, SectionKind
from resumes.document.dates import PRESENT
from resumes.document.errors import Refused
from resumes.importers.archive import Archive
from resumes.importers.draft import EntryDraft, ProfileDraft
from resumes.importers.imported import Imported
from resumes.importers.json_values import Record, folded, labelled, text
from resumes.importers.limits import check_size
from resumes.importers.records import Keys, document_of, draft_of

# Only these are opened. The export also holds messages and other people's details.
_TABLES: dict[str, SectionKind] = {
    "positions": "experience",
    "education": "education",
    "projects": "projects",
    "skills": "skills",
    "certifications": "certifications",
    "volunteering": "volunteering",
    "honors": "awards",
    "publications": "publications",
    "languages": "languages",
    "courses": "custom",
    "patents": "custom",
    "organizations": "custom",
}
_KEYS: Keys = {
    "title": ("title", "degreeName", "role", "name"),
    "subject": ("position",),
    "organization": ("companyName", "schoolName", "authority", "publisher", "issuer"),
    "location": ("location",),
    "start": ("startedOn", "startDate", "issuedOn", "publishedOn"),
    "end": ("finishedOn", "endDate"),
    "detail": ("licenseNumber", "proficiency", "number"),
    "url": ("url",),
    "summary": ("description", "notes"),
}
_PROSE = ("description", "notes", "summary")
_SITE = re.compile(r"(?:[A-Z_]+:(?!//))?([^\s,\[\]]+)")


def recognises(archive: Archive) -> bool:
    return any(_paths(archive, name) for name in ("profile", "positions", "education", "skills"))


def read(archive: Archive) -> Imported:
    draft, left = _profile(archive)
    sections = []
    for name, kind in _TABLES.items():
        rows = _table(archive, name)
        if kind == "skills":
            drafts = [EntryDraft(keywords=[text(row.take("name")) for row in rows])]
        else:
            drafts = [draft_of(row, _KEYS) for row in rows]
        for fields in (draft.fields for draft in drafts):
            if fields.get("start") and kind in ("experience", "volunteering", "projects"):
                fields.setdefault("end", PRESENT)
        entries = [*found.entries() for found in drafts]
        sections.append(
            Section(kind=kind, title=name.capitalize() * (kind == "custom"), entries=entries)
        )
    profile, more = draft.profile()
    if not (profile.name or any(section.entries for section in sections)):
        raise Refused(f"{archive.name} has no profile in it. Ask LinkedIn for the larger archive.")
    # A birth date or a street address should print only if its owner says so.
    return Imported(document_of(profile, sections, more), unplaced=list(filter(None, left)))


def _profile(archive: Archive) -> tuple[ProfileDraft, list[str]]:
    row = next(iter(_table(archive, "profile")), Record({}))
    emails = sorted(
        _table(archive, "emailaddresses"),
        key=lambda email: text(email.take("primary")).lower() != "yes",
    )
    email, *other_emails = [text(email.take("emailAddress")) for email in emails] or [""]
    numbers = (text(phone.take("number")) for phone in _table(archive, "phonenumbers"))
    phone, *other_phones = list(filter(None, numbers)) or [""]
    draft = ProfileDraft(
        {
            "name": " ".join(filter(None, map(text, row.take("firstName", "lastName")))),
            "headline": text(row.take("headline")),
            "location": text(row.take("geoLocation")),
            "email": email,
            "phone": phone,
        },
        [text(row.take("summary"))],
        [{"url": url} for url in _SITE.findall(text(row.take("websites")))],
    )
    draft.links += [
        {"url": f"x.com/{user.lstrip('@')}"}
        for user in _SITE.findall(text(row.take("twitterHandles")))
    ]
    return draft, [*other_emails, *other_phones, *(labelled(*pair) for pair in row.rest())]


def _paths(archive: Archive, name: str) -> list[str]:
    return [
        path
        for path in archive.parts
        if folded(basename(path)) == f"{name}csv" and "__macosx" not in path
    ]


def _table(archive: Archive, name: str) -> list[Record]:
    path = next(iter(_paths(archive, name)), "")
    way_out = "Import the ZIP file as LinkedIn sent it."
    data = archive.read(path)
    check_size(characters=len(data) // 4)
    try:
        rows = [
            row
            for row in csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
            if any(map(str.strip, row))
        ]
    except UnicodeDecodeError, csv.Error:
        raise Refused(
            f"{archive.name} holds {path}, which is not CSV in UTF-8. {way_out}"
        ) from None
    check_size(items=len(rows))
    known = {folded(key) for keys in _KEYS.values() for key in keys} | {"firstname", "emailaddress"}
    # Some files have a note above their header.
    start = next(
        (
            n
            for n, row in enumerate(rows)
            if known & set(map(folded, row)) and (len(row) > 1 or folded(row[0]) == "name")
        ),
        None,
    )
    if start is None and rows:
        raise Refused(
            f"{archive.name} holds {path}, which lacks LinkedIn's comma-separated header. {way_out}"
        )
    header, *body = rows[start:] or [[]]
    return [
        Record(
            {
                key: _unflattened(cell) if folded(key) in _PROSE else cell
                for key, cell in zip(
                    [*header, ""], [*row[: len(header)], " ".join(row[len(header) :])], strict=False
                )
            }
        )
        for row in body
    ]


def _unflattened(description: str) -> str:
    """The export has two spaces for a line break, and runs bullets on."""
    return re.sub(r"\s*(?=[•●▪◦‣])| {2,}|(?<=[.:]) (?=[-*] )", "\n", description)
