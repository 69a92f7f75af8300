"""A Word file as lines."""

import re

from resumes.importers.archive import Archive
from resumes.importers.imported import is_portrait
from resumes.importers.lines import Line, Source
from resumes.importers.vocabulary import WORDS, words_of
from resumes.importers.word.body import Body
from resumes.importers.word.formats import Formats, number
from resumes.importers.word.package import Element, R, Relation, parse_part, relations_of

_EMUS = 12_700  # In a point.
_MOST_MARGINS = 12


def main_part(archive: Archive) -> str:
    """The path of the document's text, or "" if this is no Word file."""
    return next(
        (path for path in archive.parts if re.fullmatch(r"word/document\d*\.xml", path)), ""
    )


def read(archive: Archive) -> Source:
    path = main_part(archive)
    root, relations = parse_part(archive, path), relations_of(archive, path)
    formats = Formats(
        *(parse_part(archive, f"word/{part}.xml") for part in ("styles", "numbering"))
    )
    lines = Body(formats, relations).lines(root)
    margins: dict[str, dict[str, Line]] = {
        "header": {},
        "footer": {},
        "footnotes": {},
        "endnotes": {},
    }
    said = (
        set(words_of(" ".join(line.text for line in lines[:12]))) | WORDS["connectors"] | {"page"}
    )
    for kind, target in [found for found in relations.values() if found.kind in margins][
        :_MOST_MARGINS
    ]:
        for line in Body(formats, relations_of(archive, target)).lines(parse_part(archive, target)):
            if any(
                word not in said and not re.fullmatch(r"\d\d?", word)
                for word in words_of(line.text)
            ):
                margins[kind].setdefault(line.text, line)
    header = list(margins.pop("header").values())
    rest = [*found.values() for found in margins.values()]
    return Source(header + lines, rest, _portrait(archive, root, relations))


def _portrait(archive: Archive, root: Element, relations: dict[str, Relation]) -> bytes | None:
    for drawing in root.iter("{*}inline", "{*}anchor"):
        extent, picture = drawing.find("{*}extent"), drawing.find(".//{*}blip")
        if extent is not None and picture is not None:
            size = {axis: extent.get(axis, "") for axis in ("cx", "cy")}
            relation = relations.get(picture.get(f"{R}embed", ""))
            if relation and is_portrait(number(size, "cx") / _EMUS, number(size, "cy") / _EMUS):
                return archive.read(relation.target)
    return None
