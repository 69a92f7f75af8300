"""Everything that the template needs to draw a document, as JSON."""

from collections.abc import Iterator

from pydantic_core import to_json

from resumes.document import Document
from resumes.document.diff import changes
from resumes.document.languages import language_for
from resumes.document.layout import NO_FILL
from resumes.document.outline import Outline, outline
from resumes.typesetting import header
from resumes.typesetting.engine import Files
from resumes.typesetting.fonts import font_stack
from resumes.typesetting.frame import MM, PAPERS, Zone, line_height, split, zones
from resumes.typesetting.marks import pair_items
from resumes.typesetting.photo import square_jpeg
from resumes.typesetting.runs import Run, field
from resumes.typesetting.sections import Column
from resumes.typesetting.setter import Json, Setter

_MOST_LINES = 110  # More than the smallest type can put on a page.


def compose(
    document: Document,
    photo: bytes | None,
    before: Document | None = None,
    *,
    with_spots: bool = False,
    first_page_only: bool = False,
    sketch: bool = False,
) -> Files:
    """A `sketch` takes the same room, but has stand-ins for the photo and for most text."""
    old = new = outline(document)
    moved: set[str] = set()
    if before is not None:
        # A new layout or language simply applies, so the old text is worded by it too.
        settings = {"layout": document.layout, "language": document.language}
        old = outline(before.model_copy(update=settings))
        moved = {change.id for change in changes(before, document) if change.action == "moved"}
    setter = Setter(document, with_spots=with_spots, sketch=sketch)
    top, columns = _content(document, setter, old, new, moved, bool(photo))
    if sketch and top["photo"]:
        top["photo"]["has_file"] = False
    if first_page_only:
        for column in filter(None, columns.values()):
            column["sections"] = list(_enough_for_a_page(column["sections"]))
    # Apart, so that Typst evaluates again only the part of the template that reads a changed one.
    parts = {"look": _look(document, setter), "header": top, "columns": columns}
    files = {f"{name}.json": to_json(part) for name, part in parts.items()}
    if photo and top["photo"] and not sketch:
        files["photo.jpg"] = square_jpeg(photo, top["photo"]["size"])
    return files


def _look(document: Document, setter: Setter) -> Json:
    """Once every line is set, since that is what collects the styles."""
    layout = document.layout
    language, *rest = document.language.split("-")
    region = next((part for part in rest if part.isupper()), "TW" if "Hant" in rest else None)
    margins = layout.margins.model_dump(exclude={"paper"})
    return {
        "language": language,
        "region": region,
        "right_to_left": setter.right_to_left,
        "paper": PAPERS[layout.margins.paper],
        "margins": {side: length * MM for side, length in margins.items()},
        "font": font_stack(layout.typography.body_font),
        "line_height": line_height(document),
        "typography": layout.typography.model_dump(),
        "background": layout.background.model_dump(),
        "spacing": layout.spacing.model_dump(),
        "structure": layout.structure.model_dump(),
        "styles": setter.styles,
        "has_accents": setter.has_accents,
        # Weighing whole paragraphs evens the rag, but is up to 25 times slower in other scripts.
        "line_breaks": "simple" if setter.has_other_scripts else "optimized",
    }


def _content(
    document: Document, setter: Setter, old: Outline, new: Outline, moved: set[str], has_photo: bool
) -> tuple[Json, Json]:
    """The header and the columns."""
    layout, structure = document.layout, document.layout.structure
    sections = pair_items(old.sections, new.sections, moved)
    aside = [section for section in sections if section.new.side]
    two_columns, in_side = split(document, old, new)
    at = zones(layout, two_columns=two_columns)
    if in_side == "all" and not header.name_fits(setter, old, new, at.side.width):
        in_side = "contact"

    main = Column(setter, at.main, [section for section in sections if not section.new.side], moved)
    side = Column(setter, at.side, aside, moved)
    main_sections, side_sections = list(main.sections()), list(side.sections())
    if summary := field(old.summary, new.summary, "prose", "profile.summary"):
        title = new.summary_heading or old.summary_heading
        heading = [Run(title, "heading", "profile.summary")] if title else []
        main_sections.insert(0, main.summary(heading, summary))
    if in_side != "none" and (
        contacts := header.contacts(setter, old, new, at.side, at.side.width)
    ):
        title = language_for(document.language).headings["contact"]
        heading = [Run(title, "heading", f"profile.{contacts[0]['icon']}")]
        block = {"kind": "contacts", "contacts": contacts}
        side_sections.insert(0, side.section(heading, [block]))

    # Beside a column at the right, the header leaves that column its full height. Beside one at
    # the left it cannot, for then the name would not be the first thing read.
    banded = layout.background.header != NO_FILL
    beside = in_side == "contact" and structure.side_position == "right" and not banded
    home = at.side if in_side == "all" else at.main if beside else at.header
    photo_room = at.header.width / 4 if in_side == "none" else at.side.width
    photo = header.portrait(setter, old, new, photo_room, has_photo)
    top = header.header(setter, old, new, home, photo, whole=in_side == "none") | {
        "title": " – ".join(filter(None, (new.name, new.headline))) or "Resume",
        "author": new.name,
        "place": "side" if in_side == "all" else "main" if beside else "top",
        "main_width": at.main.width if two_columns else None,
    }
    return top, {
        "main": _column(at.main, main_sections),
        "side": _column(at.side, side_sections) if two_columns else None,
    }


def _column(zone: Zone, sections: list[Json]) -> Json:
    return {
        "width": zone.width,
        "colors": zone.colors._asdict(),
        "is_side": zone.is_side,
        "sections": sections,
    }


def _enough_for_a_page(sections: list[Json]) -> Iterator[Json]:
    lines = 0
    for section in sections:
        blocks = []
        for block in section["blocks"]:
            if lines < _MOST_LINES:
                blocks.append(block)
                lines += len(block["items"]) if block["kind"] == "bullets" else 1
        if blocks:
            yield section | {"blocks": blocks}
