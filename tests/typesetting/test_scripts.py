import pytest

from resumes.document.languages import LANGUAGES
from resumes.typesetting import missing_characters, render_pages, render_pdf
from tests.typesetting.reading import character_boxes, pdfium_text, pdfminer_text
from tests.typesetting.samples import job, restyled, resume, section

NAMES = [
    "Łukasz",
    "Иван",
    "Ελένη",
    "Nguyễn",
    "王小明",
    "さくら",
    "김민준",
    "ليلى",
    "נועה",
    "प्रिया",
    "สมชาย",
]
MISSING_GLYPH = "(cid:0)"


def left_edges(document):
    return {letter: left for letter, left, *_ in next(character_boxes(render_pdf(document)))}


@pytest.mark.parametrize("theme", ["modern", "editorial", "studio"])
def test_every_script_has_real_glyphs_inside_an_english_resume(theme):
    document = resume(section("experience", job(title=" ".join(NAMES), bullets=NAMES)), theme=theme)
    pdf = render_pdf(document)
    assert [name for name in NAMES if pdfium_text(pdf).count(name) != 2] == []
    assert MISSING_GLYPH not in pdfminer_text(pdf)
    assert missing_characters(document) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_prints_its_own_words(code):
    language = LANGUAGES[code]
    entry = job(start="2020-03", end="present", summary=" ".join(language.headings.values()))
    document = resume(section("awards", entry), language=code)
    pdf = render_pdf(restyled(document, typography={"heading_capitals": False}))
    assert pdfium_text(pdf).count(language.headings["awards"]) == 2
    assert MISSING_GLYPH not in pdfminer_text(pdf)


def test_a_character_that_no_font_has_is_named_and_the_pdf_still_comes():
    entry = job(bullets=["Shipped 🚀 ✓\ufe0f → ᚠ 🚀"])
    document = resume(section("experience", entry, job("old", title="🦖", hidden=True)))
    assert missing_characters(document) == ["🚀", "ᚠ"]
    assert pdfminer_text(render_pdf(document)).count(MISSING_GLYPH) == 3


def test_a_hebrew_sentence_in_an_english_resume_ends_at_its_left():
    at = left_edges(resume(summary="אב גד X הו!", name=""))
    assert at["!"] < at["ו"] < at["X"] < at["ד"] < at["א"]


def test_latin_text_keeps_its_order_in_an_arabic_resume():
    skills = section("skills", {"keywords": ["برمجة", "C#", "تصميم"]})
    at = left_edges(resume(skills, language="ar", name="", phone="+97 50", summary="Go!"))
    assert at["C"] < at["#"]
    assert at["+"] < at["9"] < at["5"]
    assert at["G"] < at["!"]


@pytest.mark.parametrize(("language", "at_right"), [("en", False), ("ar", True), ("he", True)])
def test_the_page_is_mirrored_for_languages_written_from_the_right(language, at_right):
    entry = job(start="2020", bullets=["Short"])
    page = render_pages(resume(section("experience", entry), language=language))[0]
    right = {spot.target: spot.x > page.width / 2 for spot in page.spots}
    assert right["profile.name"] == right["job.title"] == right["job-0.text"] == at_right
    assert right["job.start"] != at_right


@pytest.mark.parametrize("name", ["C#", "C++", ".NET", "**F#**"])
def test_a_name_keeps_its_signs_in_place_among_arabic_words(name):
    document = resume(language="ar", name="", summary=f"طورت خدمات بلغة {name} للشركة")
    at, letters = left_edges(document), name.strip("*")
    assert at[letters[0]] < at[letters[-1]]
    pdf = render_pdf(document)
    assert letters in pdfminer_text(pdf)
    assert "\u200e" not in pdfminer_text(pdf) + pdfium_text(pdf)


def test_english_bullets_stand_beside_their_marks_in_an_arabic_resume():
    entry = job(bullets=["قصير", "Short", "A longer line that wraps " * 6])
    spots = render_pages(resume(section("experience", entry), language="ar"))[0].spots
    ends = [spot.x + spot.width for spot in spots if spot.target.startswith("job-")]
    assert len(ends) == 4
    assert max(ends) - min(ends) < 1
