"""Cut a section into entries: each is a few lines that name it, and a body that describes it.

Three things show where an entry starts: a line that looks like the start of an earlier one, a wider
gap, and a second date, school or degree.
"""

import re
from dataclasses import dataclass, field
from itertools import groupby

from resumes.importers.lines import CELL, Line
from resumes.importers.places import is_place
from resumes.importers.prose import is_sentence
from resumes.importers.structure.parts import (
    CAREER,
    JOBS,
    field_label,
    is_only_dates,
    is_remark,
    look_of_words,
    names_an_entry,
    with_labels_joined,
    with_true_bullets,
)
from resumes.importers.structure.pieces import Look, own_period, pieces_of
from resumes.importers.vocabulary import mentions

_WIDER = 2.5  # Points by which one gap must exceed another to mean something.
_LONGEST_HEAD = 12  # Lines.
_NAMING_WORDS = ("roles", "schools", "degrees", "legal_forms")


@dataclass
class Chunk:
    head: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def chunks_of(lines: list[Line], kind: str, plain: Look) -> list[Chunk]:
    lines = with_true_bullets([*with_labels_joined(line) for line in lines], kind, plain)
    titled = not lines[0].bullet and not is_sentence(lines[0].text)
    opener = look_of_words(lines[0]) if titled else None
    cutter = _Cutter(kind, plain)
    for naming, run in groupby(lines, lambda line: names_an_entry(line, kind, opener, plain)):
        (cutter.add_short_lines if naming else cutter.add_body)(list(run))
    return cutter.chunks


def _is_dated(lines: list[Line]) -> bool:
    return any(map(own_period, lines))


def _first_dated(lines: list[Line]) -> int | None:
    return next((n for n, line in enumerate(lines) if own_period(line)), None)


