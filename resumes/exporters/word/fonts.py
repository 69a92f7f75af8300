"""The theme's fonts, embedded, since whoever opens the file will not have them installed."""

import hashlib
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from uuid import UUID

import uharfbuzz as harfbuzz  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from resumes.document.layout import Font
from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import root, w
from resumes.exporters.word.package import Package
from resumes.typesetting.fonts import font_face
from resumes.typesetting.runs import Role

_BLOCK = 128  # Characters are embedded by the block, so that the text can still be edited.
_LATIN_AND_PUNCTUATION = frozenset(at // _BLOCK for at in (0x00, 0x80, 0x100, 0x2000, 0x2080))
# The first of these roles to use one of a family's four faces gives that face its weight.
_ROLES: tuple[Role, ...] = ("text", "title", "subtitle", "position", "heading", "name")
# For a program that ignores embedded fonts.
_STAND_INS: dict[Font, tuple[str, str]] = {
    "Source Sans 3": ("Calibri", "swiss"),
    "Lato": ("Calibri", "swiss"),
    "EB Garamond": ("Garamond", "roman"),
    "Crimson Pro": ("Garamond", "roman"),
    "Bitter": ("Georgia", "roman"),
    "Lora": ("Georgia", "roman"),
    "Playfair Display": ("Georgia", "roman"),
    "Source Serif 4": ("Cambria", "roman"),
    "Spectral": ("Cambria", "roman"),
    "IBM Plex Mono": ("Consolas", "modern"),
}
# Ligatures are left out, so that a PDF made from the file extracts in plain letters.
_FEATURES = (b"kern", b"mark", b"mkmk", b"ccmp", b"locl")


class Face(NamedTuple):
    family: Font
    italic: bool
    bold: bool

    @property
    def style(self) -> str:
        return " ".join(["Bold"] * self.bold + ["Italic"] * self.italic) or "Regular"


def font_table(look: Look, package: Package, characters: set[str]) -> str:
    blocks = _LATIN_AND_PUNCTUATION | {ord(c) // _BLOCK for c in characters if c < "\u2e80"}
    weights: dict[Face, int] = {}
    for role in _ROLES:
        style = look.roles[role]
        family = style.font or look.layout.typography.body_font
        weights.setdefault(Face(family, style.italic, look.is_bold(role)), style.weight)
    weights.setdefault(Face(look.layout.typography.body_font, italic=False, bold=True), 700)
    embedded: dict[Font, list[str]] = {}
    for number, face in enumerate(sorted(weights), 1):
        key, data = _obfuscated(_instance(face, weights[face], blocks))
        id = package.add("font", f"fonts/font{number}.odttf", data, owner="word/fontTable.xml")
        element = f'<w:embed{face.style.replace(" ", "")} r:id="{id}" w:fontKey="{key}"/>'
        embedded.setdefault(face.family, []).append(element)
    return root("fonts", *(_font(family, faces) for family, faces in embedded.items()))


def _font(family: Font, faces: list[str]) -> str:
    stand_in, kind = _STAND_INS.get(family, ("Arial", "swiss"))
    pitch = w("pitch", val="fixed" if kind == "modern" else "variable")
    return w("font", w("altName", val=stand_in), w("family", val=kind), pitch, *faces, name=family)


@lru_cache(maxsize=64)
def _instance(face: Face, weight: int, blocks: frozenset[int]) -> bytes:
    """One static face, as Word cannot use a variable font."""
    source, wanted = font_face(face.family, weight, face.italic), harfbuzz.SubsetInput()
    wanted.unicode_set.update({at for at in source.unicodes if at // _BLOCK in blocks})
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in _FEATURES})
    wanted.drop_table_tag_set.add(int.from_bytes(b"STAT"))
    wanted.flags = harfbuzz.SubsetFlags.NOTDEF_OUTLINE | harfbuzz.SubsetFlags.SET_OVERLAPS_FLAG
    if source.has_var_data:
        wanted.pin_all_axes_to_default(source)
        wanted.pin_axis_location(source, "wght", weight)
    return _named(wanted.subset(source).blob.data, face)


def _named(data: bytes, face: Face) -> bytes:
    """A face is found by what it says of itself, and an instance still describes its source."""
    font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    full_name = f"{face.family} {face.style}"
    names = {1: face.family, 2: face.style, 3: full_name, 4: full_name}
    for name_id, name in (names | {6: full_name.replace(" ", "")}).items():
        font["name"].removeNames(nameID=name_id)
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    italic, bold, regular = 0x01, 0x20, 0x40
    metrics = font["OS/2"]
    metrics.fsSelection &= ~(italic | bold | regular)
    metrics.fsSelection |= (italic * face.italic | bold * face.bold) or regular
    metrics.usWeightClass = 700 if face.bold else 400
    font["head"].macStyle = face.bold | face.italic << 1
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def _obfuscated(font: bytes) -> tuple[str, bytes]:
    """The format wants a font's first 32 bytes masked with a key that the file then states."""
    key = UUID(bytes=hashlib.sha256(font).digest()[:16], version=4)
    masked = bytes(a ^ b for a, b in zip(font, key.bytes[::-1] * 2, strict=False))
    return f"{{{str(key).upper()}}}", masked + font[len(masked) :]
