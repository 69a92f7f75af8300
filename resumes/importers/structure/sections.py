"""Find the headings. Known words show how a heading looks here; that look finds the others."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from resumes.importers.lines import CELL, Line
from resumes.importers.periods import find_period
from resumes.importers.structure.contacts import has_contact, may_be_name
from resumes.importers.structure.pieces import LABEL, emphasis, is_sentence, look
from resumes.importers.vocabulary import Heading, heading_of, mentions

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
            kind = heading.known.kind if heading.known else "custom"
            title = heading.label.text.strip(" :：")
            blocks.append(
                Block(
                    kind, title, [heading.rest] if heading.rest else [], heading.known, line.aside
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
    end = line.text.find(CELL)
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
        headings |= _in_usual_look(column, lines, body)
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


def _in_usual_look(
    candidates: dict[int, _Candidate], lines: list[Line], body: Line
) -> dict[int, _Candidate]:
    usual = _usual_look(candidates)
    if not usual:
        return {}
    alike = {n: c for n, c in candidates.items() if c.look == usual}
    sure = {n: c for n, c in alike.items() if c.known and c.known.exact} or {
        n: c for n, c in alike.items() if c.known
    }
    tone = Counter(emphasis(c.label.style) for c in sure.values()).most_common(1)[0][0]
    twins = {n: c for n, c in alike.items() if emphasis(c.label.style) == tone and n > min(sure)}
    plain = usual == (0, body.style.size, body.style.bold, False, False) and tone == emphasis(
        body.style
    )
    # If job titles share the look, it proves nothing, and only words and spacing can.
    shared = plain or any(
        n not in sure and (n - 1 in sure or _names_an_entry(c)) for n, c in twins.items()
    )
    spaced = sum(lines[n].gap != 0 or n == 0 for n in sure) >= len(sure) * 0.75
    in_margin = any(c.rest for n, c in sure.items() if c.known and c.known.kind not in _LISTS)

    headings: dict[int, _Candidate] = {}
    for n, candidate in candidates.items():
        known, own = candidate.known, candidate.look
        in_tone = n in alike and emphasis(candidate.label.style) == tone
        cramped = (
            spaced and lines[n].gap == 0 and not (n == 0 or own.level or lines[n].opens_column)
        )
        last = headings[max(headings)].known if headings else None
        first_in_section = n - 1 in headings and not headings[n - 1].rest
        as_label = known and known.kind in _LISTS and last and last.kind == "skills"
        if (candidate.rest and not (in_margin or own.capitals)) or (as_label and first_in_section):
            continue
        if known and known.exact:
            as_strong = (
                own.size >= usual.size
                and own.bold >= usual.bold
                and own.capitals >= usual.capitals
                and not (usual.level and own.level > usual.level)
            )
            accepted = (in_tone and not (shared and cramped)) or (
                as_strong
                and (
                    own.size > usual.size
                    or known.kind in _CORE
                    or (n in alike and known.kind not in (*_LISTS, "projects", "custom"))
                    or emphasis(candidate.label.style) == tone
                )
                and not as_label
                and not cramped
                and not own.colon > usual.colon
                and not plain
            )
        elif not in_tone or cramped or first_in_section or _names_an_entry(candidate):
            accepted = False
        elif known:
            accepted = not plain or (spaced and n > 1 and known.kind in _CORE)
        else:
            text = candidate.label.text
            accepted = (
                not shared
                and n > 1
                and (n > min(sure) or own.size > body.style.size)
                and len(text.split()) <= 6
                and not re.search(r"[@,]|\d{3}|\.$", text)
            )
        if accepted:
            headings[n] = candidate
    return headings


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
