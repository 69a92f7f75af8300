"""Lines as the template takes them: pieces of `[text, style, link]`.

`style` is an index into a table of styles. `text` is a string or a list of parts, each a string
or `[word, whole, room]`: a word to keep `whole`, unless it is wider than `room`.
"""

import re
import unicodedata
from collections.abc import Iterable
from math import inf
from operator import attrgetter
from typing import Any

from resumes.document import Document
from resumes.document.languages import capitals, is_right_to_left
from resumes.document.layout import Font
from resumes.typesetting.direction import RIGHT_TO_LEFT, run_directions, with_names_whole
from resumes.typesetting.fonts import WEIGHTS
from resumes.typesetting.frame import Zone, line_height
from resumes.typesetting.marks import Mark
from resumes.typesetting.metrics import MOST_KERNED_APART, WIDE, Forecast, forecast, widths
from resumes.typesetting.palette import Palette
from resumes.typesetting.runs import Line, Role, Run, text_of
from resumes.typesetting.styles import Style, role_styles

Json = dict[str, Any]
Part = str | tuple[str, bool, float | None]
Pieces = list[tuple[str | list[Part], int, str | None]]
Paragraph = tuple[Pieces, bool]  # And whether its lines may be broken greedily.

SPOT_SCHEME = "spot:"

# Thai and CJK have no spaces, and Typst knows where they may break.
_UNSPACED = "\u0e00-\u0e7f\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
_WORD = re.compile(rf"[^ {_UNSPACED}]+")
_BREAKS_INSIDE = re.compile(r"[-/–]")
# Letter-spacing would pull apart the letters of scripts that join or stack them.
_JOINED = re.compile("[\u0590-\u0e7f]")
# Some of the fonts kern these pairs so far apart that extractors read a space between them.
# A direction mark is set apart in the same way, or it would be extracted with its neighbour.
# The search is several times quicker when every branch begins with one plain character.
_KERNED_APART = re.compile(
    r"f[A-Z)\]'’“”?*]|\([fjJ]|\[[fjJ]|_[fjJ/]|\./|,/|Oj|Q[jJ]|q[jJ]|A[AJX]|EJ|JJ|KJ|RA|XA"
    r"|V[TVWXY]|W[TVWXY]|Y[TVWXY]|\u200e"
)
_BEYOND_LATIN_1 = re.compile("[^\0-\xff\u2010-\u2027€]")  # And common punctuation.
_MARKED_INK: dict[Mark, str] = {
    "added": "#0b4a22",
    "updated": "#3d2e00",
    "removed": "#a11616",
    "moved": "#123a78",
}


