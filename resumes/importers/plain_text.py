"""Plain text as lines. Its only layout is indents, blank lines, underlining and hard wrapping."""

import re

from resumes.importers.lines import CELL, LONGEST_LINE, Line, Run, Source, rejoined, typed_line
from resumes.importers.periods import find_period
from resumes.importers.vocabulary import WORDS, fold

_RULE = re.compile(r"([-=_~*─━═])\1{2,}")
_FRAMED = re.compile(r"[-=_~*#─━═]{2,} *([^-=_~*#]+?) *[-=_~*#─━═]{2,}")
_ADDRESS = re.compile(r"\S+@\S+|\S+\.[a-z]{2,}\S*")
_COLUMN, _LINE = 6, 12  # A character's width and a line's height, as if in points.


def read(text: str) -> Source:
    lines: list[Line] = []
    typed = [row.rstrip() for row in text.splitlines()]
    width = wrapping_width(typed)
    gap, above = 0, ""
    for row in typed:
        words = row.strip()
        indent = len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())
        framed = _FRAMED.fullmatch(words)
        runs = [Run(framed[1] if framed else words)]
        line = typed_line(Line(runs, indent=indent * _COLUMN, gap=gap, level=2 * bool(framed)))
        if not line:
            follows_a_title = lines and not gap and not lines[-1].bullet and len(above) < 50
            if follows_a_title and _RULE.fullmatch(words):
                lines[-1].level = 1 if words[0] in "=═" else 2
            gap = gap or _LINE * (not words)
        elif lines and not gap and is_wrapped(lines[-1], line, len(above), width):
            lines[-1] = rejoined(lines[-1], line)
        else:
            lines.append(line)
        gap, above = 0 if line else gap, row if line else ""
    return Source(lines)


def wrapping_width(rows: list[str]) -> int:
    """The column at which the text was wrapped; beyond every line if it was not."""
    lengths = sorted(len(row) for row in rows)
    wraps = sum(row.strip()[:1].islower() and " " in row.strip() for row in rows)
    return lengths[len(lengths) * 19 // 20] if wraps and lengths[-1] < 140 else 10**6


def is_wrapped(before: Line, line: Line, length: int, width: int) -> bool:
    """Whether `line` is the rest of `before`, whose last row had this length."""
    if (
        line.bullet
        or before.level
        or len(before.text) > LONGEST_LINE
        or _ADDRESS.fullmatch(line.text.split()[0])
    ):
        return False
    if before.bullet and 0 < line.indent - before.indent <= 4 * _COLUMN:
        return True
    last = before.text.split()[-1]
    runs_on = (
        line.text[0].islower()
        or last[-1] == ","
        or (last.islower() and fold(last) in WORDS["connectors"])
    )
    if runs_on:
        return length > 35 and CELL not in line.text
    full = length + len(line.text.split()[0]) >= width > 55
    starts_anew = find_period(line.text) or re.match(r"[^:,.]{1,30}:", line.text) or line.style.bold
    return (
        full
        and not starts_anew
        and not re.search(r"[|\t]|\d{4}\)?$|\.$", before.text)
        and not line.text.isupper()
    )
