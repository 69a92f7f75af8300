"""The inputs of the Design panel. Each names the operation that saves it."""

import hashlib
from typing import Any

from resumes.document import Document, Layout
from resumes.document.kinds import KINDS
from resumes.document.languages import section_heading
from resumes.document.themes import with_theme

_GROUP_TITLES = {"typography": "Type", "colors": "Colours", "margins": "Paper and margins"}
# A letter has one column, and no headings, titles, dates or lists.
_NOT_IN_A_LETTER = {
    "typography": "heading_font heading_size heading_weight heading_capitals title_size "
    "title_weight",
    "colors": "heading rule",
    "background": "sidebar",
    "spacing": "heading_gap column_gap",
    "structure": "columns side_sections side_position side_width side_header center_headings "
    "summary_heading entry_style organization_first date_position date_format timeline "
    "skills_style bullet_style",
}


def design_groups(document: Document) -> list[dict[str, Any]]:
    """One control for each layout value, chosen by its schema, so that none can be left out."""
    groups = []
    for name in Layout.model_fields:
        group = getattr(document.layout, name)
        schemas = group.model_json_schema()["properties"]
        idle = _NOT_IN_A_LETTER.get(name, "").split() if document.kind == "letter" else []
        controls = [
            _control(document, field, schema, getattr(group, field))
            for field, schema in schemas.items()
            if field not in ("theme", *idle)
        ]
        groups.append(
            {
                "tool": f"set_{name}",
                "title": _GROUP_TITLES.get(name, name.capitalize()),
                "controls": controls,
            }
        )
    return groups


def _control(document: Document, name: str, schema: dict[str, Any], value: Any) -> dict[str, Any]:
    control = {"name": name, "label": schema["title"], "value": value}
    if "enum" in schema:
        return control | {
            "kind": "choice",
            "choices": [(c, _choice_label(c)) for c in schema["enum"]],
        }
    if schema["type"] == "number":
        low, high = schema["minimum"], schema["maximum"]
        step = 0.01 if high - low <= 1 else 0.1 if name.endswith("_size") and high < 20 else 0.5
        return control | {"kind": "number", "min": low, "max": high, "step": step}
    if schema["type"] == "array":
        sections = [
            (s.id, section_heading(s, document.language), s.id in value or s.kind in value)
            for s in document.sections
        ]
        # Kinds that the resume lacks stay listed, for sections that are added later.
        absent = [
            kind
            for kind in value
            if kind in KINDS and all(s.kind != kind for s in document.sections)
        ]
        return control | {"kind": "sections", "sections": sections, "absent": absent}
    return control | {"kind": "switch" if schema["type"] == "boolean" else "color"}


def _choice_label(choice: object) -> str:
    return str(choice)[:1].upper() + str(choice)[1:]


def gallery_version(document: Document) -> str:
    """Changes only when the theme pictures would, so that a slider does not redraw all twelve."""
    neutral = document.model_copy(update={"layout": with_theme(document.layout, "modern")})
    return hashlib.sha256(neutral.model_dump_json().encode()).hexdigest()[:12]
