"""Every value that shapes the page.

Each group is also the input of one layout tool and one part of the Design panel, so a field's
title is what people read, and its description is what Claude reads.
"""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from resumes.document.values import Id, Model

Color = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$", to_lower=True)]
Weight = Literal["regular", "medium", "semibold", "bold"]
Font = Literal["Inter", "Lato"]
ThemeName = Literal["modern"]


class Typography(Model):
    body_font: Font = Field("Inter", title="Body font")
    heading_font: Font = Field("Inter", title="Heading font", description="Section headings.")
    name_font: Font = Field("Inter", title="Name font")
    body_size: float = Field(10, ge=8, le=14, title="Body size (pt)")
    title_size: float = Field(
        10.5, ge=8, le=18, title="Entry title size (pt)", description="Job titles, degrees."
    )
    heading_size: float = Field(11, ge=8, le=24, title="Heading size (pt)")
    name_size: float = Field(26, ge=12, le=54, title="Name size (pt)")
    heading_weight: Weight = Field("semibold", title="Heading weight")


class Colors(Model):
    text: Color = Field("#1c1f24", title="Text")
    accent: Color = Field("#1f5f8b", title="Accent", description="Rules, bullets and links.")
    heading: Color = Field("#1f5f8b", title="Headings")
    name: Color = Field("#1c1f24", title="Name")


class Background(Model):
    page: Color = Field("#ffffff", title="Page")


class Spacing(Model):
    line_height: float = Field(1.35, ge=1, le=2, title="Line height")
    section_gap: float = Field(14, ge=2, le=40, title="Between sections (pt)")


class Margins(Model):
    paper: Literal["a4", "letter"] = Field("letter", title="Paper")
    top: float = Field(16, ge=5, le=45, title="Top (mm)")
    bottom: float = Field(16, ge=5, le=45, title="Bottom (mm)")
    left: float = Field(18, ge=5, le=45, title="Left (mm)")
    right: float = Field(18, ge=5, le=45, title="Right (mm)")


class Structure(Model):
    theme: ThemeName = Field("modern", title="Theme")
    columns: Literal[1, 2] = Field(1, title="Columns")
    side_sections: list[Id] = Field(
        ["skills", "languages", "certifications", "interests"],
        max_length=80,
        title="In the side column",
        description="Section ids or kinds that go in the narrow column; the rest go in the wide.",
    )
    date_format: Literal["short", "long", "numeric", "year"] = Field("short", title="Dates")


class Layout(Model):
    typography: Typography = Field(default_factory=Typography)
    colors: Colors = Field(default_factory=Colors)
    background: Background = Field(default_factory=Background)
    spacing: Spacing = Field(default_factory=Spacing)
    margins: Margins = Field(default_factory=Margins)
    structure: Structure = Field(default_factory=Structure)
