"""What every document is reduced to: styled lines in reading order, with wrapping undone."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from resumes.document.inline import href

CELL = "\t"  # Parts text that stands apart on a line, as a date at the far end does.
LONGEST_LINE = 2_000  # Anything longer is prose, and is neither added to nor cut into fields.
MARKS = "•●○◦▪▫■□◆◇♦❖‣⁃∙·⋅►▶▸▹➢➣➤➔→⇒✓✔✦★☐⚫⬤»›◼◾⬥⦁"
UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")

_MARK = re.compile(
    rf"\s*(?:[{MARKS}\uf0a7\uf0b7\uf0d8\uf0fc\uf076]\s*|[-–—−*∗+>o]\s+|\d\d?[.)]\s+(?=\D))"
)
_INVISIBLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\ufe0f\ufeff]")
_ICON = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
_SPACES = re.compile("[ \xa0\u2000-\u200a\u202f\u3000]+")
# Ligatures, and the radicals that some fonts give in place of Chinese characters.
_STAND_INS = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5\ufb50-\ufdff\ufe70-\ufefc]")


class Style(NamedTuple):
    size: float = 10
    bold: bool = False
    italic: bool = False
    color: str = ""
    font: str = ""


class Run(NamedTuple):
    text: str
    style: Style = Style()
    url: str = ""


@dataclass
class Line:
    runs: list[Run]
    bullet: bool = False
    indent: float = 0  # In points, or what stands for them.
    gap: float = 0  # The space above, in the same unit; -1 if a page break hides it.
    level: int = 0  # From 1, if the file itself calls it a heading.
    opens_column: bool = False
    aside: bool = False  # In a side column.

    @cached_property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @cached_property
    def style(self) -> Style:
        """That of its first word."""
        return next((r for r in self.runs if any(map(str.isalnum, r.text))), self.runs[0]).style

    def part(self, start: int, end: int | None = None) -> Line:
        runs, at = [], 0
        end = len(self.text) if end is None else end
        for run in self.runs:
            runs.append(run._replace(text=run.text[max(start - at, 0) : max(end - at, 0)]))
            at += len(run.text)
        return replace(self, runs=tidied(runs))

    def cells(self) -> list[Line]:
        return [self.part(*cell.span()) for cell in re.finditer(f"[^{CELL}]+", self.text)]

    def marked(self) -> str:
        """With the document's marks for bold and links."""
        pieces = []
        for (bold, url), runs in groupby(self.runs, lambda run: (run.style.bold, run.url)):
            text = "".join(run.text for run in runs).replace(CELL, " ")
            core = marked = text.strip()
            if hides_address(core, url) and not set("[]") & set(core):
                marked = f"[{core}]({url})"
            if bold and any(map(str.isalnum, core)):
                marked = f"**{marked}**"
            pieces.append(text.replace(core, marked, 1))
        return "".join(pieces)

    def shown(self) -> str:
        """As plain text, with any address that a label hides."""
        pieces = ["• " * self.bullet]
        for url, runs in groupby(self.runs, lambda run: run.url):
            text = "".join(run.text for run in runs)
            core = text.strip()
            hidden = hides_address(core, url)
            pieces.append(text.replace(core, f"{core} ({url})", 1) if hidden else text)
        return "".join(pieces).replace(CELL, "  ")


@dataclass
class Source:
    lines: list[Line]
    margins: list[Line] = field(default_factory=list)  # Page headers and footers, once each.
    photo: bytes | None = None
    unread: list[str] = field(default_factory=list)  # What the reader had to pass over.


def hides_address(label: str, url: str) -> bool:
    if not (label and href(url)) or url.startswith("tel:"):
        return False
    address = re.sub(r"^(?:https?://|mailto:)(?:www\.)?", "", url).rstrip("/")
    return address.lower() not in label.lower()


def cleaned(text: str) -> str:
    """In plain letters. An icon only parts what is beside it."""
    if text.isascii() and text.isprintable():
        return text
    text = _STAND_INS.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = _INVISIBLE.sub("", _ICON.sub(CELL, text.replace("\n", " ")))
    return unicodedata.normalize("NFC", text)


def tidied(runs: list[Run]) -> list[Run]:
    """With single spaces, none at either end, and neighbours of one style as one run."""
    found: list[Run] = []
    gap = ""
    for run in runs:
        text = re.sub(r" ?\t[\t ]*", CELL, _SPACES.sub(" ", run.text))
        core = text.strip()
        gap += text[: len(text) - len(text.lstrip())]
        if not core:
            continue
        if found:
            last = found.pop()
            last = last._replace(text=last.text + (CELL if CELL in gap else gap[:1]))
            if last[1:] == run[1:]:
                core = last.text + core
            else:
                found.append(last)
        found.append(Run(core, run.style, run.url))
        gap = text[len(text.rstrip()) :]
    return found


def mark_length(text: str) -> int:
    """How much of the text's start is a typed bullet sign or number."""
    mark = _MARK.match(text)
    return mark.end() if mark and mark.end() < len(text) else 0


def typed_line(line: Line) -> Line | None:
    """A line as someone typed it: a sign makes it a bullet, and a row of spaces parts its cells."""
    if length := mark_length(line.text):
        line = replace(line, bullet=True, runs=_without(line.runs, length))
    gaps = r" {3,}|[._…]{5,}"
    runs = tidied([run._replace(text=re.sub(gaps, CELL, cleaned(run.text))) for run in line.runs])
    return replace(line, runs=runs) if any(any(map(str.isalnum, r.text)) for r in runs) else None


def _without(runs: list[Run], length: int) -> list[Run]:
    kept = []
    for run in runs:
        kept.append(run._replace(text=run.text[max(length, 0) :]))
        length -= len(run.text)
    return kept


def glue(before: str, after: str) -> str:
    """What goes between the two halves of a wrapped line."""
    unspaced = UNSPACED.match(before[-1]) and UNSPACED.match(after[0])
    return "" if unspaced or re.search(r"\w[-/‐]$|[^\W\d][–—]$", before[-2:]) else " "


def rejoined(before: Line, line: Line) -> Line:
    between = before.runs[-1]._replace(text=glue(before.text, line.text))
    return replace(before, runs=tidied([*before.runs, between, *line.runs]))
