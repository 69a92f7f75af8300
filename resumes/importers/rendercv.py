"""RenderCV's YAML, or the same as JSON. Its sections have free names and nine shapes of entry."""

import re
from typing import Any, cast

from babel import Locale

from resumes.document import Section, SectionKind
from resumes.document.dates import PRESENT
from resumes.document.languages import LANGUAGES, language_for
from resumes.importers.draft import LONGEST_HEADING, EntryDraft, ProfileDraft
from resumes.importers.imported import Imported
from resumes.importers.json_values import Record, folded, items, labelled, refuse_if_huge, text
from resumes.importers.limits import check_size
from resumes.importers.markup import read_description
from resumes.importers.prose import items_of
from resumes.importers.records import Keys, document_of, draft_of, record_of, records_of
from resumes.importers.vocabulary import WORDS, heading_of

_KEYS: Keys = {
    "title": ("position", "degree", "title", "name", "label"),
    "subject": ("area",),
    "organization": ("company", "institution", "journal"),
    "location": ("location",),
    "dates": ("date",),
    "start": ("startDate",),
    "end": ("endDate",),
    "detail": ("authors", "grade"),
    "url": ("url",),
    "summary": ("summary", "text"),
}
_SHAPES: dict[str, SectionKind] = {
    "company": "experience",
    "institution": "education",
    "authors": "publications",
}
_PROFILES = {
    "linkedin": "linkedin.com/in/",
    "github": "github.com/",
    "gitlab": "gitlab.com/",
    "instagram": "instagram.com/",
    "orcid": "orcid.org/",
    "stackoverflow": "stackoverflow.com/users/",
    "researchgate": "researchgate.net/profile/",
    "youtube": "youtube.com/@",
    "googlescholar": "scholar.google.com/citations?user=",
    "telegram": "t.me/",
    "x": "x.com/",
    "leetcode": "leetcode.com/u/",
    "bluesky": "bsky.app/profile/",
}
_ITALIC = re.compile(r"(?<![\w*])\*(?=[^\s*])([^*\n]+)(?<=\S)\*(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]+)\]\((\S+)\)")


def read(data: dict[str, Any]) -> Imported:
    file = Record(data)
    refuse_if_huge(found := file.take("cv"))
    cv = record_of([_without_italics(value) for value in found])
    language = _language(text(record_of(file.take("locale")).take("language")))
    cv.take("sortEntries")
    draft, left = ProfileDraft(), []
    for field in ("name", "headline", "location", "email", "phone"):
        first, *others = [text(value).removeprefix("tel:") for value in cv.take(field)] or [""]
        draft.fields[field] = first
        left += others
    draft.links = [{"url": text(site)} for site in cv.take("website")]
    for network in records_of(cv.take("socialNetworks"), "username"):
        name, user = text(network.take("network")), text(network.take("username"))
        site = _PROFILES.get(folded(name))
        draft.links.append({"url": site + user} if site else {"label": text([name, user])})
    for custom in records_of(cv.take("customConnections"), "placeholder"):
        draft.links.append(
            {"url": text(custom.take("url")), "label": text(custom.take("placeholder"))}
        )
    draft.note_photo(text(cv.take("photo")))

    sections = []
    listed = record_of(cv.take("sections")).rest()
    check_size(sections=len(listed))
    for key, value in listed:
        heading = heading_of(title := _title(key))
        kind = heading.kind if heading else "custom"
        if kind == "summary" and all(isinstance(item, str) for item in items(value)):
            draft.paragraphs += map(text, items(value))
        else:
            sections.append(_section(title, kind, records_of(list(items(value)), "text"), language))
    profile, more = draft.profile()
    left += more + [labelled(*pair) for pair in cv.rest()]
    return Imported(document_of(profile, sections, left, language))


def _without_italics(value: Any) -> Any:
    """The file is Markdown throughout, and a document has no mark for them."""
    if isinstance(value, dict):
        return {key: _without_italics(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_without_italics, value))
    return _ITALIC.sub(r"\1", value.replace("***", "**")) if isinstance(value, str) else value


def _language(name: str) -> str:
    names = Locale("en").languages
    return next(
        (code for code in LANGUAGES if name.lower() in (code, names.get(code, code).lower())), "en"
    )


def _title(key: str) -> str:
    words = text(key).replace("_", " ")
    if not words.islower():
        return words[:LONGEST_HEADING]
    return " ".join(
        w if n and w in WORDS["connectors"] else w.capitalize() for n, w in enumerate(words.split())
    )[:LONGEST_HEADING]


def _section(title: str, named: str, records: list[Record], language: str) -> Section:
    keys = {folded(key) for record in records for key, _ in record.rest()}
    kind: SectionKind = next((kind for key, kind in _SHAPES.items() if key in keys), "custom")
    if named not in ("summary", "contact") and (kind == "custom" or named == "volunteering"):
        kind = cast(SectionKind, named)
    drafts: list[EntryDraft] = []
    for record in records:
        if point := text(record.take("bullet", "number", "reversedNumber")):
            drafts += [EntryDraft()] * (not drafts or bool(drafts[-1].fields))
            drafts[-1].bullets.append(point)
        else:
            drafts.append(_draft(record, kind))
    usual = title.lower() == language_for(language).headings[kind].lower()
    entries = [*draft.entries() for draft in drafts]
    return Section(kind=kind, title="" if usual else title, entries=entries)


def _draft(record: Record, kind: SectionKind) -> EntryDraft:
    highlights, details, doi = (
        record.take("highlights"),
        text(record.take("details")),
        text(record.take("doi")),
    )
    started = any(folded(key) == "startdate" and value for key, value in record.rest())
    draft = draft_of(record, _KEYS)
    fields = draft.fields
    for highlight in map(text, highlights):
        parts = read_description(highlight)
        draft.bullets += [parts.summary, *parts.bullets]
    if kind in ("skills", "interests"):
        draft.keywords = items_of(details)
    elif details:
        fields["detail"] = details
    if doi and fields.setdefault("url", f"doi.org/{doi}") != f"doi.org/{doi}":
        draft.paragraphs.append(f"DOI: {doi}")
    if started and not fields["end"]:
        fields["end"] = PRESENT
    for field in ("title", "subject", "organization", "detail"):  # These hold no marks.
        value = fields.get(field, "").replace("**", "")
        if link := _LINK.search(value):
            fits = fields.setdefault("url", link[2]) == link[2]
            value = value.replace(link[0], link[1] if fits else f"{link[1]} ({link[2]})")
        fields[field] = value
    return draft
