"""The part that a line plays in its section: naming an entry, or describing one."""

from dataclasses import replace

from resumes.importers.lines import CELL, LONGEST_LINE, Line, Run
from resumes.importers.places import find_place, is_place
from resumes.importers.prose import is_sentence
from resumes.importers.structure.pieces import (
    LABEL,
    URL,
    Look,
    look,
    own_period,
    pieces_of,
    without,
)
from resumes.importers.vocabulary import WORDS, fold, mentions

JOBS = ("experience", "volunteering")
CAREER = (*JOBS, "education")

_FIELD_LABELS = (
    WORDS["title_labels"] | WORDS["employer_labels"] | WORDS["date_labels"] | {"location"}
)


def look_of_words(line: Line) -> Look:
    """A date in the margin looks like much else, so it is passed over."""
    first, tab, _ = line.text.partition(CELL)
    dated = tab and is_only_dates(line.part(0, len(first)))
    return look(line.part(len(first)) if dated else line)


def is_only_dates(line: Line) -> bool:
    """With at most a place beside them."""
    period = own_period(line)
    rest = without(line, period.at, period.to) if period else []
    return bool(period) and all(is_place(piece.text) for part in rest for piece in pieces_of(part))


def field_label(line: Line) -> str:
    """Its label, if that names a field, as in "Employer: Acme"."""
    label = LABEL.match(line.text)
    return fold(label[1]) if label and fold(label[1]) in _FIELD_LABELS else ""


def with_labels_joined(line: Line) -> list[Line]:
    """A form sets its labels in a column of their own."""
    first, *rest = line.cells() if len(line.text) < LONGEST_LINE else [line]
    if rest and is_subheading(first):
        return [first, replace(line.part(len(first.text)), gap=0)]
    if len(rest) == 1 and fold(first.text).strip(": ") in _FIELD_LABELS:
        text = f"{first.text.strip(': ')}: {rest[0].text.lstrip(': ')}"
        return [replace(line, runs=[Run(text, rest[0].style)])]
    return [line]


def is_remark(line: Line) -> bool:
    """Such as "Tools: Git" or a link: short, but never the start of an entry."""
    label = LABEL.match(line.text)
    if not label or own_period(line):
        return bool(URL.fullmatch(line.text)) or is_subheading(line) or is_keyword_line(line)
    name, titled = fold(label[1]), line.style.bold or line.level
    alone = label.end() == len(line.text)
    return name not in _FIELD_LABELS and (name in WORDS["keyword_labels"] or alone or not titled)


def is_subheading(line: Line) -> bool:
    """Such as "Responsibilities", or the row of labels over a table."""
    labels = set(fold(line.text).strip(":： ").split(CELL))
    over_table = len(labels) > 2 and labels <= _FIELD_LABELS | WORDS["columns"]
    return over_table or labels <= WORDS["subheadings"]


def is_keyword_line(line: Line) -> bool:
    """Such as "Go, Kafka, Redis", with nothing in it that names an entry."""
    text = line.text
    if text.count(",") + text.count(CELL) < 2 or line.style.bold or line.level:
        return False
    if is_sentence(text) or own_period(line) or find_place(text):
        return False
    named = any(mentions(name, text) for name in ("roles", "schools", "legal_forms"))
    return not (named or mentions("degrees", text.split(",")[0]))


def names_an_entry(line: Line, kind: str, opener: Look | None, plain: Look) -> bool:
    """`opener` is the look of the section's first line, and `plain` that of ordinary text."""
    text, own = line.text, look_of_words(line)
    if line.bullet or is_subheading(line):
        return False
    if line.level or field_label(line):
        return True
    pieces = [piece.text for piece in pieces_of(line, by_style=False)]
    prose = any(map(is_sentence, pieces))
    if period := own_period(line):
        return not (prose and len(text) > 110 and period.at and CELL not in text and own == plain)
    if own == opener != plain and len(text) < 110 and not text.endswith("."):
        return True
    bold = all(run.style.bold for run in line.runs) if kind in CAREER else line.style.bold
    linked = len(text) < 120 and bool(pieces and URL.fullmatch(pieces[-1]))
    return not prose or linked or (bold and own != plain and len(text) < 200)


def with_true_bullets(lines: list[Line], kind: str, plain: Look) -> list[Line]:
    """A template may put a dot before a job or an icon before a date, or none before a point."""
    if any(line.bullet for line in lines):
        heads = {
            n for n, line in enumerate(lines) if line.bullet and _is_head(lines, n, kind, plain)
        }
        return [replace(line, bullet=False) if n in heads else line for n, line in enumerate(lines)]
    if look_of_words(lines[0]) != look(lines[0]):  # Everything is indented from a date's margin.
        return lines
    items = {
        n
        for n, line in enumerate(lines)
        if 5 < line.indent - lines[0].indent < 40 and look(line) == plain and not own_period(line)
    }
    if not any(is_sentence(lines[n].text) for n in items) or not any(n + 1 in items for n in items):
        return lines
    return [replace(line, bullet=n in items) for n, line in enumerate(lines)]


def _is_head(lines: list[Line], n: int, kind: str, plain: Look) -> bool:
    line, following = lines[n], lines[n + 1 : n + 3]
    if len(line.text) > 150:
        return False
    if is_only_dates(line) or (n and own_period(lines[n - 1]) and is_place(line.text)):
        return True
    period, tabbed, larger = own_period(line), CELL in line.text, line.style.size > plain.size
    stands_out = look(line) != plain and (line.style.bold or larger)
    like_first = lines[0].bullet and abs(lines[0].indent - line.indent) < 3
    if period and (period.end or tabbed):
        return stands_out or (
            kind in CAREER and (like_first or tabbed) and not is_sentence(line.text)
        )
    leads = any(not other.bullet or other.indent > line.indent + 3 for other in following[:1])
    if leads and like_first and not is_sentence(line.text):
        return True
    throughout = larger or all(run.style.bold for run in line.runs)
    return (
        stands_out and throughout and (like_first or leads) and any(map(is_only_dates, following))
    )
