"""The name, headline, contact details and summary."""

import re

from resumes.document import Profile
from resumes.document.inline import href
from resumes.importers.draft import ProfileDraft
from resumes.importers.lines import CELL, LONGEST_LINE, UNSPACED, Line, hides_address
from resumes.importers.periods import find_period
from resumes.importers.places import find_place, is_place
from resumes.importers.prose import in_ordinary_case, is_sentence
from resumes.importers.structure.contacts import find_phone, has_contact, is_street, may_be_name
from resumes.importers.structure.pieces import EMAIL, LABEL, URL, pieces_of, trimmed, without
from resumes.importers.vocabulary import WORDS, fold, mentions, words_of

_NAME_LABELS = {
    "name",
    "first name(s) / surname(s)",
    "full name",
    "nom",
    "nombre",
    "nome",
    "naam",
    "姓名",
}
_PLACE_LABELS = {
    "address",
    "location",
    "adresse",
    "anschrift",
    "direccion",
    "indirizzo",
    "adres",
    "wohnort",
    "地址",
}
_TITLE = re.compile(
    r"^(?:curriculum vitae|r[eé]sum[eé]|cv|lebenslauf)\b(?: of| de| von)?[\s:–—-]*"
    r"|[\s,–—-]+(?:curriculum vitae|r[eé]sum[eé]|cv)$",
    re.I,
)


def read_profile(lines: list[Line], summary: list[Line]) -> tuple[Profile, list[str]]:
    """The profile, and the text of these lines that has no place in it."""
    reader = _Reader(lines)
    name, lines = _take_name(lines)
    reader.fields["name"] = in_ordinary_case(name)
    for n, line in enumerate(lines):
        reader.read(line, under_name=bool(name) and n < 3)
    reader.paragraphs += [("• " * line.bullet + line.marked()) for line in summary]
    profile, left = ProfileDraft(reader.fields, reader.paragraphs, reader.links).profile()
    return profile, reader.unplaced + left


def _take_name(lines: list[Line]) -> tuple[str, list[Line]]:
    """The largest text that could be a name. What follows it comes first in the lines left."""
    found = [
        (score, -n, piece)
        for n, line in enumerate(lines)
        for score, piece in _name_candidates(line)
    ]
    if not found:
        return "", lines
    _, n, piece = max(found, key=lambda candidate: candidate[:2])
    name, line, after = piece.text, lines[-n], lines[1 - n :]
    at = line.text.find(name)
    beside = without(line, at, at + len(name))
    # A large name is often set on two lines.
    if after and len(name.split()) <= 2 and not UNSPACED.match(name):
        second, *rest = after[0].cells()
        large = piece.style.size >= 16 and abs(
            second.style.size - piece.style.size
        ) < piece.style.size * (0.3 if " " not in name else 0.02)
        if (
            large
            and may_be_name(second.text)
            and len(second.text.split()) <= 2
            and (second.style == piece.style or not mentions("roles", second.text))
        ):
            name, after = f"{name} {second.text}", after[1:]
            beside += rest
    return name, after[:1] + beside + after[1:] + lines[:-n]


