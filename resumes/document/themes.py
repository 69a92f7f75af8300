"""A theme is a preset of layout values."""

from typing import NamedTuple

from resumes.document.layout import Layout, ThemeName


class Theme(NamedTuple):
    title: str
    description: str
    layout: Layout


THEMES: dict[ThemeName, Theme] = {"modern": Theme("Modern", "Clean sans serif.", Layout())}


def with_theme(layout: Layout, name: ThemeName) -> Layout:
    """The theme's look, on the paper and with the date format already chosen."""
    themed = THEMES[name].layout.model_copy(deep=True)
    themed.margins.paper = layout.margins.paper
    themed.structure.date_format = layout.structure.date_format
    return themed
