"""The name, headline, contact details and photo: always in the body, where parsers look."""

from math import ceil

from resumes.exporters.word.column import Column
from resumes.exporters.word.drawings import Drawings
from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import twips, w
from resumes.exporters.word.paragraph import Paragraph, Spacer
from resumes.exporters.word.text import Text
from resumes.typesetting.frame import MM
from resumes.typesetting.header import GAP, SMALLEST_SIZE, SPLIT_SHARE
from resumes.typesetting.runs import Line, Role, Run, joined


def opening(look: Look, text: Text, drawings: Drawings) -> list[Paragraph]:
    """What comes above the columns, with the first page's fills."""
    header = [] if look.name_in_side else _header(look, text, drawings)
    fills = drawings.page_fills()
    return header + [Spacer(1, fills)] * bool(fills or look.two_columns or not header)


def _identity(look: Look, text: Text, room: float) -> list[Paragraph]:
    zone, found = look.name_zone, []
    lines: dict[str, tuple[str, Role]] = {
        "Title": (look.printed.name, "name"),
        "Subtitle": (look.printed.headline, "headline"),
    }
    for style, (words, role) in lines.items():
        if words:
            line = [Run(words, role)]
            size = _size_to_fit(look, line[0], room)
            found.append(Paragraph(style, text.runs(line, zone, role, size)))
    return found


def in_side_column(look: Look, text: Text, drawings: Drawings) -> list[Paragraph]:
    if not look.contacts_in_side:
        return []
    zone = look.zones.side
    found = _identity(look, text, zone.width) if look.name_in_side else []
    if drawings.has_photo:
        size = min(look.structure.photo_size * MM, zone.width)
        found.append(Paragraph("Photo", drawings.photo_in_line(size)))
    contacts = _contact_list(look, text, zone.width)
    return found + Column(look, text, zone).section(look.words.headings["contact"], contacts)


def _contacts(look: Look) -> list[Line]:
    return [
        [Run(contact.text, "contact", f"profile.{contact.field}", url=contact.href)]
        for contact in look.printed.contacts
    ]


def _contact_list(look: Look, text: Text, room: float) -> list[Paragraph]:
    zone = look.contact_zone
    return [
        Paragraph("Contact", text.runs(line, zone, "contact", _size_to_fit(look, line[0], room)))
        for line in _contacts(look)
    ]


def _contact_rows(look: Look, room: float) -> list[Line]:
    """Broken here, so that no line ends with a separator."""
    sign = "  |  " if look.structure.contact_style == "bars" else "  ·  "
    rows: list[Line] = []
    for contact in _contacts(look):
        # The guess is generous, and a line that does prove too long merely wraps.
        if rows and look.width(rows[-1] + contact) * 0.85 <= room:
            rows[-1] = joined([rows[-1], contact], sign)
        else:
            rows.append(contact)
    return rows


def _size_to_fit(look: Look, run: Run, room: float) -> float | None:
    """A long surname or address reads better a little smaller than broken in two."""
    longest = max((look.width([run._replace(text=word)]) for word in run.text.split()), default=0)
    return (
        max(SMALLEST_SIZE, look.roles[run.role].size * room / longest) if longest > room else None
    )


def _header(look: Look, text: Text, drawings: Drawings) -> list[Paragraph]:
    """Made with indents and a frame rather than a table, which some parsers skip."""
    zone, style = look.zones.header, look.structure.header_style
    whole = not look.contacts_in_side
    photo = min(look.structure.photo_size * MM, zone.width / 3) * (whole and drawings.has_photo)
    beside_photo = photo and photo + GAP
    start, end = beside_photo * (style != "left"), beside_photo * (style != "split")
    # A column at the far side keeps its full height, and the name stays clear of it.
    beside_column = not whole and look.structure.side_position == "right" and not look.has_band
    if beside_column:
        end = zone.width - look.zones.main.width
    contacts, room = _contacts(look) * whole, zone.width - start - end
    listed, list_width, list_height = [], 0.0, 0.0
    if contacts and style == "split":
        list_width = min(room * SPLIT_SHARE, max(map(look.width, contacts)) + 2 * GAP)
        listed = _contact_list(look, text, list_width)
        rows = sum(ceil(look.width(line) / list_width) for line in contacts)
        list_height = rows * (look.line("contact") + look.layout.spacing.bullet_gap)
        end, room = list_width + GAP, room - list_width - GAP

    lines = _identity(look, text, room)
    height = look.line("name") * bool(look.printed.name)
    height += look.line("headline") * bool(look.printed.headline)
    if contacts and not listed:
        gap = look.roles["contact"].size * 0.45
        for number, row in enumerate(_contact_rows(look, room)):
            lines.append(
                Paragraph("Contact", text.runs(row, zone, "contact"), 0 if number else gap)
            )
            height += look.line("contact")
        height += gap
    if not (lines or listed or photo):
        return []

    tallest = max(height, list_height, photo)
    for paragraph in lines:
        paragraph.properties += (
            [w("ind", left=twips(start), right=twips(end))] if start or end else []
        )
    for paragraph in listed:
        paragraph.properties += _framed(look, list_width, (tallest - list_height) / 2)
    below = tallest
    if lines:
        below = (tallest - height) / 2
        lines[0].before = (lines[0].before or 0) + below
    portrait = ""
    if photo:
        at_right = (style == "left") != look.right_to_left
        portrait = drawings.photo_afloat(photo, (tallest - photo) / 2, at_right=at_right)
    if beside_column or not (look.has_band or look.has_sidebar):
        return lines + listed + [Spacer(below, portrait)] * bool(below or portrait or listed)
    # A band, or the page's own colour holding back a filled column.
    below += min(look.top, 26) - look.leading if look.has_band else 14
    return [*lines, *listed, Spacer(below, portrait), Spacer(3, drawings.band(tallest))]


def _framed(look: Look, width: float, drop: float) -> list[str]:
    side = "left" if look.right_to_left else "right"
    place: dict[str, str | int] = {
        "vAnchor": "margin",
        "hAnchor": "margin",
        "xAlign": side,
        "y": twips(drop) + 1,
    }
    return [w("framePr", w=twips(width), wrap="around", **place), w("jc", val="right")]
