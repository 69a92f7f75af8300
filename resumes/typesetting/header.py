"""The name, headline, contact details and photo, as `template/header.typ` draws them."""

from resumes.document.outline import Outline
from resumes.typesetting.frame import MM, Zone
from resumes.typesetting.marks import Mark, mark_values
from resumes.typesetting.runs import Line, Role, Run, field, text_of
from resumes.typesetting.setter import Json, Setter

GAP = 16  # Beside the photo, and between the halves of a split header.
SPLIT_SHARE = 0.42  # The most of a split header that goes to the contact details.
SMALLEST_SIZE = 8

_SMALLEST_NAME = 14
_TALLEST_HEADLINE = 110
_ICON = 16
_WIDEST_SEPARATOR = 2.4  # Ems.


def header(
    setter: Setter, old: Outline, new: Outline, zone: Zone, photo: Json | None, *, whole: bool
) -> Json:
    """It is not `whole` if the side column has the contact details and the photo."""
    style = setter.layout.structure.header_style
    for_photo = photo["size"] + GAP if photo and whole else 0
    room = zone.width - for_photo * (2 if style == "center" else 1)
    split = whole and style == "split"
    for_contacts = room * SPLIT_SHARE if split else room
    for_name = room - for_contacts - GAP if split else room
    return _identity(setter, old, new, zone, for_name) | {
        "contacts": contacts(setter, old, new, zone, for_contacts) if whole else [],
        "contacts_width": for_contacts,
        "contacts_fit": old.contacts == new.contacts and _contacts_fit(setter, new, for_contacts),
        "photo": photo,
        "has_photo": whole and photo is not None,
        "photo_gap": GAP,
        "colors": zone.colors._asdict(),
    }


def _identity(setter: Setter, old: Outline, new: Outline, zone: Zone, room: float) -> Json:
    lines: dict[Role, Line] = {
        "name": _name(setter, old, new),
        "headline": field(old.headline, new.headline, "headline", "profile.headline"),
    }
    return {
        role: setter.set(line, zone, room, _fitting_size(setter, line, role, room))
        for role, line in lines.items()
    }


def name_fits(setter: Setter, old: Outline, new: Outline, room: float) -> bool:
    """Whether it can stay large enough to stand out."""
    size = _fitting_size(setter, _name(setter, old, new), "name", room)
    return size >= min(_SMALLEST_NAME, setter.roles["name"].size)


def contacts(setter: Setter, old: Outline, new: Outline, zone: Zone, room: float) -> list[Json]:
    found = []
    room -= _ICON * (setter.layout.structure.contact_style == "icons")
    for contact, mark in mark_values(old.contacts, new.contacts):
        line = [Run(contact.text, "contact", f"profile.{contact.field}", mark, url=contact.href)]
        # An address reads better a little smaller than broken in two.
        size, ems = setter.roles["contact"].size, setter.ems(contact.text, "contact")
        shrinks = " " not in contact.text and SMALLEST_SIZE * 0.9 <= room / ems < size
        smaller = max(SMALLEST_SIZE, round(room / ems, 1))
        text = setter.set(line, zone, room, smaller if shrinks else None)
        found.append({"icon": contact.field, "text": text})
    return found


def _contacts_fit(setter: Setter, printed: Outline, room: float) -> bool:
    """Whether they surely make one plain line, which Typst then need not measure."""
    line = [Run(contact.text, "contact") for contact in printed.contacts]
    room -= (len(line) - 1) * _WIDEST_SEPARATOR * setter.roles["contact"].size
    room -= len(line) * _ICON * (setter.layout.structure.contact_style == "icons")
    return not setter.is_mixed(line) and setter.surely_fits(line, room)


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


def _name(setter: Setter, old: Outline, new: Outline) -> Line:
    name = field(old.name, new.name, "name", "profile.name")
    return setter.in_capitals(name) if setter.layout.typography.name_capitals else name


def _fitting_size(setter: Setter, line: Line, role: Role, room: float) -> float:
    """The largest at which no word breaks, and a name is no taller than two lines at its own."""
    size = setter.roles[role].size
    tallest = 2 * size if role == "name" else _TALLEST_HEADLINE
    space, *words = (setter.word_ems(word, role) for word in (" ", *text_of(line).split()))

    def fits(size: float) -> bool:
        lines, free = 0, 0.0
        for word in words:
            if word > free:
                lines, free = lines + 1, room / size
            free -= word + space
        return lines * size <= tallest and max(words, default=0) * size <= room

    while size > SMALLEST_SIZE and not fits(size):
        size = max(SMALLEST_SIZE, size - 0.5)
    return size
