"""A theme is a preset of layout values. Each lists only where it departs from the defaults."""

import tomllib
from importlib.resources import files
from typing import Any, NamedTuple

from resumes.document.layout import Layout, ThemeName


class Theme(NamedTuple):
    title: str
    description: str
    layout: Layout


def _theme(name: str, title: str, description: str, **groups: dict[str, Any]) -> Theme:
    groups["structure"] = {**groups.get("structure", {}), "theme": name}
    return Theme(title, description, Layout.model_validate(groups))


_PRESETS: dict[Any, Any] = tomllib.loads(
    files(__package__).joinpath("themes.toml").read_text("utf-8")
)
THEMES: dict[ThemeName, Theme] = {name: _theme(name, **values) for name, values in _PRESETS.items()}


def with_theme(layout: Layout, name: ThemeName) -> Layout:
    """The theme's look, with the paper, date format and side sections already chosen."""
    themed = THEMES[name].layout.model_copy(deep=True)
    themed.margins.paper = layout.margins.paper
    themed.structure.date_format = layout.structure.date_format
    themed.structure.side_sections = list(layout.structure.side_sections)
    return themed
