"""The name, headline, contact details and photo, as `template/header.typ` draws them."""

from math import sqrt

from resumes.document.outline import Outline
from resumes.typesetting.frame import MM, Zone
from resumes.typesetting.marks import Mark, mark_values
from resumes.typesetting.runs import Line, Run, field, text_of
from resumes.typesetting.setter import Json, Pieces, Setter

_SMALLEST = 8
_TALLEST = 110  # Points of height, past which a name or headline is set smaller.
_ICON = 16


def identity(setter: Setter, old: Outline, new: Outline, zone: Zone, room: float) -> Json:
    name = field(old.name, new.name, "name", "profile.name")
    if setter.layout.typography.name_capitals:
        name = setter.in_capitals(name)
    headline = field(old.headline, new.headline, "headline", "profile.headline")
    return {
        "name": _shrunk_to_fit(setter, name, zone, room),
        "headline": _shrunk_to_fit(setter, headline, zone, room),
    }


def contacts(setter: Setter, old: Outline, new: Outline, zone: Zone, room: float) -> list[Json]:
    found = []
    room -= _ICON * (setter.layout.structure.contact_style == "icons")
    for contact, mark in mark_values(old.contacts, new.contacts):
        line = [Run(contact.text, "contact", f"profile.{contact.field}", mark, url=contact.href)]
        # An address reads better a little smaller than broken in two.
        size, ems = setter.roles["contact"].size, setter.ems(contact.text, "contact")
        shrinks = " " not in contact.text and _SMALLEST * 0.9 <= room / ems < size
        smaller = max(_SMALLEST, round(room / ems, 1))
        text = setter.set(line, zone, room, smaller if shrinks else None)
        found.append({"icon": contact.field, "text": text})
    return found


def portrait(
    setter: Setter, old: Outline, new: Outline, room: float, has_file: bool
) -> Json | None:
    mark: Mark = ""
    if old.photo != new.photo:
        mark = "removed" if not new.photo else "updated" if old.photo else "added"
    if not (mark == "removed" or (new.photo and has_file)):
        return None
    structure = setter.layout.structure
    return {
        "size": min(structure.photo_size * MM, room),
        "shape": structure.photo_shape,
        "description": new.name or "Portrait",
        "has_file": has_file,
        "mark": mark,
        "link": setter.link("profile.photo", mark),
    }


def _shrunk_to_fit(setter: Setter, line: Line, zone: Zone, room: float) -> Pieces:
    """A long surname in a narrow column is set smaller rather than broken."""
    if not line:
        return []
    text, role = text_of(line), line[0].role
    longest = max(setter.ems(word, role) for word in text.split() or [text]) * 1.06
    fitting = min(room / longest, sqrt(room * _TALLEST / setter.ems(text, role)))
    size = min(setter.roles[role].size, max(_SMALLEST, round(fitting, 1)))
    return setter.set(line, zone, room, size)
