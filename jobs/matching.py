"""How much of what a posting asks for is shown by some lines of text."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from jobs.terms import Requirement, Term, requirements
from jobs.terms.evidence import Evidence, Sought, evidence

Status = Literal["matched", "listed", "missing"]

REQUIRED_POINTS = 2
PREFERRED_POINTS = 1
SHARES: dict[Status, float] = {"matched": 1, "listed": 0.5, "missing": 0}

# One holds these rather than uses them, so a list is the place to show them.
_HELD = ("credential", "degree", "language")


class Line(NamedTuple):
    text: str
    listed: bool = False  # Whether it is merely a listing under skills.
    target: str = ""  # Comes back with the terms that the line proves.


class Finding(NamedTuple):
    term: Term
    status: Status
    line: str = ""
    target: str = ""


@dataclass(frozen=True, slots=True)
class Row:
    """One requirement. It has several findings if the posting accepts alternatives."""

    findings: tuple[Finding, ...]
    required: bool

    @property
    def best(self) -> Finding:
        return max(self.findings, key=lambda finding: SHARES[finding.status])

    @property
    def status(self) -> Status:
        return self.best.status

    @property
    def label(self) -> str:
        *others, last = (finding.term.text for finding in self.findings)
        return f"{', '.join(others)} or {last}" if others else last

    @property
    def possible(self) -> int:
        return REQUIRED_POINTS if self.required else PREFERRED_POINTS

    @property
    def earned(self) -> float:
        return self.possible * SHARES[self.status]


class Tally(NamedTuple):
    """One line of the score's arithmetic: `rows` × `each` = `points`."""

    required: bool
    status: Status
    rows: int
    each: float
    points: float


@dataclass(frozen=True, slots=True)
class Match:
    rows: tuple[Row, ...]  # The required first.

    @property
    def matched(self) -> list[Row]:
        return self._with("matched")

    @property
    def listed(self) -> list[Row]:
        return self._with("listed")

    @property
    def missing(self) -> list[Row]:
        return self._with("missing")

    @property
    def earned(self) -> float:
        return sum(row.earned for row in self.rows)

    @property
    def possible(self) -> int:
        return sum(row.possible for row in self.rows)

    @property
    def score(self) -> int:
        """Coverage, rounded down so that 100 means everything. 0 if there are no rows."""
        return int(100 * self.earned // self.possible) if self.rows else 0

    @property
    def tallies(self) -> list[Tally]:
        return [
            Tally(required, status, len(rows), rows[0].earned, len(rows) * rows[0].earned)
            for required in (True, False)
            for status in SHARES
            if (rows := [row for row in self._with(status) if row.required == required])
        ]

    def _with(self, status: Status) -> list[Row]:
        return [row for row in self.rows if row.status == status]


def match(posting_text: str, lines: Iterable[Line]) -> Match:
    """Of lines that prove a term equally well, the first is quoted."""
    read = [(line, evidence(line.text)) for line in lines]
    return Match(tuple(_row(requirement, read) for requirement in requirements(posting_text)))


@lru_cache(maxsize=256)
def sought_by(posting_text: str) -> Sought:
    """For leaving out the lines that could not change a match."""
    return Sought([*one.terms for one in requirements(posting_text)])


def _row(requirement: Requirement, read: list[tuple[Line, Evidence]]) -> Row:
    return Row(tuple(_finding(term, read) for term in requirement.terms), requirement.required)


def _finding(term: Term, read: list[tuple[Line, Evidence]]) -> Finding:
    proofs = [(line, shown) for line, shown in read if shown.proves(term)]
    if not proofs:
        return Finding(term, "missing")
    line, _ = min(proofs, key=lambda proof: (proof[0].listed, term.key not in proof[1].named))
    status: Status = "listed" if line.listed and term.kind not in _HELD else "matched"
    return Finding(term, status, line.text, line.target)
