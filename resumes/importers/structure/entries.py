"""Cut a section into entries: each is a few lines that name it, and a body that describes it."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby

from resumes.importers.lines import CELL, Line
from resumes.importers.structure.pieces import (
    LABEL,
    URL,
    Look,
    is_sentence,
    look,
    own_period,
    pieces_of,
    without,
)
from resumes.importers.structure.places import find_place, is_place
from resumes.importers.vocabulary import WORDS, fold, mentions

JOBS = ("experience", "volunteering")
_CAREER = (*JOBS, "education")
_FIELD_LABELS = (
    WORDS["title_labels"] | WORDS["employer_labels"] | WORDS["date_labels"] | {"location"}
)
_WIDER = 2.5  # Points by which one gap must exceed another to mean something.


@dataclass
class Chunk:
    head: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def chunks_of(lines: list[Line], kind: str, body: Line) -> list[Chunk]:
    return _Cutter(kind, look(body)).chunks(lines)


def is_only_dates(line: Line) -> bool:
    """With at most a place beside them."""
    period = own_period(line)
    rest = without(line, period.at, period.to) if period else []
    return bool(period) and all(is_place(piece.text) for part in rest for piece in pieces_of(part))


def is_remark(line: Line) -> bool:
    """Such as "Tools: Git" or a link: short, but never the start of an entry."""
    label = LABEL.match(line.text)
    if label and not own_period(line):
        name = fold(label[1])
        return name not in _FIELD_LABELS and (
            name in WORDS["keyword_labels"]
            or not (line.style.bold or line.level)
            or label.end() == len(line.text)
        )
    return bool(URL.fullmatch(line.text)) or is_subheading(line) or is_keyword_line(line)


def is_subheading(line: Line) -> bool:
    return fold(line.text).strip(":： ") in WORDS["subheadings"]


def is_keyword_line(line: Line) -> bool:
    """Such as "Go, Kafka, Redis", with nothing in it that names an entry."""
    text = line.text
    if text.count(",") + text.count(CELL) < 2 or line.style.bold or line.level or own_period(line):
        return False
    named = any(mentions(name, text) for name in ("roles", "schools", "legal_forms"))
    return not (
        named or find_place(text) or mentions("degrees", text.split(",")[0]) or is_sentence(text)
    )


def _look(line: Line) -> Look:
    """That of its words: a date in the margin looks like much else."""
    first, *others = line.cells()
    return look(others[0] if others and is_only_dates(first) else line)


def _with_unmarked_bullets(lines: list[Line], plain: Look) -> list[Line]:
    """With no signs, a list is still plain text that is indented a little from its title."""
    if any(line.bullet for line in lines) or (
        CELL in lines[0].text and is_only_dates(lines[0].cells()[0])
    ):
        return lines
    edge = lines[0].indent
    items = {
        n
        for n, line in enumerate(lines)
        if 5 < line.indent - edge < 40 and look(line) == plain and not own_period(line)
    }
    if not any(is_sentence(lines[n].text) for n in items) or not any(n + 1 in items for n in items):
        return lines
    return [replace(line, bullet=n in items) for n, line in enumerate(lines)]


def _completes(first: Line, line: Line) -> bool:
    """Whether a line styled as an entry's first is shaped too differently to start another."""
    return "|" in line.text and "|" not in first.text


