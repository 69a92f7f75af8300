import shutil
import subprocess
from io import BytesIO
from typing import get_args
from xml.etree import ElementTree
from zipfile import ZipFile

import docx
import pypdfium2
import pytest
from docx.enum.text import WD_TAB_ALIGNMENT
from fontTools.ttLib import TTFont
from hypothesis import given
from PIL import Image

from resumes.document import Bullet, Document, Entry, Profile, Section
from resumes.document.inline import plain
from resumes.document.layout import Font
from resumes.document.outline import outline
from resumes.document.photo import photo_id
from resumes.document.themes import THEMES, with_theme
from resumes.examples import example
from resumes.exporters import FORMATS
from tests.exporters.documents import documents, seeded

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# The sequences of ECMA-376, as far as a resume could use them.
ORDERS = {
    "pPr": "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr pBdr shd tabs "
    "suppressAutoHyphens bidi spacing ind contextualSpacing jc outlineLvl rPr sectPr",
    "rPr": "rStyle rFonts b bCs i iCs caps smallCaps strike color spacing kern position sz szCs u "
    "bdr shd rtl cs lang",
    "style": "name basedOn next link uiPriority qFormat pPr rPr",
    "sectPr": "headerReference footerReference type pgSz pgMar cols titlePg bidi",
    "tblPr": "tblStyle tblpPr bidiVisual tblW jc tblInd tblBorders shd tblLayout tblCellMar",
    "font": "altName family pitch embedRegular embedBold embedItalic embedBoldItalic",
}


def written(document, photo=None):
    return BytesIO(FORMATS["docx"].write(document, photo))


def part(file, name):
    return ElementTree.fromstring(ZipFile(file).read(f"word/{name}.xml"))


def lines(file):
    paragraphs = part(file, "document").iter(f"{W}p")
    found = ("".join(text.text for text in paragraph.iter(f"{W}t")) for paragraph in paragraphs)
    return [line.replace("\u200e", "").strip() for line in found if line]


def themed(theme):
    document = example("engineer")
    document.layout = with_theme(document.layout, theme)
    return document


def test_it_is_made_of_styles_lists_and_tabs():
    word = docx.Document(written(example("engineer")))
    named = {paragraph.text.strip(): paragraph for paragraph in word.paragraphs}
    job, bullet = named["Backend Developer\tJul 2017 – Jul 2020"], word.paragraphs[7]
    assert (word.paragraphs[0].text, word.paragraphs[0].style.name) == ("Maya Okafor", "Title")
    assert named["Experience"].style.name == "Heading 1"
    assert named["Experience"].style.paragraph_format.keep_with_next
    assert (job.style.name, job.paragraph_format.keep_with_next) == ("Heading 2", True)
    [stop], page = job.style.paragraph_format.tab_stops, word.sections[0]
    assert stop.alignment == WD_TAB_ALIGNMENT.RIGHT
    width = page.page_width - page.left_margin - page.right_margin
    assert stop.position == pytest.approx(width, rel=0.001)
    assert (bullet.style.name, bullet.text[:3]) == ("List Bullet", "Led")
    assert bullet._p.pPr.numPr.numId.val == 1
    assert [run.text for run in bullet.runs if run.bold] == ["40 minutes to 3 seconds"]
    assert [link.url for link in word.paragraphs[2].hyperlinks] == [
        "mailto:maya@example.com",
        "tel:+15035550142",
        "https://example.com/maya",
    ]
    assert (word.core_properties.author, word.core_properties.language) == ("Maya Okafor", "en")


def test_the_layout_reaches_the_styles_and_the_page():
    document = example("nurse")
    layout = document.layout
    layout.typography.heading_font, layout.typography.heading_size = "Lora", 17.5
    layout.colors.heading, layout.margins.paper, layout.margins.top = "#802040", "a4", 30
    word = docx.Document(written(document))
    font, page = word.styles["Heading 1"].font, word.sections[0]
    assert (font.name, font.size.pt, str(font.color.rgb)) == ("Lora", 17.5, "802040")
    assert (page.page_width.mm, page.top_margin.mm) == pytest.approx((210, 30), abs=0.1)


