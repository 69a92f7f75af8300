"""A run is a stretch of text with one look, one target and one mark. A line is a list of them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from resumes.document.inline import Span, spans
from resumes.typesetting.marks import Mark, mark_words

Role = Literal[
    "name",
    "headline",
    "contact",
    "heading",
    "title",
    "employer",  # Over several positions.
    "position",  # One of those.
    "subtitle",
    "label",
    "date",
    "aside",
    "link",
    "text",
    "prose",
]


class Run(NamedTuple):
    text: str
    role: Role
    target: str = ""
    mark: Mark = ""
    bold: bool = False
    url: str = ""


Line = list[Run]


def field(old: str, new: str, role: Role, target: str, within: Mark = "") -> Line:
    """One field's text. Only prose has inline marks; the rest prints exactly as typed."""
    if old == new and role != "prose":
        return [Run(new, role, target, within)] if new else []
    read = spans if role == "prose" else _verbatim
    now = read(new)
    if old == new:
        return [Run(text, role, target, within, bold, url) for text, bold, url in now]
    marked = mark_words(read(old), now, within)
    return [Run(span.text, role, target, mark, span.bold, span.url) for span, mark in marked]


def joined(parts: Iterable[Line], separator: str, role: Role | None = None) -> Line:
    """The parts that hold anything, so that no separator is left stray."""
    line: Line = []
    for part in parts:
        if part and line:
            target = line[-1].target if line[-1].target == part[0].target else ""
            line.append(Run(separator, role or line[-1].role, target))
        line += part
    return line


def recast(line: Line, role: Role) -> Line:
    return [run._replace(role=role) for run in line]


def paragraphs(line: Line) -> list[Line]:
    """Split at line breaks. A blank line comes back as an empty one."""
    found: list[Line] = [[]] if line else []
    for run in line:
        for number, text in enumerate(run.text.split("\n")):
            if number:
                found.append([])
            if text:
                found[-1].append(run._replace(text=text))
    return found


def text_of(line: Line) -> str:
    return "".join([run.text for run in line])


def _verbatim(text: str) -> list[Span]:
    return [Span(text)] if text else []
