import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from resumes.importers import read_resume
from tests.importers.files import JOBS, entries, jobs, word

WORK = [
    ("Senior Designer", "Quillo", "Mar 2021 – Present", ["Cut errors", "Hired four designers"]),
    ("Intern", "Marlow & Finch", "Jun 2019 – Aug 2020", ["Drew 200 icons"]),
]
CONTACTS = "a_b@example.com | +91 98765 43210"


def bold(parent, text):
    paragraph = parent.add_paragraph()
    paragraph.add_run(text).bold = True
    return paragraph


def top(parent):
    parent.add_paragraph().add_run("Tiffany Fictional").font.size = 280_000
    parent.add_paragraph(CONTACTS)


def work(parent):
    bold(parent, "EXPERIENCE")
    for title, firm, dates, points in WORK:
        bold(parent, title).add_run(f"\t{dates}\n{firm}")
        for point in points:
            parent.add_paragraph(point, "List Bullet")


def skills(parent):
    bold(parent, "SKILLS")
    parent.add_paragraph("Figma, SQL")


def in_the_page_header(document):
    top(document.sections[0].header)
    work(document)
    skills(document)


def in_two_columns(document):
    side, main = document.add_table(1, 2).rows[0].cells
    skills(side)
    top(main)
    work(main)


def in_a_table_of_dates(document):
    top(document)
    bold(document, "EXPERIENCE")
    for title, firm, dates, points in WORK:
        main, margin = document.add_table(1, 2).rows[0].cells
        bold(main, title)
        main.add_paragraph(firm)
        for point in points:
            main.add_paragraph(f"- {point}")
        margin.text = dates
    skills(document)


def with_a_text_box(document):
    """Word writes a box twice, for new and old readers. This one is anchored among the jobs."""
    top(document)
    work(document)
    lines = ["<w:rPr><w:b/></w:rPr><w:t>SKILLS</w:t>", "<w:t>Figma, SQL</w:t>"]
    paragraphs = "".join(f"<w:p><w:r>{line}</w:r></w:p>" for line in lines)
    box = f"<w:txbxContent>{paragraphs}</w:txbxContent>"
    document.paragraphs[4].add_run()._r.append(
        parse_xml(
            f"<mc:AlternateContent {nsdecls('w')} "
            'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
            f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
        )
    )


def with_tracked_and_hidden_text(document):
    top(document)
    work(document)
    bold(document, "SKILLS")
    paragraph = document.add_paragraph("Figma")
    paragraph.add_run(", Secret").font.hidden = True
    for change in (
        "<w:del {}><w:r><w:delText>, Flash</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>, SQL</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))


@pytest.mark.parametrize(
    "layout",
    [
        in_the_page_header,
        in_two_columns,
        in_a_table_of_dates,
        with_a_text_box,
        with_tracked_and_hidden_text,
    ],
)
def test_every_layout_gives_the_same_resume(layout):
    found = read_resume(word(layout))
    profile = found.document.profile
    assert (profile.name, profile.phone) == ("Tiffany Fictional", "+91 98765 43210")
    assert jobs(found) == JOBS
    assert [e.keywords for e in entries(found, "skills")] == [["Figma", "SQL"]]
    assert found.unplaced == []
