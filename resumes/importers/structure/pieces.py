"""Cut a line into the pieces that may each be a field."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from resumes.importers.lines import LONGEST_LINE, UNSPACED, Line, Style
from resumes.importers.periods import Period, find_period
from resumes.importers.vocabulary import WORDS, fold

EMAIL = re.compile(r"[\w.%+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
URL = re.compile(
    r"(?<![\w@.-])(?:(?:https?://|www\.)[^\s|,;<>]*(?:\(\w+\)|[^\s|,;<>.)])"
    r"|(?:[\w-]+\.)+(?:[a-z]{2,}/(?:[^\s|,;<>()]|\(\w+\))*|(?:com|org|io|dev|me|edu|gov|net|app|co|ai|info|xyz|tech|site|de|fr|es|it|nl|pl|uk|ca|au|in|ch|se|eu|example)\b(?![\w@-])))"
)
LABEL = re.compile(r"([^:：\t,]{1,40}?) ?[:：](?!//)\s*")

_APART = re.compile(r"\t|[|｜•∙⋅●▪◆♦◇⋄]|(?<=\s)(?://|·)|·(?=\s)")
_EDGES = " \t,;:–—-/~，、："
_DELIMITER = re.compile(r"[\t|•·∙,;:()\[\]（）–—/-]|$")


class Look(NamedTuple):
    level: int
    size: float
    emphasis: tuple[bool, bool, str, bool]


def pieces_of(line: Line, by_style: bool = True) -> list[Line]:
    """Parted at cells, at bars and dots, and where the type changes."""
    if len(line.text) > LONGEST_LINE:
        return [line]
    cuts = {*gap.span() for gap in _APART.finditer(line.text)}
    cuts |= set(_changes_of_style(line) if by_style else ())
    edges = sorted({0, len(line.text), *cuts})
    return [*trimmed(line, *span) for span in pairwise(edges)]


def _changes_of_style(line: Line) -> Iterator[int]:
    at, last = 0, None
    for run in line.runs:
        if any(map(str.isalnum, run.text)):
            within_word = line.text[at - 1].isalnum() and run.text[0].isalnum()
            if last and emphasis(last.style) != emphasis(run.style) and not within_word:
                yield at - (line.text[at - 1] in '(“"')
            elif (
                last
                and last.style.font != run.style.font
                and UNSPACED.match(last.text[-1])
                and UNSPACED.match(run.text)
            ):
                yield at
            last = run
        at += len(run.text)


def emphasis(style: Style) -> tuple[bool, bool, str, bool]:
    return style.bold, style.italic, style.color, "medium" in style.font.lower()


def look(line: Line) -> Look:
    """Equal for lines that play the same part, such as every job title."""
    return Look(line.level, line.style.size, emphasis(line.style))


def trimmed(line: Line, start: int, end: int | None = None) -> list[Line]:
    """That part of the line without the punctuation around it; nothing, if that is all it is."""
    text = line.text[start:end]
    core = text.strip(_EDGES)
    for opening, closing in ("()", "[]", "（）"):
        if core.startswith(opening) and core.find(closing) in (-1, len(core) - 1):
            core = core[1:].removesuffix(closing)
        core = core.removesuffix(opening).removeprefix(closing).strip(_EDGES)
        if opening not in core:
            core = core.removesuffix(closing)
    core = core.removeprefix(". ")
    if not any(map(str.isalnum, core)):
        return []
    start += text.index(core)
    return [line if core == line.text else line.part(start, start + len(core))]


def without(line: Line, start: int, end: int) -> list[Line]:
    return trimmed(line, 0, start) + trimmed(line, end)


def own_period(line: Line) -> Period | None:
    """A date that stands by itself on the line, as an entry's does, and not inside a phrase."""
    if len(line.text) > LONGEST_LINE:
        return None
    at = 0
    found: list[Period] = []
    for cell in line.text.split("\t"):
        if period := find_period(cell):
            before, after = cell[: period.at].rstrip(), cell[period.to :].lstrip()
            period = period._replace(at=period.at + at, to=period.to + at)
            lead = " ".join(fold(before).split()[-2:]).strip("(.")
            announced = any(
                lead.endswith(word) for word in WORDS["expected"] | WORDS["date_labels"]
            )
            opens = (
                not before
                or announced
                or _DELIMITER.match(before[-1])
                or line.part(period.at - 2, period.to).style != line.part(period.at).style
            )
            closes = _DELIMITER.match(after.lstrip("."))
            precise = period.end or len(period.start) > 4
            if (opens and closes) or (
                precise
                and len(cell) < 130
                and (
                    (not after and len(before.split()) < 14)
                    or (not before and not after[:1].islower())
                )
            ):
                found.append(period)
        at += len(cell) + 1
    return max(found, key=lambda period: bool(period.end), default=None)