class _Cutter:
    def __init__(self, kind: str, plain: Look) -> None:
        self._kind, self._plain = kind, plain
        self.chunks: list[Chunk] = []

    def add_body(self, lines: list[Line]) -> None:
        self.chunks = self.chunks or [Chunk()]
        self.chunks[-1].body += lines

    def add_short_lines(self, run: list[Line]) -> None:
        """They may end the entry before them, and open one or several more."""
        if self.chunks:
            last = self.chunks[-1]
            if last.head and not _is_dated(last.head) and is_only_dates(run[0]):
                last.head.append(run.pop(0))
            # A form may give the employer after the duties.
            given = set(map(field_label, last.head))
            while run and any(given) and (label := field_label(run[0])) and label not in given:
                given.add(label)
                last.head.append(run.pop(0))
            start = self._opening(run)
            last.body += run[:start]
            run = run[start:]
        gaps = [line.gap for line in run[1:] if line.gap >= 0] or [0]
        wide = min(gaps) + _WIDER
        while run:
            end = self._end_of_first(run[:_LONGEST_HEAD], wide, spaced=max(gaps) > wide)
            self.chunks.append(Chunk(run[:end]))
            run = run[end:]

    def _heads(self) -> list[list[Line]]:
        """Enough of those so far to show the section's pattern."""
        return [chunk.head for chunk in self.chunks[:1] + self.chunks[-3:] if chunk.head]

    def _openers(self) -> set[Look]:
        return {look_of_words(head[0]) for head in self._heads()} - {self._plain}

    def _opening(self, run: list[Line]) -> int:
        """Where the next entry starts among the short lines that follow a body."""
        dated, openers = _first_dated(run), self._openers()
        before_date = run if dated is None else run[: dated + 1]
        starts = [n for n, line in enumerate(before_date) if not is_remark(line)]
        if not starts or not self._heads():
            return starts[0] if starts else len(run)
        if styled := [n for n in starts if look_of_words(run[n]) in openers]:
            # An employer over several roles may be set in a style that nothing before it had.
            above = styled[0] - 1
            set_off = above in starts and run[above].gap > run[above + 1].gap + _WIDER
            return above if set_off else styled[0]
        widest = max(starts, key=lambda n: (run[n].gap < 0, run[n].gap))
        if dated is None:
            return widest if self._opens_undated(run[widest]) else len(run)
        if run[widest].gap > min(line.gap for line in run[: dated + 2]) + _WIDER:
            return widest
        lead = next(n for head in [*self._heads(), run] if (n := _first_dated(head)) is not None)
        return next((n for n in starts if n >= dated - lead or run[n].style.bold), dated)

    def _opens_undated(self, line: Line) -> bool:
        if self._kind not in CAREER:
            return not self._openers()
        if self._openers() and look_of_words(line) == self._plain:
            return False
        set_off = any(line.gap > other.gap + _WIDER for other in self.chunks[-1].body)
        named = any(mentions(name, line.text) for name in _NAMING_WORDS)
        return named and (set_off or not all(map(_is_dated, self._heads())))

    def _end_of_first(self, run: list[Line], wide: float, spaced: bool) -> int:
        seen: dict[str, int] = {}
        for n, line in enumerate(run):
            marks = self._marks(line)
            if n and not is_remark(line):
                if self._starts_again(run, n, line.gap > wide, spaced):
                    # The line above is its employer's, if the gap is above that.
                    return n - (
                        n > 1
                        and run[n - 1].gap > max(line.gap + _WIDER, wide)
                        and not self._marks(run[n - 1])
                    )
                if again := [seen[mark] for mark in marks if mark in seen]:
                    return self._between(run, max(again) + 1, n, lead=min(again))
            seen |= {mark: n for mark in marks if mark not in seen}
        return len(run)

    def _starts_again(self, run: list[Line], n: int, set_off: bool, spaced: bool) -> bool:
        """Whether a line repeats the look of the run's first, and so opens the next entry."""
        first, line, own = run[0], run[n], look_of_words(run[n])
        if own != look_of_words(first) or (is_only_dates(line) and not is_only_dates(first)):
            return False
        if field_label(line) or (not set_off and "|" in line.text and "|" not in first.text):
            return False
        if self._kind not in CAREER:
            one_to_a_line = not spaced and self._kind != "references"
            return not is_only_dates(first) and (set_off or own != self._plain or one_to_a_line)
        alternates = own not in (self._plain, look_of_words(run[n - 1]))
        complete = n > 1 or CELL in first.text or "," in first.text
        if _is_dated(run[:n]):
            titled = any(mentions("roles", above.text) for above in run[:n])
            due = self._kind not in JOBS or _is_dated(run[n:]) or (titled and set_off)
        else:
            due = not _is_dated(run[n : n + 2]) or (set_off and n > 1)
        return complete and due and (alternates or set_off)

    def _between(self, run: list[Line], first: int, last: int, lead: int) -> int:
        """Which line, from first to last, opens the entry whose date or school is on the last."""
        places = range(first, last + 1)
        widest = max(places, key=lambda n: (not is_remark(run[n]), run[n].gap))
        if run[widest].gap > min(line.gap for line in run[first : last + 2]) + _WIDER:
            return widest
        openers = self._openers() | ({look_of_words(run[0])} - {self._plain})
        styled = (n for n in places if look_of_words(run[n]) in openers)
        return next(styled, max(first, last - lead))

    def _marks(self, line: Line) -> set[str]:
        """What the line has that an entry has only once."""
        marks = {"date"} if own_period(line) else set()
        if label := field_label(line):
            return marks | {label}
        if self._kind != "education" or is_remark(line):
            return marks
        # "Boston, MA" is no degree, and a school within a university is not a second school.
        names = [
            re.sub(r", [A-Z]{2}\b", "", p.text) for p in pieces_of(line) if not is_place(p.text)
        ]
        if any(mentions("degrees", name) for name in names):
            return marks | {"degree"}
        if any(
            mentions("schools", n) and not re.match("(School|College|Faculty) of", n) for n in names
        ):
            return marks | {"school"}
        honour = mentions("grades", line.text) and CELL not in line.text
        return set() if honour and len(line.text) > 30 else marks
