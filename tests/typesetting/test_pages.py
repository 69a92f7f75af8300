"""Where lines and pages break, and that nothing leaves the paper."""

import time
from io import BytesIO

import pytest
from PIL import Image

from resumes.document import Document
from resumes.document.content import MAX_CHARACTERS, MAX_ITEMS
from resumes.document.kinds import KINDS
from resumes.document.themes import THEMES
from resumes.typesetting import measure, render_pages, render_pdf, render_thumbnail
from resumes.typesetting.frame import MM
from tests.typesetting.reading import character_boxes, lost_words, pdfium_pages, pdfium_text
from tests.typesetting.samples import career, job, restyled, resume, section, themed

FIELDS = [
    "title",
    "subject",
    "organization",
    "location",
    "start",
    "end",
    "detail",
    "url",
    "summary",
]


def filler(lines):
    return section("custom", {"summary": "\n".join(["Filler"] * lines)})


@pytest.mark.parametrize("theme", ["modern", "academic", "minimal", "timeline", "sidebar"])
def test_a_heading_or_title_on_the_last_line_moves_on_with_what_follows(theme):
    work = section(
        "experience",
        job("first", ["Alpha"], title="Lead", start="2022"),
        job("second", ["Beta"], title="Junior", start="2020"),
    )
    per_page = measure(resume(theme=theme)).lines_per_page
    seen = set()
    for lines in range(per_page - 20, per_page):
        pages = pdfium_pages(render_pdf(resume(filler(lines), work, theme=theme)))
        page_of = {word: at for at, page in enumerate(pages) for word in page.lower().split()}
        assert page_of["experience"] == page_of["acme"] == page_of["lead"] == page_of["alpha"]
        assert page_of["junior"] == page_of["2020"] == page_of["beta"]
        seen.add((page_of["alpha"], page_of["beta"]))
    assert seen == {(0, 0), (0, 1), (1, 1)}


@pytest.mark.parametrize("theme", THEMES)
def test_one_job_longer_than_a_page_flows_on_from_the_first_page(theme):
    document = career(jobs=1, bullets=70, theme=theme)
    pages = pdfium_pages(render_pdf(document))
    assert "Harborline" in pages[0]
    assert len(pages) > 1
    assert not lost_words(document, "\n".join(pages))


@pytest.mark.parametrize("theme", ["sidebar", "editorial", "technical", "studio"])
def test_a_side_column_one_line_too_long_flows_on_beside_the_main_one(theme):
    seen = set()
    for lines in range(30, 64):
        aside = section("skills", {"summary": "\n".join(["Filler"] * lines)})
        document = resume(section("experience", job()), aside, theme=theme)
        pdf = render_pdf(document)
        pages = pdfium_pages(pdf)
        assert "Acme" in pages[0] and "".join(pages).count("Filler") == lines
        lowest = max(bottom for *_, bottom in next(character_boxes(pdf)))
        assert lowest < 792 - document.layout.margins.bottom * MM + 1
        seen.add(len(pages))
    assert seen == {1, 2}


def assert_preview_is_the_pdf(document):
    """Every letter of the PDF lies in a spot of the same page, and no spot is without one."""
    pages, printed = render_pages(document), list(character_boxes(render_pdf(document)))
    assert len(pages) == len(printed) == measure(document).pages
    for page, characters in zip(pages, printed, strict=True):
        filled, spots = set(), page.spots
        foot = page.height - document.layout.margins.bottom * MM + 2  # Page numbers lie below.
        for character, left, top, right, bottom in characters:
            if character.isalnum() and bottom < foot:
                x, y = (left + right) / 2, (top + bottom) / 2
                around = (s for s in spots if 0 < y - s.y < s.height and 0 < x - s.x < s.width)
                found = next(around, None)
                assert found, (character, x, y)
                filled.add(found)
        assert filled == set(spots)


@pytest.mark.parametrize("theme", THEMES)
def test_the_preview_breaks_its_lines_where_the_pdf_does(theme):
    assert_preview_is_the_pdf(career(jobs=5, bullets=3, theme=theme))


def test_one_line_over_a_page_is_one_line_over_in_the_preview_too():
    lines = next(lines for lines in range(35, 60) if measure(resume(filler(lines))).pages == 2)
    assert_preview_is_the_pdf(resume(filler(lines - 1)))
    assert_preview_is_the_pdf(resume(filler(lines)))
    assert measure(resume(filler(lines))).lines_over(1) == 1
    assert pdfium_pages(render_pdf(resume(filler(lines))))[1] == "Filler"


