"""Paragraphs that start side by side become the cells of one line."""

from itertools import pairwise

from resumes.importers.lines import CELL, Line, Run, tidied
from resumes.importers.pdf.paragraphs import Paragraph, Wrapping
from resumes.importers.periods import find_period
from resumes.importers.vocabulary import heading_of, is_heading

Row = list[Paragraph]

_LONGEST_NOTE = 48  # Characters in a margin.


def lines_of(paragraphs: list[Paragraph], wrapping: Wrapping) -> list[Line]:
    lines, bottom = [], None
    for row in _with_margins_gathered(_with_headings_raised(_rows(paragraphs))):
        first = min((cell.first for cell in row), key=lambda fragment: fragment.baseline)
        gap = first.baseline - bottom - first.style.size * 1.2 if bottom else 0
        bottom = max(p.last.baseline for p in row if abs(p.first.baseline - first.baseline) < 8)
        for cells in _parted(row):
            lead = cells[0].first
            runs = list(wrapping.runs(cells[0]))
            for before, cell in pairwise(cells):
                touching = 0 <= cell.first.start - before.right < lead.style.size * 0.45
                runs += [Run(" " if touching else CELL), *wrapping.runs(cell)]
            lines.append(Line(tidied(runs), lead.mark is not None, lead.start, max(gap, 0)))
            gap = 0
    return lines


def _rows(paragraphs: list[Paragraph]) -> list[Row]:
    rows: list[Row] = []
    for paragraph in paragraphs:
        new = paragraph.first
        old = rows[-1][0].first if rows else None
        if old and new.baseline - old.baseline < min(old.style.size, new.style.size) * 0.62:
            rows[-1].append(paragraph)
        else:
            rows.append([paragraph])
    return [sorted(row, key=lambda paragraph: paragraph.first.start) for row in rows]


def _with_headings_raised(rows: list[Row]) -> list[Row]:
    """A heading in a margin may sit a line or two below the start of its section."""
    for n, row in enumerate(rows):
        heading = row[0]
        if not (n and is_heading(heading.text)):
            continue
        size, baseline = heading.first.style.size, heading.first.baseline
        beside = [cell for near in rows[n - 1 : n + 2] for cell in near if cell is not heading]
        if not any(p.first.baseline - size < baseline < p.last.baseline + size for p in beside):
            continue
        top = n
        while (
            top > 1
            and rows[top - 1][0].first.start > heading.right
            and baseline - rows[top - 1][0].first.baseline < size * 3.5
        ):
            top -= 1
        gaps = {
            at: rows[at][0].first.baseline - max(p.last.baseline for p in rows[at - 1])
            for at in range(top, n + 1)
        }
        start = max(gaps, key=gaps.__getitem__)
        if gaps[start] > gaps[n] + 4:
            rows[start].insert(0, row.pop(0))
            if not row:
                return _with_headings_raised(rows[:n] + rows[n + 1 :])
    return rows


def _with_margins_gathered(rows: list[Row]) -> list[Row]:
    """A margin's second and third lines belong with its first, not with the bullets beside them."""
    kept: list[Row] = []
    head: Row = []
    body: list[Paragraph] = []
    for row in rows:
        body = [*body[-3:], *filter(_is_body, row)]
        for note in [cell for cell in row if _is_note(cell, head, body, row)]:
            head.append(note)
            row.remove(note)
        if row:
            kept.append(row)
            if len(row) > 1 and all(cell.first.mark is None for cell in row):
                head = row
    return kept


def _is_body(paragraph: Paragraph) -> bool:
    first = paragraph.first
    return first.mark is not None or len(paragraph.text) > (32 if paragraph.fragments[1:] else 60)


def _is_note(cell: Paragraph, head: Row, body: list[Paragraph], row: Row) -> bool:
    new = cell.first
    if new.mark is not None or len(cell.text) > _LONGEST_NOTE:
        return False
    beside = [
        other
        for other in body
        if other is not cell
        and other.last.baseline > new.baseline - new.style.size
        and (other.right < new.left or other.first.start > cell.right)
    ]
    under = any(
        0 < new.baseline - over.last.baseline < new.style.size * 2
        and over.first.left < cell.right
        and new.left < over.right
        for over in head
    )
    if not (beside and under):
        return False
    dated = [bool(find_period(text)) for text in (cell.text, " ".join(over.text for over in head))]
    bulleted = any(other.first.mark is not None for other in beside)
    return not all(dated) and (any(dated) or bulleted)


def _parted(row: Row) -> list[Row]:
    """Bullets side by side are a list set in columns, and a heading beside a bullet is not one."""
    parts: list[Row] = []
    for cell in row:
        dated = parts and find_period(" ".join(p.text for p in [*parts[-1], cell][:2]))
        titled = dated and cell.first.style.bold and not heading_of(parts[-1][0].text)
        if not parts or (cell.first.mark is not None and not titled):
            parts.append([])
        parts[-1].append(cell)
    return parts
