"""The paper, what repeats on each sheet, and the table that makes two columns."""

from resumes.exporters.word.drawings import Drawings
from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import rgb, root, shading, twips, w
from resumes.exporters.word.package import Package
from resumes.exporters.word.paragraph import Paragraph, Spacer
from resumes.exporters.word.styles import section_gap


def columns(look: Look, main: list[Paragraph], side: list[Paragraph]) -> str:
    """One row that flows over pages. The name's column is read first, wherever it stands."""
    for paragraphs in filter(None, (main, side)):
        paragraphs[0].before = 0 if look.name_in_side else section_gap(look)
        # In a cell this would keep the whole row in one piece, and push it to the next page.
        paragraphs[0].keep_with_next = False
    # Light text stays legible in a program that drops the shape behind it.
    fill = shading(look.zones.side.colors.ground) * look.has_sidebar
    cells = [
        (look.zones.main.width, "", main),
        (look.layout.spacing.column_gap, "", []),
        (look.zones.side.width, fill, side),
    ]
    if look.name_in_side:
        cells.reverse()
    no_margins = (w(edge, w=0, type="dxa") for edge in ("left", "right"))
    table = w(
        "tbl",
        w(
            "tblPr",
            w("bidiVisual") * (look.name_in_side != look.side_at_left),
            w("tblW", w=sum(twips(width) for width, _, _ in cells), type="dxa"),
            w("tblLayout", type="fixed"),
            w("tblCellMar", *no_margins),
        ),
        w("tblGrid", *(w("gridCol", w=twips(width)) for width, _, _ in cells)),
        w("tr", *(_cell(*cell) for cell in cells)),
    )
    return table + Spacer().xml()  # A document must end with a paragraph.


def _cell(width: float, fill: str, paragraphs: list[Paragraph]) -> str:
    properties = w("tcPr", w("tcW", w=twips(width), type="dxa"), fill)
    return w("tc", properties, *(paragraph.xml() for paragraph in paragraphs or [Spacer()]))


def section_properties(look: Look, package: Package, drawings: Drawings) -> str:
    """The first page has no header or footer: Word would show fills there washed out."""
    references = []
    if fills := drawings.page_fills():
        header = package.add("header", "header1.xml", root("hdr", Spacer(1, fills).xml()))
        references.append(f'<w:headerReference w:type="default" r:id="{header}"/>')
    if look.structure.page_numbers:
        footer = package.add("footer", "footer1.xml", root("ftr", _page_number(look)))
        references.append(f'<w:footerReference w:type="default" r:id="{footer}"/>')
    margins = {"top": look.top, "right": look.right, "bottom": look.bottom, "left": look.left}
    margins |= {"header": 0, "footer": max(0, look.bottom - look.line("text")) / 2, "gutter": 0}
    return w(
        "sectPr",
        *references,
        w("pgSz", w=twips(look.paper_width), h=twips(look.paper_height)),
        w("pgMar", **{name: twips(length) for name, length in margins.items()}),
        w("titlePg") * bool(references),
        w("bidi") * look.right_to_left,
    )


def _page_number(look: Look) -> str:
    muted = w("rPr", w("color", val=rgb(look.zones.main.colors.muted)))
    steps = (
        w("fldChar", fldCharType="begin"),
        w("instrText", "PAGE"),
        w("fldChar", fldCharType="end"),
    )
    clear_of_sidebar = look.has_sidebar and look.structure.side_position == "right"
    aligned = w("jc", val="left" if clear_of_sidebar else "right")
    field = "".join(w("r", muted, step) for step in steps)
    return Paragraph("Normal", field, properties=[aligned]).xml()