class _Cutter:
    def __init__(self, kind: str, plain: Look) -> None:
        self._kind, self._plain = kind, plain
        self._chunks: list[Chunk] = []

    def chunks(self, lines: list[Line]) -> list[Chunk]:
        lines = [
            replace(line, bullet=False) if self._is_bulleted_head(lines, n) else line
            for n, line in enumerate(lines)
        ]
        lines = _with_unmarked_bullets(lines, self._plain)
        opener = _look(lines[0]) if not lines[0].bullet and not is_sentence(lines[0].text) else None

        def is_head(line: Line) -> bool:
            if line.bullet:
                return False
            if (
                line.level
                or own_period(line)
                or (
                    _look(line) == opener != self._plain
                    and len(line.text) < 110
                    and not line.text.endswith(".")
                )
            ):
                return True
            titled = (
                line.style.bold
                and _look(line) != self._plain
                and len(line.text) < 200
                and (all(run.style.bold for run in line.runs) or self._kind not in _CAREER)
            )
            pieces = [piece.text for piece in pieces_of(line, by_style=False)]
            linked = len(line.text) < 120 and bool(pieces and URL.fullmatch(pieces[-1]))
            return titled or linked or not any(map(is_sentence, pieces))

        for head, group in groupby(lines, is_head):
            run = list(group)
            if not head and not self._chunks:
                self._chunks.append(Chunk())
            if (
                head
                and self._chunks
                and not any(map(own_period, self._chunks[-1].head))
                and is_only_dates(run[0])
                and self._chunks[-1].head
            ):
                self._chunks[-1].head.append(run.pop(0))
            start = len(run) if not head else self._opening(run) if self._chunks else 0
            if start:
                self._chunks[-1].body += run[:start]
            self._cut(run[start:])
        return self._chunks

    def _is_bulleted_head(self, lines: list[Line], n: int) -> bool:
        """Some templates put a dot before each job, and an icon before each date."""
        line, following = lines[n], lines[n + 1 : n + 3]
        if not line.bullet or len(line.text) > 150:
            return False
        period = own_period(line)
        if is_only_dates(line) or (is_place(line.text) and n and own_period(lines[n - 1])):
            return True
        stands_out = _look(line) != self._plain and (
            line.style.bold or line.style.size > self._plain[1]
        )
        if (
            period
            and (period.end or CELL in line.text)
            and (stands_out or not is_sentence(line.text))
        ):
            return (
                self._kind in _CAREER and (stands_out or lines[0].bullet or CELL in line.text)
            ) or stands_out
        leads = following and (not following[0].bullet or following[0].indent > line.indent + 3)
        first = lines[0].bullet and abs(lines[0].indent - line.indent) < 3
        whole = all(run.style.bold for run in line.runs) or line.style.size > self._plain.size
        dated = any(map(is_only_dates, following))
        return bool(
            (leads and first and not is_sentence(line.text))
            or (stands_out and whole and dated and (first or leads))
        )

    def _opening(self, run: list[Line]) -> int:
        """Short lines after a body may end it or open the next entry. This is how many end it."""
        heads = [chunk.head for chunk in self._chunks[:1] + self._chunks[-3:] if chunk.head]
        openers = {_look(head[0]) for head in heads} - {self._plain}
        dated = next((n for n, line in enumerate(run) if own_period(line)), None)
        starts = [
            n
            for n, line in enumerate(run[: None if dated is None else dated + 1])
            if not is_remark(line)
        ]
        if not starts or not heads:
            return starts[0] if starts else len(run)
        if styled := [n for n in starts if _look(run[n]) in openers]:
            # An employer over several roles may be set in a style that nothing before it had.
            before = styled[0] - 1
            return (
                before
                if before in starts and run[before].gap > run[before + 1].gap + _WIDER
                else styled[0]
            )
        widest = max(starts, key=lambda n: run[n].gap + (99 if run[n].gap < 0 else 0))
        if dated is None:
            expects_date = self._kind in _CAREER and all(
                any(map(own_period, head)) for head in heads
            )
            named = any(
                mentions(name, run[widest].text)
                for name in ("roles", "schools", "degrees", "legal_forms")
            )
            usual_gap = min(line.gap for line in self._chunks[-1].body or run)
            set_off = run[widest].gap > usual_gap + _WIDER
            opens = (
                (named and (set_off or not expects_date)) if self._kind in _CAREER else not openers
            )
            return (
                widest
                if opens and not (openers and _look(run[widest]) == self._plain)
                else len(run)
            )
        if run[widest].gap > min(line.gap for line in run[: dated + 2]) + _WIDER:
            return widest
        lead = self._lead(run)
        return next((n for n in starts if n >= dated - lead or run[n].style.bold), dated)

    def _lead(self, run: list[Line]) -> int:
        """How many lines come before the date in the section's first dated entry."""
        heads = [chunk.head for chunk in self._chunks[:4]] + [run]
        return next((n for head in heads for n, line in enumerate(head) if own_period(line)), 0)

    def _cut(self, run: list[Line]) -> None:
        """Several entries with no body make one unbroken run of short lines."""
        tightest = min((line.gap for line in run[1:] if line.gap >= 0), default=0)
        spaced = any(line.gap > tightest + _WIDER for line in run[1:])
        while run:
            end = self._end_of_first(run, tightest, spaced)
            self._chunks.append(Chunk(run[:end]))
            run = run[end:]

    def _end_of_first(self, run: list[Line], tightest: float, spaced: bool) -> int:
        seen: dict[str, int] = {}
        for n, line in enumerate(run):
            marks = self._marks(line)
            if n and not is_remark(line):
                if not is_only_dates(line) or is_only_dates(run[0]):
                    same, wide = _look(line) == _look(run[0]), line.gap > tightest + _WIDER
                    if self._kind not in _CAREER:
                        opens = (
                            same
                            and (
                                wide
                                or _look(line) != self._plain
                                or not (spaced or self._kind == "references")
                            )
                            and not is_only_dates(run[0])
                        )
                    else:
                        complete = n > 1 or CELL in run[0].text or "," in run[0].text
                        alternates = _look(line) != self._plain and _look(run[n - 1]) != _look(line)
                        opens = (
                            same
                            and complete
                            and (alternates or wide)
                            and (
                                "date" in seen
                                or not any(map(own_period, run[n : n + 2]))
                                or (wide and n > 1)
                            )
                        )
                        if self._kind in JOBS and "date" in seen:
                            opens = opens and any(map(own_period, run[n:]))
                    if opens and (wide or not _completes(run[0], line)):
                        return n
                if again := marks & seen.keys():
                    after = max(seen[mark] for mark in again) + 1
                    widest = max(
                        range(after, n + 1), key=lambda at: (not is_remark(run[at]), run[at].gap)
                    )
                    if run[widest].gap > min(line.gap for line in run[after : n + 2]) + _WIDER:
                        return widest
                    styled = (
                        at
                        for at in range(after, n + 1)
                        if _look(run[at]) == _look(run[0]) != self._plain
                    )
                    return next(styled, max(after, n - min(seen[mark] for mark in again)))
            seen |= {mark: n for mark in marks if mark not in seen}
        return len(run)

    def _marks(self, line: Line) -> set[str]:
        """What the line has that an entry has only once."""
        marks = {"date"} if own_period(line) else set()
        if self._kind == "education" and not is_remark(line):
            if (
                mentions("grades", line.text)
                and not mentions("degrees", line.text)
                and not mentions("schools", line.text)
            ):
                return set() if len(line.text) > 30 and CELL not in line.text else marks
            pieces = [piece.text for piece in pieces_of(line) if not is_place(piece.text)]
            if any(mentions("degrees", re.sub(r", [A-Z]{2}\b", "", text)) for text in pieces):
                marks.add("degree")
            elif any(
                mentions("schools", text) and not re.match("(School|College|Faculty) of", text)
                for text in pieces
            ):
                marks.add("school")
        return marks
