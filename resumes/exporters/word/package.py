"""The ZIP of related parts that a .docx file is."""

from html import escape
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from resumes.exporters.word.ooxml import DECLARATION, RELATIONSHIPS, SCHEMAS

DOCUMENT = "word/document.xml"

_OFFICE = "application/vnd.openxmlformats-officedocument"
_MEDIA_TYPES = {
    "officeDocument": f"{_OFFICE}.wordprocessingml.document.main+xml",
    "core-properties": "application/vnd.openxmlformats-package.core-properties+xml",
    "font": f"{_OFFICE}.obfuscatedFont",
    "image": "image/png",
    "theme": f"{_OFFICE}.theme+xml",
}
_RELATIONS = {"core-properties": f"{SCHEMAS}/package/2006/relationships/metadata/core-properties"}


class Package:
    def __init__(self) -> None:
        self._parts: dict[str, tuple[str, str | bytes]] = {}
        self._relations: dict[str, dict[tuple[str, str], str]] = {}

    def add(self, kind: str, name: str, content: str | bytes, owner: str = DOCUMENT) -> str:
        """Add a part, and return the id by which its owner refers to it."""
        media_type = _MEDIA_TYPES.get(kind, f"{_OFFICE}.wordprocessingml.{kind}+xml")
        self._parts[str(PurePosixPath(owner).parent / name)] = media_type, content
        return self._relate(owner, kind, name)

    def link(self, address: str) -> str:
        return self._relate(DOCUMENT, "hyperlink", address)

    def zipped(self) -> bytes:
        files = {
            "[Content_Types].xml": self._content_types(),
            **dict(self._relations_part(owner) for owner in sorted(self._relations)),
            **{name: content for name, (_, content) in reversed(self._parts.items())},
        }
        file = BytesIO()
        with ZipFile(file, "w") as archive:
            for name, content in files.items():  # Undated, so that equal resumes give equal bytes.
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=3)
        return file.getvalue()

    def _relate(self, owner: str, kind: str, target: str) -> str:
        relations = self._relations.setdefault(owner, {})
        return relations.setdefault((kind, target), f"rId{len(relations) + 1}")

    def _content_types(self) -> str:
        overrides = "".join(
            f'<Override PartName="/{name}" ContentType="{media_type}"/>'
            for name, (media_type, _) in self._parts.items()
        )
        return (
            f'{DECLARATION}<Types xmlns="{SCHEMAS}/package/2006/content-types">'
            '<Default Extension="rels" '
            'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
        )

    def _relations_part(self, owner: str) -> tuple[str, str]:
        relations = "".join(
            f'<Relationship Id="{id}" Type="{_RELATIONS.get(kind, f"{RELATIONSHIPS}/{kind}")}" '
            f'Target="{escape(target)}"'
            + (' TargetMode="External"/>' if kind == "hyperlink" else "/>")
            for (kind, target), id in self._relations[owner].items()
        )
        path = PurePosixPath(owner)
        return str(path.parent / "_rels" / f"{path.name}.rels"), (
            f'{DECLARATION}<Relationships xmlns="{SCHEMAS}/package/2006/relationships">'
            f"{relations}</Relationships>"
        )
