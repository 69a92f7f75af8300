"""Reactive Resume's JSON, versions 4 and 5. What it hides stays hidden."""

from collections.abc import Iterator
from typing import Any

from resumes.document import Entry, Section, SectionKind
from resumes.importers.draft import LONGEST_HEADING, ProfileDraft
from resumes.importers.imported import Imported, with_photo
from resumes.importers.json_values import (
    Record,
    folded,
    items,
    label,
    labelled,
    refuse_if_huge,
    text,
)
from resumes.importers.limits import check_size
from resumes.importers.markup import without_html
from resumes.importers.records import Keys, document_of, draft_of, record_of, records_of

_KINDS: dict[str, SectionKind] = {
    "experience": "experience",
    "education": "education",
    "projects": "projects",
    "skills": "skills",
    "languages": "languages",
    "interests": "interests",
    "awards": "awards",
    "certifications": "certifications",
    "publications": "publications",
    "volunteer": "volunteering",
    "references": "references",
}
_KEYS: Keys = {
    "title": ("name", "title", "language", "position", "degree", "studyType"),
    "subject": ("area", "position"),
    "organization": (
        "company",
        "organization",
        "school",
        "institution",
        "issuer",
        "awarder",
        "publisher",
    ),
    "location": ("location",),
    "dates": ("period", "date"),
    "detail": ("grade", "score", "proficiency", "fluency", "phone"),
    "summary": ("recipient", "summary", "description", "content"),
    "keywords": ("keywords",),
}
_DESIGN = (
    "id",
    "icon",
    "iconColor",
    "columns",
    "separateLinks",
    "keepTogether",
    "startOnNewPage",
    "options",
)


def read(data: dict[str, Any]) -> Imported:
    resume = Record(data)
    resume.take("schema", "version", "id")
    basics, metadata = record_of(resume.take("basics")), record_of(resume.take("metadata"))
    picture = record_of(resume.take("picture") + basics.take("picture"))
    image = text(picture.take("url"))
    refuse_if_huge([dict(record.rest()) for record in (basics, resume)])
    listed = dict(_listed_sections(resume))
    check_size(sections=len(listed))

    draft = ProfileDraft(
        {key: text(basics.take(key)) for key in ("name", "headline", "email", "phone", "location")}
    )
    draft.links.append(_link(basics))
    left = []
    for custom in records_of(basics.take("customFields"), "text"):
        words = ": ".join(
            filter(None, (text(custom.take("name")), text(custom.take("value", "text"))))
        )
        if url := text(custom.take("link")):
            draft.links.append({"url": url, "label": "" if words in url else words})
        else:
            left.append(words)

    sections, hidden_summary = [], False
    for key in _in_order(listed, metadata.take("layout")):
        section = listed[key]
        hidden, kind = _is_hidden(section), folded(text(section.take("type")) or key)
        found = records_of(section.take("items"), "name")
        if folded(key) == "summary":
            draft.paragraphs, hidden_summary = [without_html(text(section.take("content")))], hidden
        elif kind == "profiles":
            draft.links += [_link(item) | {"hidden": hidden or _is_hidden(item)} for item in found]
        else:
            title = text(section.take("name", "title"))
            sections.append(_section(_KINDS.get(kind, "custom"), title, found, hidden))
    embedded = image.startswith("data:")
    draft.note_photo("" if embedded else image)
    draft.links = [link for link in draft.links if link["url"] or link["label"]]
    profile, more = draft.profile()
    profile.hidden_fields = ["summary"] if hidden_summary and profile.summary else []
    left += more + [labelled(*pair) for pair in basics.rest() + resume.rest()]
    if notes := without_html(text(metadata.take("notes"))):  # They are private, and never print.
        sections.append(_section("custom", "Notes", [Record({"content": notes})], hidden=True))
    return with_photo(document_of(profile, sections, left), image if embedded else "")


def _listed_sections(resume: Record) -> Iterator[tuple[str, Record]]:
    """By the names that the layout knows them by."""
    sections = record_of(resume.take("sections"))
    yield "summary", record_of(resume.take("summary") + sections.take("summary"))
    for key, value in record_of(sections.take("custom")).rest():
        yield f"custom.{key}", record_of([value])
    for key, value in sections.rest():
        yield (
            key,
            Record(value if isinstance(value, dict) else {"items": value, "name": label(key)}),
        )
    for number, section in enumerate(records_of(resume.take("customSections"), "items")):
        yield text(section.take("id")) or str(number), section


def _in_order(listed: dict[str, Record], layout: list[Any]) -> list[str]:
    pages = record_of(layout).take("pages")
    columns = [Record(page).take("main", "sidebar") for page in pages if isinstance(page, dict)]
    order = [key for key in items(columns or layout) if isinstance(key, str) and key in listed]
    return list(dict.fromkeys([*order, *listed]))


def _is_hidden(record: Record) -> bool:
    return (True in record.take("hidden")) | (False in record.take("visible"))


def _link(record: Record) -> dict[str, Any]:
    values = record.take("website", "url")
    site = record_of(values)
    url = text(site.take("url", "href") + [value for value in values if isinstance(value, str)])
    names = [text(record.take(key)) for key in ("network", "username")]
    said = all(name.lower() in url.lower() for name in names)
    shown = text(site.take("label"))
    return {
        "url": url,
        "label": shown if shown not in url else "" if said else ": ".join(filter(None, names)),
    }


def _section(kind: SectionKind, title: str, found: list[Record], hidden: bool) -> Section:
    usual = title.lower() == kind
    entries = [*_entries(item, kind) for item in found]
    return Section(
        kind=kind, title="" if usual else title[:LONGEST_HEADING], entries=entries, hidden=hidden
    )


def _entries(item: Record, kind: SectionKind) -> list[Entry]:
    item.take(*_DESIGN)
    hidden, link, roles = _is_hidden(item), _link(item), records_of(item.take("roles"), "position")
    level = text(item.take("level"))
    # In version 4 `summary` is the long text, and `description` a subtitle or a level.
    short = "detail" if kind in ("skills", "languages") else "subject"
    old = short == "detail" or any(folded(key) == "summary" for key, _ in item.rest())
    draft = draft_of(item, {**_KEYS, short: (*_KEYS[short], "description")} if old else _KEYS)
    if level not in ("", "0") and not draft.fields.get("detail"):
        draft.fields["detail"] = f"{level}/5" if level.isdigit() else level
    draft.fields["url"] = link["url"]
    if link["label"]:
        draft.paragraphs.append(
            f"[{link['label']}]({link['url']})" if link["url"] else link["label"]
        )
    employer = {key: draft.fields.get(key, "") for key in ("organization", "location", "url")}
    says_more = draft.fields.get("title") or draft.bullets or any(draft.paragraphs)
    entries = draft.entries() if says_more or not roles else []
    for role in roles:
        role.take(*_DESIGN)
        held = draft_of(role, _KEYS)
        held.fields |= employer
        entries += held.entries()
    for entry in entries:
        entry.hidden = hidden
    return entries
