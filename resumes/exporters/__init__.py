"""Write a resume to a file. Nothing in this package knows Django."""

from pkgutil import resolve_name
from typing import NamedTuple

from resumes.document import Document


class Format(NamedTuple):
    title: str
    extension: str  # Without the dot.
    media_type: str
    writer: str  # Named, not imported, so that each format loads only the libraries it needs.

    def write(self, document: Document, photo: bytes | None = None) -> bytes:
        written: bytes = resolve_name(self.writer)(document, photo)
        return written


FORMATS = {
    "pdf": Format("PDF", "pdf", "application/pdf", "resumes.typesetting:render_pdf"),
    "docx": Format(
        "Word",
        "docx",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        "resumes.exporters.word:write",
    ),
    "md": Format(
        "Markdown", "md", "text/markdown; charset=utf-8", "resumes.exporters.markdown:write"
    ),
    "txt": Format(
        "Plain text", "txt", "text/plain; charset=utf-8", "resumes.exporters.plain_text:write"
    ),
    "json": Format(
        "Rezzy JSON", "rezzy.json", "application/json", "resumes.exporters.rezzy_json:write"
    ),
    "json-resume": Format(
        "JSON Resume", "json", "application/json", "resumes.exporters.json_resume:write"
    ),
}