@pytest.mark.parametrize("theme", ["modern", "classic", "compact", "academic", "studio"])
@pytest.mark.parametrize("alone", ["title", "organization", "location", "start", "url"])
def test_a_job_with_one_field_has_no_blank_row_and_no_stray_separator(theme, alone):
    def with_only(field):
        entry = {"id": "job", field: "Lone", "bullets": [{"id": "did", "text": "Did"}]}
        return resume(section("experience", entry), theme=theme)

    def bullet_top(document):
        return next(s.y for s in render_pages(document)[0].spots if s.target == "did.text")

    text = pdfium_text(render_pdf(with_only(alone)))
    assert text.lower().split()[3:-2] == ["lone"]
    assert bullet_top(with_only(alone)) <= bullet_top(with_only("title")) + 0.01


@pytest.mark.parametrize("theme", THEMES)
def test_every_field_of_every_kind_prints_and_has_a_spot(theme):
    def entry(kind):
        texts = {field: f"{kind[:4]}{field}" for field in FIELDS}
        return job(kind, [f"{kind}bullet"], keywords=[f"{kind}word"], **texts)

    document = resume(*(section(kind, entry(kind)) for kind in KINDS), theme=theme)
    assert not lost_words(document, pdfium_text(render_pdf(document)))
    targets = {spot.target for page in render_pages(document) for spot in page.spots}
    assert targets == {"profile.name"} | {
        target
        for kind in KINDS
        for field in [*FIELDS, "keywords"]
        for target in (f"s-{kind}.title", f"{kind}-0.text", f"{kind}.{field}")
    }


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("long", ["W" * 80, "https://example.com/" + "a1b2c3" * 10])
def test_long_unbroken_words_stay_inside_the_margins(theme, long):
    entry = dict.fromkeys(FIELDS, long) | {"keywords": [long * 2], "bullets": [{"text": long * 4}]}
    listed = {"title": long, "keywords": [long * 2]}
    document = resume(
        section("experience", entry, title=long),
        section("skills", listed),
        theme=theme,
        **dict.fromkeys(["name", "headline", "email", "summary"], long * 2),
    )
    margins = document.layout.margins
    boxes = [*page for page in character_boxes(render_pdf(document))]
    assert min(left for _, left, *_ in boxes) > margins.left * MM - 1
    assert max(right for *_, right, _ in boxes) < 612 - margins.right * MM + 1
    assert max(bottom for character, *_, bottom in boxes if character.isalpha()) < 792 - 30


@pytest.mark.parametrize("theme", THEMES)
def test_an_empty_document_is_one_blank_page(theme):
    document = themed(Document(), theme)
    assert [page.spots for page in render_pages(document)] == [[]]
    assert pdfium_pages(render_pdf(document)) == [""]
    assert measure(document)[:2] == (1, 0)


@pytest.mark.parametrize(("paper", "height"), [("letter", 388), ("a4", 424)])
def test_the_thumbnail_is_page_one_at_the_width_asked_for(paper, height):
    document = restyled(career(), margins={"paper": paper})
    assert Image.open(BytesIO(render_thumbnail(document, width=300))).size == (300, height)


def test_the_thumbnail_of_a_long_resume_is_that_of_its_first_page():
    work = career(jobs=60).sections[:1]
    long = career().model_copy(update={"sections": work})
    short = long.model_copy(deep=True)
    del short.sections[0].entries[8:]
    assert render_thumbnail(long) == render_thumbnail(short)


def test_a_later_pages_picture_is_as_wide_as_asked_and_has_its_own_print():
    pictures = [render_thumbnail(career(jobs=12), width=500, page=page) for page in (2, 3)]
    second, third = (Image.open(BytesIO(picture)).convert("L") for picture in pictures)
    assert second.width == 500 and second.getextrema()[0] < 100 and second != third


def test_the_largest_document_takes_no_longer_for_each_bullet():
    def seconds_for(jobs):
        text = "word " * (MAX_CHARACTERS // MAX_ITEMS // 5 - 2)
        entries = [job(f"j{j}", [f"{text}{j}x{b}" for b in range(9)]) for j in range(jobs)]
        document = resume(section("projects", *entries))
        started = time.thread_time()
        pdf = render_pdf(document)
        seconds = time.thread_time() - started
        assert f"{jobs - 1}x8" in pdfium_pages(pdf)[-1]
        return seconds

    most = MAX_ITEMS // 10 - 1
    assert seconds_for(most) < 25 * seconds_for(most // 10)
