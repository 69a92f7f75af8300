"""Every value that shapes the page. The defaults are the Modern theme.

Each group is also the input of one layout tool and one part of the Design panel, so a field's
title is what people read, and its description is what Claude reads. Stored documents use these
names and choices: add to them, and never rename or remove one.
"""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from resumes.document.values import Id, Model

NO_FILL = "#ffffff"

Color = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$", to_lower=True)]
Weight = Literal["light", "regular", "medium", "semibold", "bold"]
DateFormat = Literal["short", "long", "numeric", "year"]
Font = Literal[
    "Arimo",
    "Fira Sans",
    "IBM Plex Sans",
    "Inter",
    "Jost",
    "Lato",
    "Libre Franklin",
    "Montserrat",
    "Noto Sans",
    "Roboto",
    "Source Sans 3",
    "Bitter",
    "Crimson Pro",
    "EB Garamond",
    "Lora",
    "Playfair Display",
    "Source Serif 4",
    "Spectral",
    "IBM Plex Mono",
]
ThemeName = Literal[
    "modern",
    "classic",
    "compact",
    "academic",
    "executive",
    "minimal",
    "sidebar",
    "editorial",
    "banner",
    "timeline",
    "technical",
    "studio",
]


class Typography(Model):
    body_font: Font = Field(
        "Source Sans 3",
        title="Body font",
        description="Everything but the name and section headings. Arimo to Source Sans 3 are "
        "sans serif (Arimo is like Arial); Bitter to Spectral are serif.",
    )
    heading_font: Font = Field(
        "Source Sans 3", title="Heading font", description="Section headings."
    )
    name_font: Font = Field("Source Sans 3", title="Name font")
    body_size: float = Field(10.5, ge=8, le=14, title="Body size (pt)")
    title_size: float = Field(
        11, ge=8, le=18, title="Entry title size (pt)", description="Job titles and degrees."
    )
    heading_size: float = Field(
        10.5, ge=8, le=24, title="Heading size (pt)", description="Section headings."
    )
    headline_size: float = Field(
        13, ge=8, le=24, title="Headline size (pt)", description="The line under the name."
    )
    name_size: float = Field(28, ge=12, le=54, title="Name size (pt)")
    body_weight: Literal["light", "regular", "medium"] = Field("regular", title="Body weight")
    title_weight: Weight = Field("semibold", title="Entry title weight")
    heading_weight: Weight = Field("bold", title="Heading weight")
    name_weight: Weight = Field("bold", title="Name weight")
    heading_capitals: bool = Field(True, title="Headings in capitals")
    name_capitals: bool = Field(False, title="Name in capitals")
    italic_subtitles: bool = Field(
        False,
        title="Italic subtitles",
        description="The headline, and the employer or school beside an entry's title.",
    )
    justify: bool = Field(False, title="Justify text", description="Summaries and bullets.")
    hyphenate: bool = Field(
        False,
        title="Hyphenate",
        description="Split long words of summaries and bullets at line ends. Hiring systems may "
        "miss a split word.",
    )


class Colors(Model):
    """A colour too close to its background is adjusted on the page until it can be read."""

    text: Color = Field("#1d232b", title="Text")
    muted: Color = Field(
        "#59636f", title="Secondary text", description="Dates, places and contact details."
    )
    accent: Color = Field(
        "#1b5a8c",
        title="Accent",
        description="The headline, subtitles, links, bullet marks and ornaments. To recolour a "
        "resume, set the headings too.",
    )
    heading: Color = Field("#1b5a8c", title="Headings")
    name: Color = Field("#14202e", title="Name")
    rule: Color = Field("#c9d2db", title="Lines", description="The lines that go with headings.")


class Background(Model):
    page: Color = Field(NO_FILL, title="Page")
    header: Color = Field(
        NO_FILL,
        title="Header band",
        description="A band behind the name, edge to edge, unless the name is in the side column. "
        "White means none. Text on it adapts.",
    )
    sidebar: Color = Field(
        NO_FILL,
        title="Side column",
        description="Shows with two columns only. White means none. Text on it adapts.",
    )
    stripe: Literal["none", "top", "side"] = Field(
        "none", title="Edge stripe", description="A stripe of the accent along the paper's edge."
    )


