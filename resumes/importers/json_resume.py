"""JSON Resume, current and from before 1.0, as loosely as people and programs write it."""

import re
from collections.abc import Iterator
from typing import Any

from resumes.document import Document, Entry, Profile, Section, SectionKind
from resumes.document.dates import PRESENT
from resumes.importers.dates import read_dates
from resumes.importers.draft import LONGEST_HEADING, EntryDraft, ProfileDraft, split
from resumes.importers.imported import Imported, additional_section, with_photo
from resumes.importers.json_resume_names import AS_TYPED, NAMES, ONGOING
from resumes.importers.json_text import keeping_repeats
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
from resumes.importers.markup import Description, read_description, without_html

_KINDS: dict[str, SectionKind] = {
    key: kind for kind, names in NAMES.items() if kind != "custom" for key in (names.section, kind)
}
# Tried after the standard key: names from before 1.0, and those that other programs write.
_OTHER_KEYS = {
    "organization": ("company", "employer", "organization", "organisation", "school", "issuer"),
    "title": ("title", "name", "position", "degree", "role"),
    "subject": ("subtitle", "role"),
    "start": ("startDate", "start", "date", "releaseDate", "year"),
    "end": ("end",),
    "detail": ("level",),
    "url": ("website", "link"),
    "location": (),
}
_NOT_CONTENT = ("schema", "id", "uuid")
_ADDRESS = (("address",), ("city",), ("region", "postalCode"), ("country",), ("countryCode",))
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}))?")
# The schema's `score` is a grade point average. A lone 2.1 or 2.2 is a British class of degree.
_AVERAGE = re.compile(r"(?!2\.[12]$)\d\.\d+(?: ?/ ?\d+(?:\.\d+)?)?")


def recognises(data: dict[str, Any]) -> bool:
    return any(
        folded(key) in ("basics", *_KINDS) and isinstance(value, dict | list)
        for key, value in data.items()
    )


def read(data: dict[str, Any]) -> Imported:
    resume = Record(data)
    resume.take(*_NOT_CONTENT)
    meta = _merged(resume.take("meta"))
    # Rezzy's own exports list their sections, and hold no markup but Rezzy's.
    own = _merged(meta.take("rezzy"))
    from_rezzy = bool(own.rest())
    basics = _merged(resume.take("basics"))
    image = text(basics.first("image", "picture"))
    refuse_if_huge([dict(record.rest()) for record in (basics, resume, meta, own)])

    embedded = image.startswith("data:")
    profile, unplaced = _profile(basics, "" if embedded else image, from_rezzy)
    listed = own.take("sections")
    check_size(sections=len(listed))
    sections = [_listed_section(_merged([section])) for section in listed]
    unplaced += _fill_sections(sections, resume, from_rezzy)
    language = _language(text(meta.first("language", "lang", "locale")))
    if not from_rezzy:
        read_dates([*section.entries for section in sections])
        if language.partition("-")[0] == "en":
            _name_averages(sections)
    if unplaced:
        sections.append(additional_section(unplaced))
    document = Document(
        kind="letter" if own.take("kind") == ["letter"] else "resume",
        language=language,
        profile=profile,
        sections=[section for section in sections if section.entries],
    )
    return with_photo(document, image if embedded else "")


def _merged(values: list[Any]) -> Record:
    objects = (value if isinstance(value, dict) else {"": value} for value in values)
    return Record(keeping_repeats([*found.items() for found in objects]))


def _name_averages(sections: list[Section]) -> None:
    for entry in (*s.entries for s in sections if s.kind == "education"):
        if _AVERAGE.fullmatch(entry.detail):
            entry.detail = f"GPA {entry.detail}"


def _language(tag: str) -> str:
    match = _LANGUAGE.fullmatch(tag.lower())
    if not match:
        return "en"
    language, script, region = match.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def _profile(basics: Record, image_url: str, from_rezzy: bool) -> tuple[Profile, list[str]]:
    basics.take(*_NOT_CONTENT)
    draft = ProfileDraft(
        fields={
            "name": text(basics.first("name")),
            "headline": text(basics.first("label", "headline", "title")),
            "email": _as_typed(basics, "email"),
            "phone": text(basics.first("phone")),
            "location": _place(basics.take("location")),
        },
        paragraphs=[
            text(value) if from_rezzy else without_html(text(value))
            for value in basics.take("summary")
        ],
    )
    sites = basics.take("url", "website")
    links = map(_link, (basics.take("url" + AS_TYPED) or sites) + basics.take("profiles"))
    draft.links = [link for link in links if any(link.values())]
    draft.note_photo(image_url)
    profile, unplaced = draft.profile()
    return profile, list(filter(None, unplaced + [labelled(*pair) for pair in basics.rest()]))