def _name_candidates(line: Line) -> list[tuple[tuple[bool, float, bool], Line]]:
    found, labelled = [], False
    for piece in pieces_of(line, by_style=False):
        if (label := LABEL.match(piece.text)) and fold(label[1]) in _NAME_LABELS:
            piece, labelled = piece.part(label.end()), True
        if title := _TITLE.search(piece.text):
            piece = next(iter(without(piece, *title.span())), piece)
        # "Ann Lee – Nurse", "Ann Lee ann@example.com", or a name with smaller text beside it.
        size = piece.style.size
        smaller = next(
            (piece.text.find(run.text) for run in piece.runs if run.style.size < size * 0.7), 0
        )
        end = re.search(r" [-–—] | \S+@| [+(]?\d", piece.text)
        piece = next(iter(trimmed(piece, 0, smaller or (end.start() if end else None))), piece)
        if may_be_name(piece.text):
            unlikely = mentions("roles", piece.text.partition(",")[0]) or is_place(piece.text)
            found.append(((labelled, size * (0.7 if unlikely else 1), " " in piece.text), piece))
        labelled = fold(piece.text) in _NAME_LABELS
    return found


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        self._contact_styles = {line.runs[-1].style for line in lines if has_contact(line.text)}
        self.fields: dict[str, str] = {}
        self.paragraphs: list[str] = []
        self.links: list[dict[str, str]] = []
        self.unplaced: list[str] = []
        self._has_address = any(
            is_place(piece.text) for line in lines for piece in pieces_of(line, by_style=False)
        )
        self._in_address = False

    def read(self, line: Line, under_name: bool) -> None:
        if _is_paragraph(line.text):
            self.paragraphs.append(line.marked())
            return
        pieces = pieces_of(line, by_style=False)
        if len(pieces) == 2 and fold(pieces[0].text) in _PLACE_LABELS:
            self._address(pieces[1].text)
            return
        if under_name and len(cells := line.cells()) == 2 and cells[0].style != cells[1].style:
            self.read(cells[0], under_name)
            self.read(cells[1], under_name=False)
            return
        # A headline may have bars of its own: "Designer | Speaker".
        if under_name and CELL not in line.text and all(map(_is_only_words, pieces)):
            pieces = [line]
        others = [*self._take_contacts(piece) for piece in pieces]
        beside_contacts = {piece.style for piece in pieces if piece not in others}
        may_be_headline = under_name and "headline" not in self.fields
        contact_styles = beside_contacts | (set() if may_be_headline else self._contact_styles)
        left = [p.text for p in others if not self._place(p, under_name, p.style in contact_styles)]
        self.unplaced += [": ".join(left)] if len(left) == len(pieces) == 2 else left

    def _take_contacts(self, piece: Line) -> list[Line]:
        """What is left of the piece without its email addresses, links and phone numbers."""
        text = piece.text
        if match := EMAIL.search(text):
            self._set("email", match[0])
        elif match := URL.search(text):
            url = piece.part(*match.span()).runs[0].url
            self._link(
                url
                if hides_address(match[0], url) and match[0].lower() not in url.lower()
                else match[0]
            )
        elif match := find_phone(text):
            self._set("phone", match[0], text)
        else:
            return [piece]
        self._in_address = False
        return [*self._take_contacts(rest) for rest in without(piece, *match.span())]

    def _place(self, piece: Line, under_name: bool, among_contacts: bool) -> bool:
        text, url = piece.text, next((run.url for run in piece.runs if run.url), "")
        label = LABEL.match(text)
        if url.startswith("mailto:") and not self.fields.get("email"):
            self.fields["email"] = url.removeprefix("mailto:").partition("?")[0]
        elif href(url).startswith("http") and "maps" not in url and not is_sentence(text):
            self._link(url, text)
        elif (
            set(words_of(text)) <= WORDS["labels"] | {"mailto"}
            or fold(text) in _NAME_LABELS
            or _TITLE.fullmatch(text)
        ):
            pass
        elif label and fold(label[1]) in _PLACE_LABELS:
            self._address(text[label.end() :])
        elif _is_address(text) and (self._in_address or not self.fields.get("location")):
            self._address(text)
        elif label or mentions("not_names", text):
            return False
        elif is_sentence(text) and (text.endswith((".", "。")) or not under_name):
            self.paragraphs.append(piece.marked())
        elif not self.fields.get("headline") and (
            (under_name and not among_contacts) or mentions("roles", text)
        ):
            self.fields["headline"] = text
        elif (
            among_contacts
            and text.istitle()
            and not (self._has_address or self.fields.get("location") or find_period(text))
        ):
            self.fields["location"] = text
        else:
            return False
        return True

    def _set(self, field: str, value: str, written: str = "") -> None:
        if self.fields.setdefault(field, value) != value:
            self.unplaced.append(written or value)

    def _link(self, url: str, label: str = "") -> None:
        if not any(link["url"] == url for link in self.links):
            self.links.append({"url": url, "label": label})

    def _address(self, text: str) -> None:
        self.fields["location"] = ", ".join(filter(None, (self.fields.get("location"), text)))
        self._in_address = True


def _is_address(text: str) -> bool:
    place = find_place(text)
    at_end = place and place[1] >= len(text) - 1 and not mentions("roles", text) and len(text) < 90
    return bool(at_end and ":" not in text and not is_sentence(text)) or (
        is_street(text) and not is_sentence(text) and not mentions("roles", text)
    )


def _is_only_words(piece: Line) -> bool:
    text = piece.text
    return not (has_contact(text) or URL.search(text) or _is_address(text) or piece.runs[0].url)


def _is_paragraph(text: str) -> bool:
    of_contacts = len(re.findall("[\t|·•]", text)) > 1 or (len(text) < 200 and has_contact(text))
    return len(text) > LONGEST_LINE or (len(text) > 90 and is_sentence(text) and not of_contacts)
