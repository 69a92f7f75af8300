"""Rezzy, from a document's JSON to its PDF in the default theme."""

from typing import Any

from benchmarks.peers.serve import serve
from resumes.document import Document
from resumes.typesetting import render_pdf


def as_document(resume: dict[str, Any]) -> str:
    def entry(given: dict[str, Any]) -> dict[str, Any]:
        fields = {key: given[key] for key in ("title", "organization", "location", "start", "end")}
        return fields | {"bullets": [{"text": text} for text in given["bullets"]]}

    profile = {key: resume[key] for key in ("name", "headline", "location", "email", "summary")}
    sections = [
        {"kind": "experience", "entries": list(map(entry, resume["experience"]))},
        {"kind": "education", "entries": list(map(entry, resume["education"]))},
        {"kind": "skills", "entries": resume["skills"]},
    ]
    return Document.model_validate({"profile": profile, "sections": sections}).model_dump_json()


if __name__ == "__main__":
    serve(as_document, lambda source: render_pdf(Document.model_validate_json(source)))
