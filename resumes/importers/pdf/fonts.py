"""The style of a PDF's text, as far as its fonts' names and flags tell it."""

import ctypes
import math
import re
from dataclasses import dataclass
from typing import Any

from pypdfium2 import raw

from resumes.importers.lines import Style

_BOLD = re.compile(
    r"bold|black|heavy|demi|-medi(?!um)|-bd|(?:cm|sf|ec)(?:ss)?bx|cmb\d|TB$|-W[6-9]", re.I
)
_ITALIC = re.compile(r"ital|obli|slant|It$|(?:cm|sf)(?:bx)?(?:ti|sl|ssi)", re.I)
_ICONS = re.compile(r"awesome|icon|marvosym|material|phosphor|webdings|glyph|emoji", re.I)
_DINGBATS = re.compile(r"wingdings|dingbats|opensymbol", re.I)
_ITALIC_FLAG, _BOLD_FLAG = 0x40, 0x40000
_UPRIGHT = "nhulimrdbpHILUDNM"


@dataclass(eq=False)
class Font:
    name: str
    subset: str  # The name with the tag that tells one weight of a variable font from another.
    bold: bool
    italic: bool
    icons: bool
    dingbats: bool
    letters: int = 0
    sample: tuple[Any, float] | None = None  # A text object in this font, and its size.
    sample_rank: int = 0  # 2 for a small letter, 1 for a capital.

    @property
    def is_scrap(self) -> bool:
        """Chromium splits a variable font into nameless parts, some too small to weigh."""
        return not self.name and self.sample_rank < 2


@dataclass(eq=False)
class Face:
    """A font at one size, in one colour."""

    font: Font
    size: float
    color: str

    def style(self) -> Style:
        return Style(self.size, self.font.bold, self.font.italic, self.color, self.font.name)


class Faces:
    """Those of one page."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page
        self._fonts: dict[bytes, Font] = {}
        self._faces: dict[tuple[Any, ...], Face] = {}
        self._of_object: dict[bytes, Face] = {}
        self._color = [ctypes.c_uint() for _ in "rgba"]
        self._matrix = raw.FS_MATRIX()

    def at(self, index: int) -> Face | None:
        text_object = raw.FPDFText_GetTextObject(self._page, index)
        if not text_object:
            return None
        key = bytes(text_object)
        if key not in self._of_object:
            self._of_object[key] = self._face(text_object, index)
        return self._of_object[key]

    def _face(self, text_object: Any, index: int) -> Face:
        handle = raw.FPDFTextObj_GetFont(text_object)
        raw.FPDFText_GetMatrix(self._page, index, self._matrix)
        raw.FPDFText_GetFillColor(self._page, index, *self._color)
        red, green, blue, _ = self._color
        size = raw.FPDFText_GetFontSize(self._page, index) * math.hypot(
            self._matrix.c, self._matrix.d
        )
        key = (bytes(handle), round(abs(size), 1), red.value, green.value, blue.value)
        if key not in self._faces:
            if key[0] not in self._fonts:
                self._fonts[key[0]] = _font(handle)
            font = self._fonts[key[0]]
            # Bitmap fonts state no real size, so it is taken from the height of a letter.
            size = key[1] if key[1] >= 2 else self._height(index)
            self._faces[key] = Face(font, size, "{:02x}{:02x}{:02x}".format(*key[2:]))
        return self._faces[key]

    def _height(self, index: int) -> float:
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._page, index, box)
        return float(max(round((box.top - box.bottom) * 1.4), 8))

    def note(self, face: Face, index: int, word: str) -> None:
        """Count a word, and remember where the font has upright strokes to measure."""
        font = face.font
        font.letters += len(word)
        if font.sample_rank < 2:
            upright = max(
                (at for at, c in enumerate(word) if c in _UPRIGHT),
                key=lambda at: word[at].islower(),
                default=None,
            )
            rank = 0 if upright is None else 1 + word[upright].islower()
            if rank > font.sample_rank:
                text_object = raw.FPDFText_GetTextObject(self._page, index + (upright or 0))
                font.sample, font.sample_rank = (text_object, face.size), rank

    def fonts(self) -> list[Font]:
        return list(self._fonts.values())


def _font(handle: Any) -> Font:
    buffer = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(handle, buffer, len(buffer))
    subset = buffer.value.decode("latin-1")
    name = subset.rpartition("+")[2]
    flags = max(raw.FPDFFont_GetFlags(handle), 0)
    return Font(
        name,
        subset,
        bold=bool(_BOLD.search(name) or flags & _BOLD_FLAG),
        italic=bool(_ITALIC.search(name) or flags & _ITALIC_FLAG),
        icons=bool(_ICONS.search(name)),
        dingbats=bool(_DINGBATS.search(name)),
    )
