"""Find the headings. Known words show how a heading looks here; that look finds the others."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from resumes.importers.lines import CELL, Line
from resumes.importers.periods import find_period
from resumes.importers.prose import is_sentence
from resumes.importers.structure.contacts import has_contact, may_be_name
from resumes.importers.structure.pieces import LABEL, emphasis, look
from resumes.importers.vocabulary import Heading, heading_of, is_heading, mentions

_CORE = ("experience", "education")
_LISTS = ("skills", "languages", "interests")


@dataclass
class Block:
    kind: str
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    known: Heading | None = None
    aside: bool = False


class _Look(NamedTuple):
    level: int
    size: float
    bold: bool
    capitals: bool
    colon: bool


class _Candidate(NamedTuple):
    label: Line
    rest: Line | None  # What stands beside a heading in a margin.
    known: Heading | None
    look: _Look

    @property
    def kind(self) -> str:
        return self.known.kind if self.known else "custom"

    @property
    def tone(self) -> tuple[bool, bool, str, bool]:
        return emphasis(self.label.style)


def blocks_of(lines: list[Line], body: Line) -> list[Block]:
    """Lines under no heading, such as the name, are in blocks of the kind "contact"."""
    headings = _headings(lines, body)
    tallest = max((heading.label.style.size for heading in headings.values()), default=0)
    names = [
        n
        for n, line in enumerate(lines)
        if n not in headings
        and line.style.size > tallest * 1.1
        and may_be_name(line.text.split(CELL)[0])
    ]
    name = max(names, key=lambda n: lines[n].style.size, default=None)
    blocks = [Block("contact")]
    for n, line in enumerate(lines):
        if heading := headings.get(n):
            title = heading.label.text.strip(" :：").replace(CELL, " ")
            blocks.append(
                Block(
                    heading.kind,
                    title,
                    [heading.rest] if heading.rest else [],
                    heading.known,
                    line.aside,
                )
            )
            continue
        if n == name or (line.opens_column and _opens_with_profile(lines, n, headings)):
            blocks.append(Block("contact"))
        blocks[-1].lines.append(line)
    return blocks


def _opens_with_profile(lines: list[Line], start: int, headings: dict[int, _Candidate]) -> bool:
    top = [lines[n] for n in takewhile(lambda n: n not in headings, range(start, len(lines)))]
    other_side = lines[start].aside != lines[start - 1].aside
    return any(has_contact(line.text) for line in top[:8]) or (
        other_side and all(is_sentence(line.text) and not line.bullet for line in top)
    )


def _candidate(line: Line, body: Line) -> _Candidate | None:
    end = -1 if is_heading(line.text) else line.text.find(CELL)
    if end < 0 and (run_in := LABEL.match(line.text)) and run_in[1].isupper():
        end = run_in.end()
    label = line.part(0, end) if 0 < end < len(line.text) else line
    listed = (
        line.bullet
        and look(line) == look(body)
        and line.gap < line.style.size
        and not line.opens_column
    )
    if len(label.text) > 70 or listed or (label.runs[0].url and not line.level):
        return None
    rest = None if label is line else replace(line.part(end), bullet=False, level=0, gap=0)
    capitals = label.text.isupper() and sum(map(str.isupper, label.text)) > 3
    style, colon = label.style, label.text.endswith((":", "："))
    return _Candidate(
        label,
        rest,
        heading_of(label.text.rstrip(":： ")),
        _Look(line.level, style.size, style.bold, capitals, colon),
    )


def _headings(lines: list[Line], body: Line) -> dict[int, _Candidate]:
    candidates = {n: found for n, line in enumerate(lines) if (found := _candidate(line, body))}
    headings: dict[int, _Candidate] = {}
    # A side column may style its headings in its own way.
    for aside in (False, True):
        column = {n: c for n, c in candidates.items() if lines[n].aside == aside}
        if usual := _usual_look(column):
            headings |= _Column(column, usual, lines, body).headings()
    for kind in _CORE:
        if not any(heading.known and heading.known.kind == kind for heading in headings.values()):
            named = [
                (n, c)
                for n, c in candidates.items()
                if c.known and c.known.exact and c.known.kind == kind
            ]
            headings.update(named[:1])
    return headings


def _usual_look(candidates: dict[int, _Candidate]) -> _Look | None:
    kinds: dict[_Look, dict[str, float]] = defaultdict(dict)
    for candidate in candidates.values():
        if known := candidate.known:
            weight = (1 if known.exact else 0.4) * (2.5 if known.kind in _CORE else 1)
            kinds[candidate.look][known.kind] = max(
                weight, kinds[candidate.look].get(known.kind, 0)
            )
    best = max(kinds, key=lambda look: (sum(kinds[look].values()), look.size), default=None)
    return best if best and sum(kinds[best].values()) >= 0.8 else None


class _Column:
    """How one column sets its headings, as the ones with known words show."""

    def __init__(
        self, candidates: dict[int, _Candidate], usual: _Look, lines: list[Line], body: Line
    ) -> None:
        self._candidates, self._usual, self._lines, self._body = candidates, usual, lines, body
        alike = {n: c for n, c in candidates.items() if c.look == usual}
        known = {n: c for n, c in alike.items() if c.known}
        sure = {n: c for n, c in known.items() if c.known and c.known.exact} or known
        self._first = min(sure)
        self._tone = Counter(c.tone for c in sure.values()).most_common(1)[0][0]
        unstyled = _Look(0, body.style.size, body.style.bold, False, False)
        self._plain = usual == unstyled and self._tone == emphasis(body.style)
        # If job titles share the look, it proves nothing, and only words and spacing can.
        self._shared = self._plain or any(
            n - 1 in sure or _names_an_entry(c)
            for n, c in alike.items()
            if c.tone == self._tone and n > self._first and n not in sure
        )
        self._spaced = sum(lines[n].gap != 0 or n == 0 for n in sure) >= len(sure) * 0.75
        self._in_margin = any(c.rest and c.kind not in _LISTS for c in sure.values())

    def headings(self) -> dict[int, _Candidate]:
        found: dict[int, _Candidate] = {}
        section = ""
        for n, candidate in self._candidates.items():
            opens_section = n - 1 in found and not found[n - 1].rest
            # Under "Skills", "Languages" is more often a category than the next section.
            category = section == "skills" and candidate.kind in _LISTS
            if candidate.rest and not (self._in_margin or candidate.look.capitals):
                continue
            if candidate.known and candidate.known.exact:
                accepted = not (category and opens_section) and self._heads_by_its_words(
                    n, category
                )
            else:
                accepted = not opens_section and self._heads_by_its_look(n)
            if accepted:
                found[n], section = candidate, candidate.kind
        return found

    def _is_cramped(self, n: int) -> bool:
        line = self._lines[n]
        return self._spaced and n > 0 and not (line.gap or line.level or line.opens_column)

    def _is_usual(self, candidate: _Candidate) -> bool:
        return candidate.look == self._usual and candidate.tone == self._tone

    def _heads_by_its_words(self, n: int, category: bool) -> bool:
        candidate, usual = self._candidates[n], self._usual
        own = candidate.look
        if self._is_usual(candidate):
            return not (self._shared and self._is_cramped(n))
        if category or self._plain or self._is_cramped(n) or own.colon > usual.colon:
            return False
        weaker = own.size < usual.size or own.bold < usual.bold or own.capitals < usual.capitals
        if weaker or own.level > usual.level > 0:
            return False
        only_recoloured = own == usual and candidate.kind not in (*_LISTS, "projects", "custom")
        stands_out = own.size > usual.size or candidate.tone == self._tone
        return candidate.kind in _CORE or only_recoloured or stands_out

    def _heads_by_its_look(self, n: int) -> bool:
        candidate = self._candidates[n]
        if not self._is_usual(candidate) or self._is_cramped(n) or _names_an_entry(candidate):
            return False
        if candidate.known:
            return not self._plain or (self._spaced and n > 1 and candidate.kind in _CORE)
        text = candidate.label.text
        below_name = n > self._first or (n > 1 and self._usual.size > self._body.style.size)
        short = len(text.split()) <= 6 and not re.search(r"[@,]|\d{3}|\.$", text)
        return below_name and short and not self._shared


def _names_an_entry(candidate: _Candidate) -> bool:
    text, known = candidate.label.text, candidate.known
    if (
        known
        and known.kind in ("experience", "volunteering", "projects")
        and text.lower().endswith(("experience", "projects"))
    ):
        return False
    return bool(find_period(text)) or any(
        mentions(name, text) for name in ("roles", "legal_forms", "schools")
    )
