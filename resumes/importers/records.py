"""What the readers of other programs' records share."""

from collections.abc import Mapping
from typing import Any

from resumes.document import Document, Entry, Profile, Section
from resumes.importers.dates import read_dates
from resumes.importers.draft import EntryDraft
from resumes.importers.imported import additional_section
from resumes.importers.json_values import Record, items, labelled, text
from resumes.importers.limits import check_size
from resumes.importers.markup import read_description
from resumes.importers.periods import read_period

Keys = Mapping[str, tuple[str, ...]]  # For each field, the keys that may hold it.


def record_of(values: list[Any]) -> Record:
    """The first object among the values, or an empty one."""
    return Record(next((value for value in values if isinstance(value, dict)), {}))


def records_of(values: list[Any], key: str) -> list[Record]:
    """One for each value. Bare text stands under the given key."""
    check_size(items=len(values))
    return [Record(value if isinstance(value, dict) else {key: value}) for value in items(values)]


def draft_of(record: Record, keys: Keys) -> EntryDraft:
    """Keys that are not named, and were not taken before, become lines of the description."""
    draft = EntryDraft()
    for field, names in keys.items():
        if field == "summary":
            for description in (read_description(text(value)) for value in record.take(*names)):
                draft.paragraphs.append(description.summary)
                draft.bullets += description.bullets
        elif field == "keywords":
            draft.keywords = list(map(text, record.take(*names)))
        elif field == "dates":
            draft.fields["start"], draft.fields["end"] = read_period(text(record.first(*names)))
        elif value := text(record.first(*names)):
            draft.fields[field] = value
    draft.paragraphs += [labelled(*pair) for pair in record.rest()]
    return draft


def document_of(
    profile: Profile, sections: list[Section], left: list[str], language: str = "en"
) -> Document:
    entries: list[Entry] = [*section.entries for section in sections]
    read_dates(entries)
    sections = [*sections, additional_section(list(filter(None, left)))]
    return Document(
        language=language,
        profile=profile,
        sections=[section for section in sections if section.entries],
    )