class Setter:
    """Sets the lines of one document, collecting the styles and the spots that they use."""

    def __init__(self, document: Document, *, with_spots: bool, sketch: bool) -> None:
        self.layout = document.layout
        self.language = document.language
        self.right_to_left = is_right_to_left(document.language)
        self.roles = role_styles(self.layout)
        self.leading = (line_height(document) - 1) * self.layout.typography.body_size
        self.styles: list[Json] = []
        self.has_other_scripts = False  # Than Latin, Greek and Cyrillic.
        self.has_accents = False  # Any letter that a font might build from parts.
        self._with_spots, self._sketch = with_spots, sketch
        self._style_numbers: dict[tuple[Style, Palette, Mark, str], int] = {}
        self._letters = {role: self._usual_letter(style) for role, style in self.roles.items()}

    def set(self, line: Line, zone: Zone, room: float, size: float | None = None) -> Pieces:
        """`room` is the width that the line has; `size` overrides that of its roles."""
        return self._pieces(line, zone, room, size, settled=0) if line else []

    def paragraph(self, line: Line, zone: Zone, room: float, slack: float = 0) -> Paragraph | float:
        """Body text with lines to itself, which may have up to `slack` more or less than `room`.

        A sketch gets only its height, if that is certain.
        """
        lines, settled, greedy = self._forecast(line, room, slack)
        if lines and self._sketch:
            return lines * (self.roles["text"].size + self.leading) - self.leading
        greedy &= lines == 1 or not self.layout.typography.hyphenate
        return self._pieces(line, zone, room, None, settled), greedy

    def sketched(self, line: Line, zone: Zone, room: float) -> Pieces | None:
        """In a sketch, something as tall as a line that surely fits."""
        if self._sketch and self.surely_fits(line, room):
            tallest = max([self.roles[run.role] for run in line], key=attrgetter("size"))
            return [("x", self._number(tallest, zone.colors, "", ""), None)]
        return None

    def surely_fits(self, line: Line, room: float) -> bool:
        return self._forecast(line, room).lines == 1

    def is_mixed(self, line: Line) -> bool:
        """Whether any of it may run from right to left."""
        for run in line:
            if not run.text.isascii() and RIGHT_TO_LEFT.search(run.text):
                return True
        return self.right_to_left

    def link(self, target: str, mark: Mark, url: str = "") -> str | None:
        """In a preview, links mark out where each field fell; in a PDF they are real."""
        if not self._with_spots:
            return url or None
        return f"{SPOT_SCHEME}{target}{'!' * bool(mark)}" if target else None

    def untargeted(self, line: Line) -> Line:
        """So that its fields merge, unless each needs a spot. Kerning may then move it a hair."""
        if self._with_spots:
            return line
        return [Run(text, role, "", mark, bold, url) for text, role, _, mark, bold, url in line]

    def in_capitals(self, line: Line) -> Line:
        return [run._replace(text=capitals(run.text, self.language)) for run in line]

    def width(self, line: Line) -> float:
        """A generous guess, good for choosing an arrangement. Typst does the real measuring."""
        return sum([self.ems(run.text, run.role) * self.roles[run.role].size for run in line])

    def ems(self, text: str, role: Role) -> float:
        letter, tracking = self._letters[role], self.roles[role].tracking
        wide = 0 if text.isascii() else len(WIDE.findall(text))
        return len(text) * (letter + 0.15 * text.isupper() + tracking) + wide * (1 - letter)

    def word_ems(self, word: str, role: Role) -> float:
        """The most that it can take, from its own letters if their widths are known."""
        # Where a font has optical sizes, the smallest is the widest.
        style = self.roles[role]._replace(size=1)
        exact = sum(self._widths(word, style)) * MOST_KERNED_APART + style.tracking * len(word)
        return exact if exact < inf else self.ems(word, role) * 1.06

    def _pieces(
        self, line: Line, zone: Zone, room: float, size: float | None, settled: int
    ) -> Pieces:
        """No line can end within the first `settled` characters."""
        mixed = self.is_mixed(line)
        runs = line if mixed else _merged(line)
        directions = run_directions(line, self.right_to_left) if mixed else [""] * len(runs)
        # A box hides its text from the bidirectional algorithm.
        may_box = not (mixed or settled >= len(text_of(line))) and self.width(line) * 1.2 > room
        pieces: Pieces = []
        for run, direction in zip(runs, directions, strict=True):
            text, style = run.text, self._style(run, size)
            # Not on a page that runs from the left, where it would spoil the name when extracted.
            if self.right_to_left and not direction:
                text = with_names_whole(text)
            if not text.isascii() and _BEYOND_LATIN_1.search(text):
                text = unicodedata.normalize("NFC", text)
                self.has_accents = True
                self.has_other_scripts |= bool(_JOINED.search(text) or WIDE.search(text))
                if style.tracking and _JOINED.search(text):
                    style = style._replace(tracking=0)
            if _KERNED_APART.search(text):
                style = style._replace(unkerned=_KERNED_APART.pattern)
            parts = _parts(text, room, style.size, settled, may_box=may_box)
            if may_box and run.role == "date" and run.target and parts == text:
                parts = [(text, True, None)]  # A range breaks at its dash, not inside a date.
            number = self._number(style, zone.colors, run.mark, direction)
            pieces.append((parts, number, self.link(run.target, run.mark, run.url)))
            settled -= len(run.text)
        return pieces

    def _forecast(self, line: Line, room: float, slack: float = 0) -> Forecast:
        letters: list[float] = []
        for run in line:
            letters += self._widths(run.text, self._style(run))
        justified = self.layout.typography.justify
        return forecast(text_of(line), letters, room - slack, room + slack, justified=justified)

    def _style(self, run: Run, size: float | None = None) -> Style:
        style = self.roles[run.role]
        if size:
            style = style._replace(size=size)
        if run.bold:
            style = style._replace(weight=max(WEIGHTS["semibold"], self.roles["title"].weight))
        if run.url and run.role == "prose":
            style = style._replace(ink="accent")
        return style

    def _widths(self, text: str, style: Style) -> Iterable[float]:
        table = widths(self._font(style), style.weight, style.italic, style.size)
        return map(table.__getitem__, text)

    def _font(self, style: Style) -> Font:
        return style.font or self.layout.typography.body_font

    def _usual_letter(self, style: Style) -> float:
        return 0.62 if self._font(style) in ("Montserrat", "IBM Plex Mono") else 0.55

    def _number(self, style: Style, colors: Palette, mark: Mark, direction: str) -> int:
        key = (style, colors, mark, direction)
        number = self._style_numbers.setdefault(key, len(self.styles))
        if number == len(self.styles):
            arguments = style.arguments(colors)
            if mark:
                arguments |= {"mark": mark, "fill": _MARKED_INK[mark]}
            if direction:
                arguments["dir"] = direction
            self.styles.append(arguments)
        return number


def _merged(line: Line) -> Line:
    """Each piece costs Typst time, so neighbours that are alike become one."""
    merged = line[:1]
    for run in line[1:]:
        if run[1:] == merged[-1][1:]:
            merged[-1] = Run(merged[-1].text + run.text, *run[1:])
        else:
            merged.append(run)
    return merged


def _parts(text: str, room: float, size: float, settled: int, *, may_box: bool) -> str | list[Part]:
    """Extractors mangle a word that breaks at its hyphen, so it moves to the next line whole."""
    surely_fits = room / (size * 1.25)  # Letters, even if each is a bold W.
    if settled >= len(text):
        return text
    start = text.rfind(" ", 0, max(settled, 0)) + 1
    may_box = may_box and bool(_BREAKS_INSIDE.search(text, start))
    rest = text[start:]
    if not may_box and (len(rest) <= surely_fits or max(map(len, rest.split(" "))) <= surely_fits):
        return text
    parts: list[Part] = []
    at = 0
    for word in _WORD.finditer(text, start):
        long = len(word[0]) > surely_fits
        whole = may_box and len(word[0]) > 1 and bool(_BREAKS_INSIDE.search(word[0]))
        if long or whole:
            parts += [text[at : word.start()], (word[0], whole, round(room, 1) if long else None)]
            at = word.end()
    return [part for part in (*parts, text[at:]) if part]
