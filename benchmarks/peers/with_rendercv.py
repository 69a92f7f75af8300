"""RenderCV, from its YAML to its PDF: the steps of `rendercv render` that lead there."""

from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rendercv.renderer.pdf_png import generate_pdf, get_package_path
from rendercv.renderer.typst import generate_typst
from rendercv.schema.rendercv_model_builder import build_rendercv_dictionary_and_model
from ruamel.yaml import YAML

from benchmarks.peers.serve import serve

# Its default theme is already set in Source Sans 3.
DESIGN = {
    "theme": "classic",
    "page": {
        "show_footer": False,
        "show_top_note": False,
        "top_margin": "12mm",
        "bottom_margin": "12mm",
        "left_margin": "12mm",
        "right_margin": "12mm",
    },
    "typography": {"alignment": "left", "font_size": {"body": "10.5pt"}},
    "header": {"connections": {"show_icons": False}},
    "links": {"show_external_link_icon": False},
    "sections": {"show_time_spans_in": [], "space_between_regular_entries": "8pt"},
    "entries": {"allow_page_break": True, "date_and_location_width": "3.6cm"},
}


def as_yaml(resume: dict[str, Any]) -> str:
    def entry(given: dict[str, Any]) -> dict[str, Any]:
        return {
            "company": given["organization"],
            "position": given["title"],
            "location": given["location"],
            "start_date": given["start"],
            "end_date": given["end"],
        } | ({"highlights": given["bullets"]} if given["bullets"] else {})

    sections = {
        "summary": [resume["summary"]],
        "experience": list(map(entry, resume["experience"])),
        "education": list(map(entry, resume["education"])),
        "skills": [
            {"label": skill["title"], "details": ", ".join(skill["keywords"])}
            for skill in resume["skills"]
        ],
    }
    profile = {key: resume[key] for key in ("name", "headline", "location", "email")}
    # One name for every resume, so that files do not pile up.
    paths = {"render_command": {"typst_path": "resume.typ", "pdf_path": "resume.pdf"}}
    text = StringIO()
    YAML().dump({"cv": profile | {"sections": sections}, "design": DESIGN, "settings": paths}, text)
    return text.getvalue()


def do_without_icons() -> None:
    """Typst would download an icon package that this page never uses, so an empty one stands in."""
    package = get_package_path() / "preview/fontawesome/0.6.0"
    package.mkdir(parents=True)
    manifest = '[package]\nname = "fontawesome"\nversion = "0.6.0"\nentrypoint = "lib.typ"'
    (package / "typst.toml").write_text(manifest)
    (package / "lib.typ").write_text("#let fa-icon(..arguments) = none")


def render(source: str, folder: str) -> bytes:
    _, model = build_rendercv_dictionary_and_model(source, input_file_path=Path(folder, "cv.yaml"))
    return Path(generate_pdf(model, generate_typst(model))).read_bytes()


if __name__ == "__main__":
    do_without_icons()
    with TemporaryDirectory() as folder:
        serve(as_yaml, lambda source: render(source, folder))