@pytest.mark.parametrize("theme", THEMES)
def test_the_name_is_read_first_and_only_two_columns_need_a_table(theme):
    document = themed(theme)
    file = written(document)
    assert lines(file)[0] == "Maya Okafor"
    assert len(docx.Document(file).tables) == document.layout.structure.columns - 1


@seeded(60)
@given(documents)
def test_any_document_is_valid_and_whole(photo, document):
    document.profile.photo = photo_id(photo)
    file = written(document, photo)
    defined = {style.get(f"{W}styleId") for style in part(file, "styles")}
    for name in ("document", "styles", "numbering", "fontTable"):
        for element in part(file, name).iter():
            tag = element.tag.removeprefix(W)
            if tag in ("pStyle", "rStyle", "basedOn"):
                assert element.get(f"{W}val") in defined
            if tag in ORDERS:
                children = [child.tag.removeprefix(W) for child in element]
                assert children == sorted(set(children), key=ORDERS[tag].split().index)
    printed, text = outline(document), "\n".join(lines(file))
    expected = [printed.name, *plain(printed.summary).split("\n")]
    expected += [contact.text for contact in printed.contacts]
    for entry in (*section.entries for section in printed.sections):
        expected += [entry.title, entry.subject, entry.organization, entry.location, entry.dates]
        expected += [entry.detail, entry.url, *entry.keywords, *plain(entry.summary).split("\n")]
        expected += [plain(bullet.text) for bullet in entry.bullets]
    assert [words for words in expected if words.strip() not in text] == []


def test_right_to_left_text_is_marked_as_such():
    entry = Entry(bullets=[Bullet(text="خدمة Kafka جديدة.")])
    file = written(Document(language="ar", sections=[Section(kind="projects", entries=[entry])]))
    runs = docx.Document(file).paragraphs[-1].runs
    assert [(run.text, bool(run.font.rtl)) for run in runs] == [
        ("خدمة ", True),
        ("Kafka", False),
        (" جديدة.", True),
    ]
    defaults = part(file, "styles").find(f"{W}docDefaults")
    assert defaults.find(f".//{W}bidi") is not None
    assert defaults.find(f".//{W}lang").get(f"{W}bidi").startswith("ar-")


@pytest.mark.parametrize(("shape", "corner_opacity"), [("circle", 0), ("square", 255)])
def test_the_photo_is_cut_to_its_shape(photo, shape, corner_opacity):
    document = Document(profile=Profile(photo=photo_id(photo)))
    document.layout.structure.photo_shape = shape
    picture = Image.open(BytesIO(ZipFile(written(document, photo)).read("word/media/photo.png")))
    assert picture.size == (120, 120)
    assert picture.getpixel((2, 2))[3] == corner_opacity


@pytest.mark.parametrize("family", get_args(Font))
def test_every_font_is_embedded_as_static_faces_under_its_own_name(family):
    document = Document()
    typography = document.layout.typography
    typography.body_font = typography.heading_font = typography.name_font = family
    file = written(document)
    [entry] = part(file, "fontTable")
    key = bytes.fromhex(entry.find(f"{W}embedBold").get(f"{W}fontKey")[1:-1].replace("-", ""))
    data = bytearray(ZipFile(file).read("word/fonts/font2.odttf"))
    for at in range(32):
        data[at] ^= key[15 - at % 16]
    font = TTFont(BytesIO(data))
    assert [font["name"].getDebugName(name) for name in (1, 2)] == [family, "Bold"]
    assert "fvar" not in font
    assert {ord("é"), ord("€")} <= set(font.getBestCmap())


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice Writer is not installed")
def test_libreoffice_sets_a_long_resume_from_the_first_page_in_its_own_font(tmp_path):
    themes = ["minimal", "banner", "studio"]
    for theme in themes:
        document = themed(theme)
        document.sections[0].entries[0].bullets += [Bullet(text=f"Feat {n}.") for n in range(70)]
        (tmp_path / f"{theme}.docx").write_bytes(written(document).getvalue())
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    files = [f"{theme}.docx" for theme in themes]
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *files]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    for theme in themes:
        pdf = (tmp_path / f"{theme}.pdf").read_bytes()
        pages = [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]
        assert "Feat 0." in pages[0]
        assert all(f"Feat {n}." in "".join(pages) for n in range(70))
        assert THEMES[theme].layout.typography.body_font.replace(" ", "").encode() in pdf
