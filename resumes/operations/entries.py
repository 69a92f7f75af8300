"""Adding, updating and removing entries: the three shapes behind the tools for each kind."""

from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from resumes.document import Bullet, Document, Entry, Section, SectionKind
from resumes.document.dates import PRESENT, parse_date
from resumes.document.errors import Refused
from resumes.document.values import Line, Prose, Sentence
from resumes.operations.base import Mint, Operation, Update, assign
from resumes.operations.fields import Address, EndDate, Hidden, Location, Position, StartDate
from resumes.operations.lookup import find_entry, find_section, name_of, section_for

_ENTRY_WORDING = (
    *("title", "subject", "organization", "location", "start", "end", "detail", "url"),
    *("summary", "keywords", "bullets"),
)


class AddEntry(Operation):
    section_kind: ClassVar[SectionKind]
    wording = _ENTRY_WORDING

    bullets: list[Sentence] = Field([], max_length=50, description="Without bullet characters.")
    section_id: Line = Field("", description="Only to choose among several sections of this kind.")

    def change(self, draft: Document, mint: Mint) -> None:
        entry = _new_entry(self.model_dump(exclude={"section_id"}), mint)
        if not (entry.title or entry.organization):
            raise Refused("Give at least a title or an organization.")
        if self.section_id:
            section = find_section(draft, self.section_id, self.section_kind)
        else:
            section = section_for(draft, self.section_kind, mint)
        if twin := next((old for old in section.entries if _same_thing(old, entry)), None):
            raise Refused(
                "The resume already has this entry. Update it instead of adding it again.",
                [f"{twin.id}: {name_of(twin)}"],
            )
        section.entries.insert(_place_by_date(section, entry), entry)


class UpdateEntry(Update):
    section_kind: ClassVar[SectionKind]
    wording = _ENTRY_WORDING

    id: Line = Field(description="The entry's id.")
    hidden: Hidden = False

    def target(self) -> str:
        return self.id

    def change(self, draft: Document, mint: Mint) -> None:
        assign(find_entry(draft, self.id, self.section_kind).entry, self.values())


class RemoveEntry(Operation):
    """Delete an entry of any section that has no remove tool of its own (volunteering, awards,
    publications, languages, interests, references, custom), with its bullets."""

    verb = "Remove entry"
    section_kind: ClassVar[SectionKind | None] = None

    id: Line = Field(description="The entry's id.")

    def change(self, draft: Document, mint: Mint) -> None:
        section, entry = find_entry(draft, self.id, self.section_kind)
        section.entries.remove(entry)


class SetEntry(Update):
    """Add or update an entry of a section that has no tools of its own: volunteering, awards,
    publications, languages, interests, references or custom. To update, give `id` and only the
    fields that change; this also reaches any field of any other entry, such as the order of a
    skill category's `keywords`, or a letter's paragraphs. To add, leave out `id` and give
    `section_id`, or `section_kind`, which creates the section if the resume lacks it."""

    verb = "Update entry"
    wording = _ENTRY_WORDING

    id: Line = Field("", description="The entry to update. Leave out to add one.")
    section_id: Line = Field("", description="The section to add to.")
    section_kind: SectionKind = Field("custom", description="The kind of section to add to.")
    section_title: Line = Field("", description='A custom section\'s heading, such as "Talks".')
    title: Line = Field("", description="The role, award, paper, language, interest or person.")
    subject: Line = Field("", description="A subtitle, or a reference's job title.")
    organization: Line = Field("", description="The organization, awarding body or publisher.")
    location: Location = ""
    start: StartDate = ""
    end: EndDate = ""
    detail: Line = Field("", description="A language's level, the authors, or contact details.")
    url: Address = ""
    summary: Prose = Field("", description="A short paragraph.")
    keywords: list[Line] = Field([], max_length=300, description="Replaces the whole list.")
    bullets: list[Sentence] = Field([], max_length=50, description="Only when adding.")
    position: Position = 1
    hidden: Hidden = False

    @model_validator(mode="after")
    def _adds_or_updates(self) -> Self:
        given = self.model_fields_set
        if self.id and given & {"bullets", "position"}:
            raise ValueError("for an existing entry, use the bullet tools and move_item")
        if not (self.id or self.section_id or self.section_title or "section_kind" in given):
            raise ValueError("give id to update an entry, or section_id or section_kind to add one")
        return self

    def target(self) -> str:
        return self.id

    def card_title(self) -> str:
        if self.id and self.values().keys() == {"summary"}:
            return "Write paragraph"
        return self.verb if self.id else "Add entry"

    def change(self, draft: Document, mint: Mint) -> None:
        values = {name: v for name, v in self.values().items() if name in Entry.model_fields}
        if self.id:
            assign(find_entry(draft, self.id).entry, values)
            return
        if self.section_id:
            section = find_section(draft, self.section_id)
        else:
            section = section_for(draft, self.section_kind, mint, self.section_title)
        at = self.position - 1 if "position" in self.model_fields_set else len(section.entries)
        section.entries.insert(min(at, len(section.entries)), _new_entry(values, mint))


def _new_entry(values: dict[str, Any], mint: Mint) -> Entry:
    texts = enumerate(values.get("bullets", []))
    bullets = [Bullet(id=mint(f"bullet{at}"), text=text) for at, text in texts if text]
    return Entry(**values | {"id": mint("entry"), "bullets": bullets})


def _same_thing(a: Entry, b: Entry) -> bool:
    """The same role in a later period is a return, not a duplicate."""
    names = [[e.title.casefold(), e.subject.casefold(), e.organization.casefold()] for e in (a, b)]
    return names[0] == names[1] and not (_wholly_before(a, b) or _wholly_before(b, a))


def _wholly_before(a: Entry, b: Entry) -> bool:
    ended = a.end or a.start
    return bool(parse_date(ended) and parse_date(b.start)) and ended <= b.start != a.start


def _place_by_date(section: Section, entry: Entry) -> int:
    """Newest first: before the first entry that is older. Without a date it goes last."""
    if entry.end == PRESENT:
        return 0
    older = (at for at, other in enumerate(section.entries) if "" < _latest(other) < _latest(entry))
    return next(older, len(section.entries))


def _latest(entry: Entry) -> str:
    date = entry.end or entry.start
    return date if date == PRESENT or parse_date(date) else ""