class Spacing(Model):
    line_height: float = Field(
        1.3, ge=1, le=2, title="Line height", description="A multiple of the text size."
    )
    section_gap: float = Field(14, ge=2, le=40, title="Between sections (pt)")
    heading_gap: float = Field(5, ge=0, le=24, title="Below headings (pt)")
    entry_gap: float = Field(8, ge=0, le=30, title="Between entries (pt)")
    bullet_gap: float = Field(1.5, ge=0, le=12, title="Between bullets (pt)")
    column_gap: float = Field(26, ge=12, le=60, title="Between columns (pt)")


class Margins(Model):
    paper: Literal["a4", "letter"] = Field("letter", title="Paper")
    top: float = Field(17, ge=5, le=45, title="Top (mm)")
    bottom: float = Field(17, ge=5, le=45, title="Bottom (mm)")
    left: float = Field(19, ge=5, le=45, title="Left (mm)")
    right: float = Field(19, ge=5, le=45, title="Right (mm)")


class Structure(Model):
    """Left and right swap in a language written from right to left."""

    theme: ThemeName = Field(
        "modern",
        title="Theme",
        description="Replaces all other layout values, except the paper, the date format and "
        "the choice of side sections.",
    )
    columns: Literal[1, 2] = Field(1, title="Columns")
    side_sections: list[Id] = Field(
        ["education", "skills", "languages", "certifications", "interests"],
        max_length=80,
        title="In the side column",
        description="Section ids or kinds that go in the narrow column when there are two; the "
        "rest go in the wide one. Give the whole list.",
    )
    side_position: Literal["left", "right"] = Field("right", title="Side column position")
    side_width: float = Field(30, ge=22, le=50, title="Side column width (%)")
    header_style: Literal["left", "center", "split"] = Field(
        "left",
        title="Header",
        description="Where the name sits. split: name at the left, contact details at the right.",
    )
    side_header: Literal["none", "contact", "all"] = Field(
        "none",
        title="Header in the side column",
        description="What moves from the header to the side column when there are two. contact: "
        "the photo and contact details; all: the name and headline too.",
    )
    contact_style: Literal["dots", "bars", "icons"] = Field(
        "dots",
        title="Contact details",
        description="What sets one contact detail off from the next.",
    )
    heading_style: Literal["plain", "underline", "overline", "line", "bar", "filled", "margin"] = (
        Field(
            "line",
            title="Heading style",
            description="line: a line runs on from the words; bar: a short accent bar before "
            "them; filled: on a tinted strip; margin: in a margin to the left of the section.",
        )
    )
    center_headings: bool = Field(False, title="Centre headings")
    summary_heading: bool = Field(False, title="Heading over the summary")
    entry_style: Literal["stacked", "inline"] = Field(
        "stacked",
        title="Entry titles",
        description="stacked: title and employer on two lines; inline: on one, to save space.",
    )
    organization_first: bool = Field(
        False,
        title="Employer first",
        description="Lead with the employer or school, not the title.",
    )
    date_position: Literal["right", "margin", "below"] = Field(
        "right",
        title="Date position",
        description="right: opposite the title; margin: to its left; below: under it.",
    )
    date_format: DateFormat = Field(
        "short",
        title="Date format",
        description="short: Sep 2023; long: September 2023; numeric: 09/2023; year: 2023.",
    )
    timeline: bool = Field(
        False, title="Timeline", description="A line with a dot for each dated entry."
    )
    skills_style: Literal["lines", "table", "tags"] = Field(
        "lines",
        title="Skills",
        description="lines: each category runs on into its skills; table: categories in a column "
        "of their own; tags: each skill in a tinted box.",
    )
    bullet_style: Literal["dot", "dash", "square"] = Field("dot", title="Bullet marks")
    photo_shape: Literal["circle", "rounded", "square"] = Field("circle", title="Photo shape")
    photo_size: float = Field(26, ge=15, le=50, title="Photo size (mm)")
    page_numbers: bool = Field(False, title="Page numbers", description="From the second page on.")


class Layout(Model):
    typography: Typography = Field(default_factory=Typography)
    colors: Colors = Field(default_factory=Colors)
    background: Background = Field(default_factory=Background)
    spacing: Spacing = Field(default_factory=Spacing)
    margins: Margins = Field(default_factory=Margins)
    structure: Structure = Field(default_factory=Structure)
