"""What a hiring system gets out of the PDF."""

from io import BytesIO
from typing import get_args

import pytest
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1

from resumes.document.layout import Font
from resumes.document.themes import THEMES
from resumes.typesetting import render_pdf
from tests.exporters.documents import AS_TYPED as MARKUP
from tests.typesetting.reading import (
    broken_sections,
    lost_words,
    pdfium_text,
    pdfminer_text,
    words,
)
from tests.typesetting.samples import PHOTO_ID, career, job, portrait, restyled, resume, section

AS_TYPED = [*MARKUP, "->", "...", "'single'", "*star*", "`code`", "~5", "@ref"]
# Ligatures, and pairs that one font or another kerns wide apart.
AWKWARD = "Tiffany office workflow affluent fjord (fictional) (self) staff’s [just] SelfHelp a_j"


def assert_reads_back(document, pdf):
    for extract in (pdfium_text, pdfminer_text):
        text = extract(pdf)
        assert not lost_words(document, text), extract.__name__
        assert not broken_sections(document, text), extract.__name__
        assert words(text)[:2] == words(document.profile.name), extract.__name__


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_gives_back_every_word_with_sections_whole_and_the_name_first(theme):
    document = career(jobs=6, bullets=3, theme=theme, photo=PHOTO_ID)
    assert_reads_back(document, render_pdf(document, portrait()))


def test_two_columns_give_back_skills_apart_from_the_jobs_beside_them():
    document = restyled(career(), structure={"columns": 2})
    assert_reads_back(document, render_pdf(document))


@pytest.mark.parametrize("font", get_args(Font))
def test_every_font_gives_back_whole_words_in_plain_letters(font):
    entry = job(title=AWKWARD, organization=AWKWARD, bullets=[AWKWARD, " ".join(AS_TYPED)])
    document = restyled(
        resume(section("experience", entry, title="Office travel awards"), name="Sarah Wyatt"),
        typography=dict.fromkeys(["body_font", "heading_font", "name_font"], font)
        | {"name_capitals": True, "italic_subtitles": True},
    )
    pdf = render_pdf(document)
    assert_reads_back(document, pdf)
    assert " ".join(AS_TYPED) in " ".join(pdfium_text(pdf).split())
    assert font.replace(" ", "").encode() in pdf


def test_markup_prints_as_typed_in_every_field():
    typed = " ".join(MARKUP)
    fields = ["title", "subject", "organization", "location", "detail", "url", "summary", "start"]
    entry = dict.fromkeys(fields, typed) | {"keywords": [typed], "bullets": [{"text": typed}]}
    document = resume(section("custom", entry), headline=typed, summary=typed, location=typed)
    assert " ".join(pdfium_text(render_pdf(document)).split()).count(typed) == len(entry) + 3


def test_a_hyphenated_keyword_never_breaks_at_its_hyphen():
    bullets = ["x" * shift + " event-driven CI/CD" * 8 for shift in range(1, 20)]
    document = resume(section("experience", job(bullets=bullets)))
    assert not lost_words(document, pdfium_text(render_pdf(document)))


def test_hyphenation_splits_prose_but_not_skills():
    long = ["internationalisation", "telecommunications", "containerisation", "of"] * 12
    hyphenated = {"typography": {"hyphenate": True, "justify": True}}
    prose = restyled(resume(summary=" ".join(long)), **hyphenated)
    skills = restyled(resume(section("skills", {"keywords": long})), **hyphenated)
    assert lost_words(prose, pdfminer_text(render_pdf(prose)))
    assert not lost_words(skills, pdfminer_text(render_pdf(skills)))


def test_the_pdf_is_tagged_with_its_title_language_and_links():
    document = career(jobs=1).model_copy(update={"language": "de-CH"})
    pdf = PDFDocument(PDFParser(BytesIO(render_pdf(document))))

    def tags(node):
        node = resolve1(node)
        if isinstance(node, list):
            return {*tags(child) for child in node}
        if not isinstance(node, dict):
            return set()
        return tags(node.get("K")) | ({node["S"].name} if "S" in node else set())

    assert {"Title", "H1", "P", "L", "LI", "Link"} <= tags(pdf.catalog["StructTreeRoot"])
    assert pdf.catalog["Lang"] == b"de-CH"
    assert pdf.info[0]["Title"].decode("utf-16") == "Ada Quill – Staff Engineer (fictional)"
    links = resolve1(next(PDFPage.create_pages(pdf)).annots)
    assert {resolve1(resolve1(link)["A"])["URI"].decode() for link in links} == {
        "mailto:ada.quill@example.com",
        "tel:+15035550142",
        "https://example.com/ada",
        "https://example.com/notes",
        "https://example.com/slowlane",
    }
