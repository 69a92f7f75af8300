"""The inputs of the Edit panel and the page. Each names the operation that saves it."""

from typing import Any, NamedTuple

from resumes.document import Bullet, Document, Entry, Section
from resumes.document.dates import spelled_date
from resumes.document.inline import plain
from resumes.document.kinds import KINDS, field_label
from resumes.document.languages import format_date, section_heading

_PROFILE = ("name", "headline", "email", "phone", "location", "summary")
_DATE_HINTS = {"start": "2023 or May 2023", "end": "Or “present”"}
_PARAGRAPH_HINTS = {
    "greeting": "The greeting",
    "opening": "Who you are, and which job you want",
    "middle": "Two or three results that bear on it",
    "ending": "A brief close",
}
_BLANK = Bullet.model_construct(id="NEW")  # The script puts a real id in its place.


class TextField(NamedTuple):
    tool: str
    item_id: str
    name: str
    label: str
    value: str | list[str]
    hint: str = ""

    @property
    def key(self) -> str:
        return f"{self.item_id or 'profile'}.{self.name}"

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def text(self) -> str:
        if isinstance(self.value, list):
            return "\n".join(self.value)
        return spelled_date(self.value) if self.name in _DATE_HINTS else self.value

    @property
    def takes_marks(self) -> bool:
        return self.name in ("summary", "text")


class Editable(NamedTuple):
    fields: list[TextField]
    opens: str  # The item to open in the Edit panel.
    bullets_above: int | None = None  # For a bullet, whose second field is that of a new one.


def profile_fields(document: Document) -> list[TextField]:
    values = document.profile.model_dump()
    unwanted = "summary" if document.kind == "letter" and not values["summary"] else ""
    names = (name for name in _PROFILE if name != unwanted)
    return [
        TextField("update_profile", "", name, name.capitalize(), values[name]) for name in names
    ]


def outline(document: Document, opened: str) -> list[dict[str, Any]]:
    return [
        {
            "section": section,
            "heading": section_heading(section, document.language),
            "noun": KINDS[section.kind].noun,
            "title_field": _heading_field(document, section),
            "entries": [_entry_row(document, section, entry, opened) for entry in section.entries],
        }
        for section in document.sections
    ]


def fields_at(document: Document, item_id: str, name: str) -> Editable | None:
    """What to offer for a click on the page. A date range is two fields."""
    names = _DATE_HINTS.keys() if name in _DATE_HINTS else {name}
    if item_id == "profile":
        return Editable([f for f in profile_fields(document) if f.name in names], item_id)
    for section in document.sections:
        if section.id == item_id:
            return Editable([_heading_field(document, section)], item_id)
        for entry in section.entries:
            if entry.id == item_id and document.kind == "letter" and name == "summary":
                return Editable([_paragraph_field(entry)], item_id)
            if entry.id == item_id:
                return Editable(
                    [f for f in _entry_fields(section, entry) if f.name in names], item_id
                )
            for above, bullet in enumerate(entry.bullets):
                if bullet.id == item_id:
                    return Editable([_bullet_field(bullet), _bullet_field(_BLANK)], entry.id, above)
    return None


def _entry_row(document: Document, section: Section, entry: Entry, opened: str) -> dict[str, Any]:
    dates = " – ".join(
        dict.fromkeys(
            format_date(d, document.language, "year") for d in (entry.start, entry.end) if d
        )
    )
    names = [
        plain(text)
        for text in (entry.title, entry.organization, ", ".join(entry.keywords), entry.summary)
        if text
    ]
    row = {
        "entry": entry,
        "name": next(iter(names), ""),
        "note": " · ".join(filter(None, [*names[1:2], dates])),
    }
    if document.kind == "letter":
        return row | {"field": _paragraph_field(entry)}
    if entry.id != opened:
        return row
    bullets = [(bullet, _bullet_field(bullet)) for bullet in entry.bullets]
    return row | {
        "fields": _entry_fields(section, entry),
        "bullets": bullets,
        "blank": (_BLANK, _bullet_field(_BLANK)),
    }


def _entry_fields(section: Section, entry: Entry) -> list[TextField]:
    """The kind's usual fields, and any other that holds something."""
    values = entry.model_dump(exclude={"id", "bullets", "hidden"})
    names = dict.fromkeys([*KINDS[section.kind].labels, *filter(values.get, values)])
    return [
        TextField(
            "set_entry",
            entry.id,
            name,
            field_label(section.kind, name),
            values[name],
            _DATE_HINTS.get(name, ""),
        )
        for name in names
    ]


def _heading_field(document: Document, section: Section) -> TextField:
    usual = section_heading(Section(kind=section.kind), document.language)
    return TextField("update_section", section.id, "title", "Heading", section.title, usual)


def _paragraph_field(entry: Entry) -> TextField:
    return TextField(
        "set_entry",
        entry.id,
        "summary",
        "Paragraph",
        entry.summary,
        _PARAGRAPH_HINTS.get(entry.id, ""),
    )


def _bullet_field(bullet: Bullet) -> TextField:
    return TextField("update_bullet", bullet.id, "text", "Bullet", bullet.text)
