"""The document: a profile, and sections that hold entries that hold bullets."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from resumes.document.dates import Date
from resumes.document.layout import Layout
from resumes.document.values import Id, Line, Model, Prose, Sentence, new_id

MAX_SECTIONS = 60
MAX_ITEMS = 5_000
MAX_LINES = 6_000
MAX_CHARACTERS = 400_000

SectionKind = Literal[
    "experience",
    "education",
    "skills",
    "projects",
    "certifications",
    "volunteering",
    "awards",
    "publications",
    "languages",
    "interests",
    "references",
    "custom",
]
ProfileField = Literal["headline", "email", "phone", "location", "summary", "photo"]
Language = Annotated[str, Field(pattern=r"^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$")]
PhotoId = Annotated[str, Field(pattern=r"^([0-9a-f]{32})?$")]


class Link(Model):
    url: Line = Field("", description="The address, such as github.com/name.")
    label: Line = Field("", description="Text to print instead of the address.")
    hidden: bool = False


class Profile(Model):
    name: Line = ""
    headline: Line = ""
    email: Line = ""
    phone: Line = ""
    location: Line = ""
    links: list[Link] = Field(default_factory=list, max_length=20)
    summary: Prose = ""
    photo: PhotoId = ""
    hidden_fields: list[ProfileField] = Field(default_factory=list, max_length=6)


class Bullet(Model):
    id: Id = Field(default_factory=new_id)
    text: Sentence = ""
    hidden: bool = False


class Entry(Model):
    """One shape for every kind of section; `kinds.py` says what each field means in each."""

    id: Id = Field(default_factory=new_id)
    title: Line = ""
    subject: Line = ""
    organization: Line = ""
    location: Line = ""
    start: Date = ""
    end: Date = ""
    detail: Line = ""
    url: Line = ""
    summary: Prose = ""
    keywords: list[Line] = Field(default_factory=list, max_length=300)
    bullets: list[Bullet] = Field(default_factory=list, max_length=500)
    hidden: bool = False


class Section(Model):
    id: Id = Field(default_factory=new_id)
    kind: SectionKind
    title: Line = ""  # Empty means the usual heading in the document's language.
    entries: list[Entry] = Field(default_factory=list, max_length=MAX_ITEMS)
    hidden: bool = False


Item = Section | Entry | Bullet


class Document(Model):
    version: Literal[1] = 1
    kind: Literal["resume", "letter"] = "resume"
    language: Language = "en"
    profile: Profile = Field(default_factory=Profile)
    sections: list[Section] = Field(default_factory=list, max_length=MAX_SECTIONS)
    layout: Layout = Field(default_factory=Layout)

    def items(self) -> Iterator[Item]:
        for section in self.sections:
            yield section
            for entry in section.entries:
                yield entry
                yield from entry.bullets

    def entries(self) -> list[Entry]:
        return [*section.entries for section in self.sections]

    def entries_shared_with(self, other: Document) -> set[str]:
        """The ids of the entries that are the very same objects in both, and so cannot differ."""
        theirs = set(map(id, other.entries()))
        return {entry.id for entry in self.entries() if id(entry) in theirs}

    def items_beyond(self, other: Document) -> list[Item]:
        known = {item.id for item in other.items()}
        return [item for item in self.items() if item.id not in known]

    def revalidated(self) -> Document:
        """An independent copy that has passed every rule."""
        return Document.model_validate(self.model_dump())

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        entries = self.entries()
        bullets = [*entry.bullets for entry in entries]
        keywords = [*entry.keywords for entry in entries]
        items: list[Item] = [*self.sections, *entries, *bullets]
        if len(items) > MAX_ITEMS:
            raise ValueError(f"a resume holds at most {MAX_ITEMS:,} sections, entries and bullets")
        texts = [
            *_PROFILE_TEXTS(self.profile),
            *[section.title for section in self.sections],
            *chain.from_iterable(map(_ENTRY_TEXTS, entries)),
            *keywords,
            *[bullet.text for bullet in bullets],
        ]
        if len("".join(texts)) > MAX_CHARACTERS:
            raise ValueError(f"a resume holds at most {MAX_CHARACTERS:,} characters")
        if len(keywords) + sum(entry.summary.count("\n") for entry in entries) > MAX_LINES:
            raise ValueError(f"a resume holds at most {MAX_LINES:,} skills and line breaks")
        # Operations and diffs address the profile and the layout as items of these names.
        ids = [item.id for item in items] + ["document", "profile", *Layout.model_fields]
        if len(set(ids)) < len(ids):
            raise ValueError(f"the id “{Counter(ids).most_common(1)[0][0]}” is already in use")
        return self


def _texts_of(model: type[Model]) -> attrgetter[tuple[str, ...]]:
    fields = model.model_fields.items()
    return attrgetter(*(name for name, field in fields if field.annotation is str and name != "id"))


_PROFILE_TEXTS, _ENTRY_TEXTS = _texts_of(Profile), _texts_of(Entry)
