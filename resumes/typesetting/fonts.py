"""The installed fonts, the order in which they stand in for each other, and what they lack."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import fontpkg  # type: ignore[import-untyped]
import typst
import uharfbuzz as harfbuzz  # type: ignore[import-untyped]

from resumes.document import Document
from resumes.document.inline import plain
from resumes.document.layout import Font, Weight
from resumes.document.outline import outline

WEIGHTS: dict[Weight, int] = {
    "light": 300,
    "regular": 400,
    "medium": 500,
    "semibold": 600,
    "bold": 700,
}

_STYLES = {False: "normal", True: "italic"}
_SERIFS = {
    "Bitter",
    "Crimson Pro",
    "EB Garamond",
    "Lora",
    "Playfair Display",
    "Source Serif 4",
    "Spectral",
}
_CJK = "Noto Sans CJK JP"  # It holds Chinese and Korean too, and picks their forms by language.
_CJK_PACKAGES = ("noto_cjk_sans_jp_regular", "noto_cjk_sans_jp_bold")
# Arabic, Hebrew and Thai; Noto Sans has Devanagari. These were chosen for extracting well.
_SCRIPT_FONTS = ("Almarai", "Heebo", "Sarabun")
_FAMILIES = {*get_args(Font), *_SCRIPT_FONTS}
# Typst works out a variable font's shapes anew for each PDF, so the default family is given to it
# as static faces. Making them for every family would hold up each process's start.
_STATIC = "Source Sans 3"
# Joiners, direction marks and variation selectors steer other characters and need no glyph.
_INVISIBLE = re.compile(
    r"[\n\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f"
    r"\U000e0000-\U000e0fff]"
)


@cache
def font_book() -> typst.Fonts:
    """Never the system's fonts, so that a resume breaks alike on every machine."""
    others = ("fontpkg_" + family.lower().replace(" ", "_") for family in _FAMILIES - {_STATIC})
    folders = sorted(map(_folder, (*others, *_CJK_PACKAGES)))
    with TemporaryDirectory(prefix="rezzy-") as folder:
        faces = list(product(WEIGHTS.values(), (False, True)))
        for weight, italic in faces:
            Path(folder, f"{weight}-{italic}.ttf").write_bytes(_static_face(weight, italic))
        book = typst.Fonts(
            include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder, *folders]
        )
        # Typst reads a face when it first needs it, which must be before the folder goes.
        sample = "".join(
            f'#text(font: "{_STATIC}", weight: {weight}, style: "{_STYLES[italic]}")[a]'
            for weight, italic in faces
        )
        typst.compile(sample.encode(), font_paths=book, ignore_system_fonts=True, format="svg")
    return book


def font_face(family: str, weight: int, italic: bool) -> harfbuzz.Face:
    """The nearest that the family has, which may be a variable font."""
    return _face(fontpkg.path(family, weight, _STYLES[italic], nearest=True))


def font_stack(font: Font) -> list[str]:
    """The font, then those that supply the letters it lacks."""
    kin = ["Source Serif 4"] if font in _SERIFS else []
    return list(dict.fromkeys([font, *kin, "Source Sans 3", *_SCRIPT_FONTS, "Noto Sans", _CJK]))


def missing_characters(document: Document) -> list[str]:
    """The characters that would print as a box, in the order in which they first appear."""
    unusual = "".join(text for text in _printed_texts(document) if not text.isascii())
    return [
        character
        for character in dict.fromkeys(unicodedata.normalize("NFC", unusual))
        if not _INVISIBLE.match(character) and ord(character) not in _coverage()
    ]


def _folder(package: str) -> str:
    return str(files(package))


def _face(path: Path) -> harfbuzz.Face:
    return harfbuzz.Face(harfbuzz.Blob.from_file_path(path))


def _static_face(weight: int, italic: bool) -> bytes:
    source, wanted = font_face(_STATIC, weight, italic), harfbuzz.SubsetInput()
    wanted.unicode_set.update(source.unicodes)
    wanted.flags = harfbuzz.SubsetFlags.NOTDEF_OUTLINE | harfbuzz.SubsetFlags.NO_HINTING
    wanted.pin_axis_location(source, "wght", weight)
    return bytes(wanted.subset(source).blob.data)


def _printed_texts(document: Document) -> Iterator[str]:
    printed = outline(document)
    yield from (printed.name, printed.headline, plain(printed.summary))
    yield from (contact.text for contact in printed.contacts)
    for section in printed.sections:
        yield section.heading
        for entry in section.entries:
            yield from (entry.title, entry.subject, entry.organization, entry.location)
            yield from (entry.dates, entry.detail, entry.url, plain(entry.summary), *entry.keywords)
            yield from (plain(bullet.text) for bullet in entry.bullets)


@cache
def _coverage() -> harfbuzz.Set:
    """Typst tries every font before it gives up on a character."""
    covered = harfbuzz.Set()
    cjk = Path(_folder(_CJK_PACKAGES[0])).rglob("*.otf")
    for face in (*(font_face(family, 400, False) for family in _FAMILIES), *map(_face, cjk)):
        covered.update(face.unicodes)
    return covered
