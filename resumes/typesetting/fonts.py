"""The installed fonts, the order in which they stand in for each other, and what they lack."""

import re
import struct
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import get_args

import fontpkg  # type: ignore[import-untyped]
import typst

from resumes.document import Document
from resumes.document.inline import plain
from resumes.document.layout import Font
from resumes.document.outline import outline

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
# Joiners, direction marks and variation selectors steer other characters and need no glyph.
_INVISIBLE = re.compile(
    r"[\n\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f"
    r"\U000e0000-\U000e0fff]"
)


@cache
def font_book() -> typst.Fonts:
    """Never the system's fonts, so that a resume breaks alike on every machine."""
    families = (*get_args(Font), *_SCRIPT_FONTS)
    packages = ["fontpkg_" + family.lower().replace(" ", "_") for family in families]
    folders = [str(files(package)) for package in (*packages, *_CJK_PACKAGES)]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


def font_file(font: Font, weight: int, italic: bool) -> Path:
    return Path(fontpkg.path(font, weight, "italic" if italic else "normal", nearest=True))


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
        if not _INVISIBLE.match(character) and not _coverage()[ord(character)]
    ]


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
def _coverage() -> bytes:
    """One flag for each code point. Typst tries every font before it gives up on a character."""
    covered = bytearray(sys.maxunicode + 1)
    one_face_each = {font.family: font.path for font in font_book().fonts() if font.path}
    for path in one_face_each.values():
        for first, last in _mapped_ranges(Path(path).read_bytes()):
            covered[first : last + 1] = b"\1" * (last + 1 - first)
    covered[0xFFFF] = 0  # Every table ends on it, as a sentinel.
    return bytes(covered)


def _mapped_ranges(font: bytes) -> Iterator[tuple[int, int]]:
    """The ranges of code points in an OpenType font's Unicode `cmap` tables (formats 4 and 12)."""

    def read(layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(">" + layout, font, at)

    tables = range(12, 12 + 16 * read("H", 4)[0], 16)
    cmap = next(read("I", at + 8)[0] for at in tables if font[at : at + 4] == b"cmap")
    for record in range(read("H", cmap + 2)[0]):
        table = cmap + read("I", cmap + 8 + 8 * record)[0]
        match read("H", table)[0]:
            case 4:
                count = read("H", table + 6)[0] // 2
                starts = read(f"{count}H", table + 16 + 2 * count)
                yield from zip(starts, read(f"{count}H", table + 14), strict=True)
            case 12:
                groups = read(f"{3 * read('I', table + 12)[0]}I", table + 16)
                yield from zip(groups[::3], groups[1::3], strict=True)
