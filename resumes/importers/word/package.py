"""The XML parts of a Word file."""

import posixpath
from typing import NamedTuple

from lxml import etree

from resumes.document.errors import Refused
from resumes.importers.archive import Archive

Element = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
MAX_DEPTH = 100
MAX_TAGS = 400_000

# "Strict" files differ from the usual ones in these names, and in little else.
_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
}


class Relation(NamedTuple):
    kind: str
    target: str  # A part's path, or a link's address.


def parse_part(archive: Archive, path: str) -> Element:
    data = archive.read(path) or b"<missing/>"
    if data.count(b"<") > MAX_TAGS:
        raise Refused(f"{archive.name} holds too much for a resume. Save it as PDF, or shorten it.")
    for strict, usual in _STRICT.items():
        data = data.replace(strict, usual)
    too_deep = Refused(
        f"{archive.name} is nested too deeply: over {MAX_DEPTH} levels. Save it as PDF."
    )
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise (too_deep if "depth" in str(error) else archive.damaged) from None
    if root.xpath("/*" * (MAX_DEPTH + 1)):
        raise too_deep
    return root


def relations_of(archive: Archive, path: str) -> dict[str, Relation]:
    folder, file = posixpath.split(path)
    found = {}
    for relation in parse_part(archive, posixpath.join(folder, "_rels", f"{file}.rels")):
        target = relation.get("Target", "")
        if relation.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        found[relation.get("Id", "")] = Relation(relation.get("Type", "").split("/")[-1], target)
    return found
