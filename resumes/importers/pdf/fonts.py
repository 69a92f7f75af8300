"""The style of a PDF's text. A font's name says most of it; its ink says the rest."""

import ctypes
import math
import re
from dataclasses import dataclass
from statistics import median_low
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
_HEAVIER = 1.27  # Than the body's strokes, to count as bold.
_MEDIUM = 1.13
_UPRIGHT = "nhulimrdbpHILUDNM"
_EM = 40  # Pixels, when strokes are measured.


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


class Scales:
    """Every weight of a variable font has the same name, so its strokes are measured."""

    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._strokes: dict[str, float] = {}  # Kept, so that a font weighs the same on each page.
        self._body = 0.0

    def weigh(self, fonts: list[Font], page: Any) -> None:
        fonts = [font for font in fonts if font.sample and not font.bold]
        named_apart = len({(font.name, font.italic) for font in fonts if font.name}) == len(fonts)
        if named_apart and not self._body:
            return
        strokes = {font: self._stroke(font, page) for font in fonts}
        self._body = self._body or strokes[max(fonts, key=lambda font: font.letters)]
        for font in fonts:
            font.bold = strokes[font] > self._body * _HEAVIER > 0
            if font.name and not font.bold and strokes[font] > self._body * _MEDIUM > 0:
                font.name += " medium"

    def _stroke(self, font: Font, page: Any) -> float:
        assert font.sample
        if not font.subset or font.subset not in self._strokes:
            self._strokes[font.subset] = _stroke(self._pdf, page, *font.sample)
        return self._strokes[font.subset]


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


def _stroke(pdf: Any, page: Any, text_object: Any, size: float) -> float:
    """The usual width of the ink that a line through the text's middle crosses, in ems."""
    bitmap = raw.FPDFTextObj_GetRenderedBitmap(pdf, page, text_object, _EM / size)
    if not bitmap:
        return 0
    stride, height = raw.FPDFBitmap_GetStride(bitmap), raw.FPDFBitmap_GetHeight(bitmap)
    pixels = raw.FPDFBitmap_GetBuffer(bitmap)
    rows = (int(height * share) for share in (0.45, 0.55, 0.65))
    opacity = b"\0".join(ctypes.string_at(pixels + stride * row, stride)[3::4] for row in rows)
    raw.FPDFBitmap_Destroy(bitmap)
    widths = [sum(ink) / 255 for ink in opacity.split(b"\0") if ink and max(ink) > 100]
    return median_low(widths) / _EM if widths else 0
