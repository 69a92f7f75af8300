"""Each check, on fictional resumes: when it speaks, when it is silent, and that its fix works."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resumes.checks import CHECKS, parser_text, run_checks
from resumes.document import Bullet, Document, Entry
from resumes.document.themes import THEMES, with_theme
from resumes.examples import example
from resumes.typesetting import measure, render_pages

LONG = "Replaced the paper forms that every ward used for ordering linen and supplies, " * 4


@pytest.fixture
def resume():
    return example("nurse")


def item(document, id):
    return next(item for item in document.items() if item.id == id)


def codes(document, **rules):
    return [finding.code for finding in run_checks(document, **rules)]


def only(document, code, **rules):
    """The one finding of this kind, which must point at the page and be cured by its fix."""
    [finding] = [found for found in run_checks(document, **rules) if found.code == code]
    assert code in CHECKS
    assert not (finding.fix and finding.request)
    if code not in ("missing-contact", "required-section"):
        assert finding.target in {s.target for page in render_pages(document) for s in page.spots}
    if finding.fix:
        assert code not in codes(finding.fix.apply(document, "seed"), **rules)
    return finding


def spill(document):
    while measure(document).pages == 1:
        item(document, "icu").bullets.append(Bullet(text="Night cover for the burns ward"))


@pytest.mark.parametrize("theme", THEMES)
def test_a_good_resume_is_left_in_peace(resume, theme):
    resume.layout = with_theme(resume.layout, theme)
    assert set(codes(resume)) <= {"short-last-line", "short-last-page"}


def test_contact_details(resume):
    resume.profile.hidden_fields = ["email", "phone"]
    assert only(resume, "missing-contact").fix.hidden_fields == ["phone"]
    resume.profile.hidden_fields, resume.profile.email = [], "daniel@example"
    assert only(resume, "invalid-email").severity == "problem"
    found = [f for f in run_checks(Document()) if f.code == "missing-contact"]
    assert [f.target for f in found] == ["profile.name", "profile.email", "profile.phone"]
    assert not any(f.fix or f.request for f in found)


def test_reversed_dates_are_swapped_unless_a_typo_is_likelier(resume):
    job = item(resume, "icu")
    job.start, job.end = "2022-12", "2019-08"
    assert only(resume, "reversed-dates").fix.start == "2019-08"
    job.start, job.end = "2025-08", "2022-12"
    assert only(resume, "reversed-dates").fix is None
    job.start, job.end = "2022-05", "2022"
    assert "reversed-dates" not in codes(resume)


def test_mixed_dates(resume):
    item(resume, "icu").start = "2019"
    assert only(resume, "mixed-dates").target == "icu.start"
    item(resume, "icu").start = "08/19"
    assert "08/19" in only(resume, "mixed-dates").request
    item(resume, "icu").start = "Summer 2019"
    assert codes(resume) == []


def test_present_tense_in_a_finished_job(resume):
    item(resume, "icu2").text = "Lead nurse on the rapid response team"
    assert codes(resume) == []
    item(resume, "icu2").text = "Serves on the rapid response team"
    assert only(resume, "mixed-tense").target == "icu2.text"


def test_an_ing_form_among_plain_verbs(resume):
    item(resume, "icu2").text = "Nursing lead on the rapid response team"
    assert codes(resume) == []
    item(resume, "icu2").text = "Serving on the rapid response team"
    assert only(resume, "mixed-tense").target == "icu2.text"


def test_openers_are_judged_in_english_only(resume):
    item(resume, "charge1").text = "**Responsible for** the night shift"
    for id in ("icu1", "icu2", "icu3"):
        item(resume, id).text = "Managed admissions"
    assert only(resume, "weak-opener").target == "charge1.text"
    assert "3 bullets open with “Managed”" in only(resume, "repeated-opener").message
    resume.language = "de"
    assert codes(resume) == []


def test_long_bullet_and_hidden_content(resume):
    item(resume, "icu1").text = LONG
    assert only(resume, "long-bullet").target == "icu1.text"
    job = item(resume, "icu")
    job.start, job.title, job.hidden = "2030", "Nurse 🩺", True
    assert codes(resume) == []


def test_a_short_last_line_is_found_where_the_page_breaks_it(resume):
    bullet = item(resume, "icu1")
    while sum(spot.target == "icu1.text" for spot in render_pages(resume)[0].spots) == 1:
        assert "short-last-line" not in codes(resume)
        bullet.text += " at"
    assert "1 line" in only(resume, "short-last-line").request


def test_a_nearly_empty_last_page_and_the_page_limit(resume):
    assert codes(resume, page_limit=1) == []
    spill(resume)
    assert "1 page" in only(resume, "short-last-page").request
    assert only(resume, "page-limit", page_limit=1).severity == "problem"
    assert "short-last-page" not in codes(resume, page_limit=1)
    item(resume, "icu").bullets += [Bullet(text="Night cover") for _ in range(20)]
    assert "short-last-page" not in codes(resume, page_limit=2)


def test_required_sections(resume):
    assert codes(resume, required_sections=["education"]) == []
    assert only(resume, "required-section", required_sections=["projects"]).request
    item(resume, "study").hidden = True
    assert only(resume, "required-section", required_sections=["education"]).fix


def test_characters_with_no_font(resume):
    item(resume, "icu3").text += " 🩺"
    assert only(resume, "missing-glyph").target == "icu3.text"
    assert "parser-misreads" not in codes(resume)


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["text", "muted", "accent", "heading"]), st.integers(0x78, 0x93))
def test_pale_text_is_darkened_until_it_passes(role, grey):
    resume = example("nurse")
    setattr(resume.layout.colors, role, "#" + f"{grey:02x}" * 3)
    assert set(only(resume, "low-contrast").fix.given()) == {role}


def test_a_parser_reads_the_real_pdf_from_many_threads(resume):
    with ThreadPoolExecutor(4) as pool:
        [text] = set(pool.map(parser_text, [resume] * 12))
    assert text.startswith("Daniel Reyes\n")
    assert "infections by 38% in a year" in text


def test_words_that_a_parser_loses(resume):
    resume.layout.typography.hyphenate = resume.layout.typography.justify = True
    resume.profile.summary = " ".join(
        f"{prefix}{root}ological"
        for prefix in ("micro", "neuro", "psycho", "electro", "immuno", "para")
        for root in ("physi", "pharmac", "path", "cardi", "epidemi")
    )
    assert only(resume, "parser-misreads").fix.hyphenate is False
    resume = example("nurse")
    resume.layout = with_theme(resume.layout, "sidebar")
    resume.profile.email = "daniel.alejandro.reyes.montenegro@critical-care.example.com"
    assert only(resume, "parser-misreads").target == "profile.email"


def test_two_columns_that_both_run_on(resume):
    resume.layout.structure.columns = 2
    item(resume, "icu").bullets += [Bullet(text="Night cover") for _ in range(50)]
    assert "parser-order" not in codes(resume)
    item(resume, "certs").entries += [Entry(title="Wound care course") for _ in range(40)]
    assert only(resume, "parser-order").fix.columns == 1


@pytest.mark.parametrize(
    ("language", "name"),
    [("el", "Νίκος Παππάς"), ("tr", "İpek Işık"), ("zh", "王小明"), ("ar", "ليلى سلام")],
)
def test_other_scripts_are_not_reported_as_misread(resume, language, name):
    resume.language, resume.profile.name = language, name
    resume.layout.typography.name_capitals = True
    assert codes(resume) == []


def test_contact_details_alone_are_not_a_resume(resume):
    for section in resume.sections:
        section.hidden = True
    assert codes(resume) == ["empty"]


def test_a_letter_gets_only_the_checks_that_suit_it(resume):
    resume.kind, resume.profile.phone, resume.profile.email = "letter", "", ""
    item(resume, "icu1").text = "Responsible for: " + LONG
    assert codes(resume, required_sections=["projects"]) == ["missing-contact"]