def _link(value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        return {"url": text(value)}
    link = Record(value)
    link.take(*_NOT_CONTENT)
    url = _as_typed(link, "url", "website", "link")
    names = [text(link.take(key)) for key in ("network", "username")]
    # "GitHub: ada" adds nothing to github.com/ada.
    said = all(name.lower().lstrip("@") in url.lower() for name in names)
    name = text(link.take("label")) or ("" if said else ": ".join(filter(None, names)))
    rest = list(filter(None, (labelled(*pair) for pair in link.rest())))
    return {"url": url, "label": text([name or url, *rest]) if rest else name}


def _place(values: list[Any]) -> str:
    if not any(isinstance(value, dict) for value in values):
        return text(values)
    place = _merged(values)
    parts = [" ".join(text(place.take(key)) for key in keys).strip() for keys in _ADDRESS]
    return text(parts + [value for _, value in place.rest()])


def _as_typed(record: Record, key: str, *other_keys: str) -> str:
    standard = text(record.first(key, *other_keys))
    return text(record.take(key + AS_TYPED)) or standard


def _listed_section(listed: Record) -> Section:
    kind = _KINDS.get(text(listed.take("kind")), "custom")
    return Section(kind=kind, title=text(listed.take("title")))


def _fill_sections(sections: list[Section], resume: Record, from_rezzy: bool) -> list[str]:
    """Add every entry to its section, and return the text that is no entry."""
    listed = {str(number): section for number, section in enumerate(sections)}
    homes = {section.kind: section for section in reversed(sections)}
    usual_order = [*NAMES, None]
    unplaced, count = [], 0
    for key, value in sorted(
        resume.rest(), key=lambda pair: usual_order.index(_KINDS.get(folded(pair[0])))
    ):
        kind = _KINDS.get(folded(key), "custom")
        if not text(value) and value is not True:
            continue
        if kind == "custom" and not isinstance(value, dict | list):
            unplaced.append(labelled(key, value))
            continue
        if kind == "custom" or kind not in homes:
            title, *rest = split(label(key) if kind == "custom" else "", LONGEST_HEADING) or [""]
            unplaced += rest
            homes[kind] = Section(kind=kind, title=title)
            sections.append(homes[kind])
            check_size(sections=len(sections))
        for record in _records(value, kind):
            home = listed.get(text(record.take("section"))) if from_rezzy else None
            if home and home.kind == "custom":
                record.take("type")  # It repeats the section's heading.
            home = home or homes[kind]
            entries = _entries(record, home.kind, from_rezzy)
            home.entries += entries
            count += sum(1 + len(entry.bullets) for entry in entries)
            check_size(items=count)
    return list(filter(None, unplaced))


def _records(value: Any, kind: SectionKind) -> Iterator[Record]:
    """One for each object. Bare strings are a list of skills, or of lines, or else titles."""
    values = list(items(value))
    yield from (Record(item) for item in values if isinstance(item, dict) and item)
    loose = [item for item in values if not isinstance(item, dict)]
    if kind in ("skills", "interests", "custom"):
        yield Record({"highlights" if kind == "custom" else "keywords": loose})
    else:
        yield from (Record({NAMES[kind].fields["title"]: item}) for item in loose if text(item))


def _entries(record: Record, kind: SectionKind, from_rezzy: bool) -> list[Entry]:
    keys = NAMES[kind].fields
    record.take(*_NOT_CONTENT)
    ongoing = record.take("current", "isCurrentRole")
    draft = EntryDraft()
    for field, other_keys in _OTHER_KEYS.items():
        key = keys[field]
        if field == "location":
            draft.fields[field] = _place(record.take(key))
        else:
            draft.fields[field] = _as_typed(record, key, *other_keys)
    if grade := text(record.take("gpa")):
        detail = draft.fields["detail"]
        draft.fields["detail"] = text([detail, grade if "gpa" in grade.lower() else f"GPA {grade}"])

    open_ended = kind in ONGOING and draft.fields["start"] and False not in ongoing
    if not draft.fields["end"] and (open_ended or True in ongoing):
        draft.fields["end"] = PRESENT

    def describe(words: str) -> Description:
        return Description(words, []) if from_rezzy else read_description(words)

    summaries = record.take(keys["summary"], "summary", "description")
    for description in map(describe, map(text, summaries)):
        draft.paragraphs.append(description.summary)
        draft.bullets += description.bullets
    for description in map(describe, map(text, record.take(keys["bullets"], "bullets"))):
        draft.bullets += [description.summary, *description.bullets]
    draft.keywords = list(map(text, record.take(keys["keywords"], "keywords")))
    draft.paragraphs += [labelled(*pair) for pair in record.rest()]
    return draft.entries()
