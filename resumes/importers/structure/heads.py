"""Take from an entry's opening lines what their shape gives away: dates, place, link, grade."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from resumes.document.dates import PRESENT
from resumes.document.inline import href
from resumes.importers.lines import CELL, Line
from resumes.importers.periods import find_period
from resumes.importers.places import (
    find_place,
    is_place,
    is_state_university,
    may_be_town,
)
from resumes.importers.prose import is_phrase
from resumes.importers.structure.entries import Chunk
from resumes.importers.structure.parts import CAREER, JOBS, field_label, is_keyword_line, is_remark
from resumes.importers.structure.pieces import (
    LABEL,
    URL,
    Look,
    look,
    own_period,
    pieces_of,
    trimmed,
    without,
)
from resumes.importers.vocabulary import WORDS, fold, mentions, words_of

_LINK_LABELS = {"link", "demo", "github", "website", "code", "source", "live", "view", "repo"}
_NOTE = re.compile(r"\s*\(([a-z][^()]*)\)")  # After a job's dates, as "(maternity cover)" is.


class Name(NamedTuple):
    """A piece that names something: which field it is takes the whole section to tell."""

    piece: Line
    row: int

    @property
    def text(self) -> str:
        return self.piece.text


class PlaceSlot(NamedTuple):
    """Where a place was found."""

    name: int
    names: int
    joint: str  # What tied it to the end of that name; empty if it stood alone.
    after_role: bool = False
    look: Look | None = None


@dataclass
class Head:
    names: list[Name] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    details: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    place_slot: PlaceSlot | None = None


def heads_of(chunks: list[Chunk], kind: str) -> list[Head]:
    heads = [_head_of(chunk, kind) for chunk in chunks]
    slots = list(dict.fromkeys(head.place_slot for head in heads if head.place_slot))[:10]
    for head in heads:
        if "location" not in head.fields and kind in CAREER:
            _take_unknown_town(head, slots, kind)
    return heads


def _head_of(chunk: Chunk, kind: str) -> Head:
    head = Head()
    periods = [own_period(line) for line in chunk.head]
    if not any(periods) and kind in CAREER:
        periods = [None if is_remark(line) else find_period(line.text) for line in chunk.head]
    dated = max(
        range(len(periods)),
        key=lambda n: (bool(periods[n]), bool((p := periods[n]) and p.end)),
        default=-1,
    )
    for row, line in enumerate(chunk.head):
        if (
            kind == "publications"
            and (cited := periods[row])
            and len(line.text) - cited.to > 20
            and cited.at
            and CELL not in line.text
        ):
            head.fields |= {"title": line.text, "start": cited.start}  # A citation stays whole.
            continue
        parts = [line]
        if row == dated and (period := periods[row]):
            parts = _take_dates(head, line, period.at, period.to, period.start, period.end, kind)
        elif row and not field_label(line) and _describes(head, line, kind):
            head.body.append(line)
            continue
        named = (
            kind in JOBS
            and row != dated
            and _count_names(head) >= 2
            and not _brings_the_title(head, line)
        )
        for piece in (*pieces_of(part, kind != "publications") for part in parts):
            for rest in _take_evident(head, piece, kind):
                if named and not is_place(rest.text):
                    head.details.append(rest.text)
                else:
                    head.names.append(Name(rest, row))
    if kind in CAREER or any(is_place(name.text) for name in head.names[1:]):
        _take_place(head)
    head.body += chunk.body
    return head


def _count_names(head: Head) -> int:
    return sum(not is_place(name.text) for name in head.names)


def _brings_the_title(head: Head, line: Line) -> bool:
    has_one = any(mentions("roles", name.text) for name in head.names)
    return (
        not has_one
        and mentions("roles", line.text)
        and (line.style.bold or not is_phrase(line.text))
    )


def _describes(head: Head, line: Line, kind: str) -> bool:
    """Whether a short line is already part of the description."""
    if (
        kind == "publications"
        and not head.body
        and len(head.names) < 3
        and not is_phrase(line.text)
    ):
        return False
    if is_keyword_line(line) and _count_names(head) > 1:
        return True
    pieces = [piece.text for piece in pieces_of(line)]
    if any(URL.fullmatch(text) or is_place(text) or _is_grade(text, kind) for text in pieces):
        return False
    if kind not in CAREER and is_phrase(line.text) and not line.style.italic:
        return True
    academic = mentions("schools", line.text) or mentions("degrees", line.text)
    if kind == "education" and academic and not (is_remark(line) or head.body):
        return False
    named = 0 if kind in JOBS and _brings_the_title(head, line) else _count_names(head)
    return (
        bool(head.body)
        or is_remark(line)
        or named >= (2 if kind in (*JOBS, "education", "projects") else 3)
    )


def _take_dates(
    head: Head, line: Line, at: int, to: int, start: str, end: str, kind: str
) -> list[Line]:
    before = re.search(
        r"(?:class of|[^\W\d]+)\.?:?\s*(?:graduation|date)?:?\s*$", line.text[:at], re.I
    )
    after = re.match(r"\s*\(([^\W\d]+)\)", line.text[to:])
    word = fold(before[0]).strip(" .:\t") if before else ""
    if after and fold(after[1]) in WORDS["expected"]:
        head.details.append(after[1].capitalize())
        to += after.end()
    elif kind in JOBS and (note := _NOTE.match(line.text, to)) and not is_place(note[1]):
        head.details.append(note[1])
        to = note.end()
    elif before and word.split()[0] in WORDS["expected"] and not end:
        start, at = line.text[before.start() : to].replace("\t", " "), before.start()
    elif before and word in WORDS["date_labels"]:
        at = before.start()
    # A lone date is when a course of study ended, and both ends of a short job.
    if not end and kind == "education":
        start, end = "", start
    elif not end and kind in JOBS:
        end = start
    head.fields |= {"start": start, "end": end if start or end != PRESENT else ""}
    return without(line, at, to)


def _take_evident(head: Head, piece: Line, kind: str) -> list[Line]:
    text, url = piece.text, next((run.url for run in piece.runs if run.url), "")
    words, label = words_of(text), LABEL.match(text)
    if URL.fullmatch(text) and "url" not in head.fields and (head.names or "/" in text):
        head.fields["url"] = text if not url or text.lower() in url.lower() else url
        return []
    if href(url).startswith("http") and "url" not in head.fields:
        head.fields["url"] = url
        if head.names and set(words) <= _LINK_LABELS:
            return []
    if _is_duration(words):  # It would go stale, but it is not for Rezzy to discard.
        head.unplaced.append(text)
    elif fold(text) in WORDS["engagements"] or (head.names and _is_grade(text, kind)):
        head.details.append(text)
    elif head.names and text.startswith(("at ", "@ ")):
        return trimmed(piece, text.index(" "))
    elif label and (name := _labelled_field(fold(label[1]))):
        value = text[label.end() :]
        if name == "organization" and (place := find_place(value, spare=False)) and place[0]:
            value, head.fields["location"] = value[: place[0]].strip(" ,–-("), value[place[0] :]
        head.fields[name] = value
    elif kind in JOBS and (aside := re.search(r" \([^()]*\d[^()]*\)$", text)):
        inside = aside[0][2:-1]
        (head.unplaced if _is_duration(words_of(inside)) else head.details).append(inside)
        return trimmed(piece, 0, aside.start())
    elif kind == "education" and (
        grade := re.search(r"(?:[,;] | [-–—] | \()(?=C?GPA|\d\.\d+|\w+ cum laude)", text, re.I)
    ):
        head.details += [part.text for part in trimmed(piece, grade.end())]
        return trimmed(piece, 0, grade.start())
    else:
        return [piece]
    return []


def _labelled_field(label: str) -> str:
    labels = {
        "title": WORDS["title_labels"],
        "organization": WORDS["employer_labels"],
        "location": {"location"},
    }
    return next((name for name, words in labels.items() if label in words), "")


def _is_duration(words: list[str]) -> bool:
    counted = [word for word in words if not word.isdigit() and word not in WORDS["connectors"]]
    return bool(counted) and words[0].isdigit() and set(counted) <= WORDS["durations"]


def _is_grade(text: str, kind: str) -> bool:
    graded = mentions("grades", text) or bool(re.fullmatch(r"\d[.,]\d+(?: ?/ ?\d[.,\d]*)?", text))
    return (
        kind == "education"
        and graded
        and not (mentions("degrees", text) or mentions("schools", text))
    )


def _take_place(head: Head) -> None:
    """One that stands alone, or failing that, one at the end or in the middle of a name."""
    if "location" in head.fields:
        return
    spare = len(head.names) > 2
    found = [(span, name) for name in head.names if (span := find_place(name.text, spare))]
    found = [
        (span, name)
        for span, name in found
        if span[0] or len(head.names) > 1 or span[1] < len(name.text)
    ]
    if not found:
        return
    span, name = max(
        reversed(found),
        key=lambda pair: (pair[0] == (0, len(pair[1].text)), not mentions("roles", pair[1].text)),
    )
    at = head.names.index(name)
    joint = re.search(r"(?:, | [-–—] |^)$", name.text[: span[0]])
    if joint and span[1] >= len(name.text) - 1:
        head.place_slot = PlaceSlot(
            at, len(head.names), joint[0], mentions("roles", name.text), look(name.piece)
        )
    _set_place(head, at, span)


def _take_unknown_town(head: Head, slots: list[PlaceSlot], kind: str) -> None:
    """No list has every town, but it stands where other entries have their places."""
    if kind == "education":
        schools = (
            n
            for n, name in enumerate(head.names)
            if mentions("schools", name.text.split(", ")[0]) and not mentions("degrees", name.text)
        )
        slots = slots + [
            PlaceSlot(n, len(head.names), ", ") for n in schools if len(head.names) > 1
        ]
    for at, names, joint, after_role, style in slots:
        styled = [n for n, name in enumerate(head.names) if look(name.piece) == style]
        if not joint and len(styled) == 1:
            at, names = styled[0], len(head.names)
        if names == len(head.names) and (joint or names > 2):
            text = head.names[at].text
            before, _, town = text.rpartition(joint) if joint else ("", "", text)
            alike = (before or not joint) and mentions("roles", before) == after_role
            if alike and may_be_town(town) and not is_state_university(before):
                _set_place(head, at, (len(text) - len(town), len(text)))
                return


def _set_place(head: Head, at: int, span: tuple[int, int]) -> None:
    name = head.names[at]
    head.fields["location"] = name.text[slice(*span)]
    head.names[at : at + 1] = [Name(rest, name.row) for rest in without(name.piece, *span)]
