import time
from typing import get_args

import pytest

from resumes.document import Section, SectionKind
from resumes.document.languages import LANGUAGES, capitals, format_date, section_heading
from resumes.document.outline import outline
from resumes.typesetting import render_pdf
from tests.typesetting.reading import pdfium_text
from tests.typesetting.samples import job, restyled, resume, section


def printed_dates(kind="experience", **dates):
    text = pdfium_text(render_pdf(resume(section(kind, {"title": "Thing"} | dates))))
    return text.partition("Thing")[2].strip()


def test_a_year_prints_with_no_invented_month_and_a_lone_date_alone():
    assert printed_dates(start="2023", end="present") == "2023 – Present"
    assert printed_dates("certifications", start="2023") == "2023"
    assert printed_dates(end="2021-05") == "May 2021"
    assert printed_dates(start="Summer 2017", end="2018") == "Summer 2017 – 2018"


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
def test_the_first_of_july_is_july_in_any_time_zone(zone):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        format_date.cache_clear()
        printed = printed_dates(start="2016-07-01")
    time.tzset()
    assert printed == "Jul 2016"


@pytest.mark.parametrize(
    ("language", "style", "expected"),
    [
        ("en", "short", "Sep 2023"),
        ("en", "long", "September 2023"),
        ("en", "numeric", "09/2023"),
        ("en", "year", "2023"),
        ("pl", "long", "wrzesień 2023"),
        ("ja", "short", "2023年9月"),
        ("pt-BR", "long", "setembro de 2023"),
        ("sw", "long", "Septemba 2023"),
        ("xx-Zzzz-QQ", "long", "September 2023"),
    ],
)
def test_months_follow_the_language_and_the_format(language, style, expected):
    assert format_date("2023-09", language, style) == expected


def test_every_language_has_every_heading():
    wanted = {*get_args(SectionKind), "summary", "contact"}
    assert [code for code, language in LANGUAGES.items() if set(language.headings) != wanted] == []


@pytest.mark.parametrize(
    ("language", "heading"), [("de-AT", "Ausbildung"), ("zh-TW", "學歷"), ("sw", "Education")]
)
def test_an_unlisted_code_takes_the_closest_headings(language, heading):
    assert section_heading(Section(kind="education"), language) == heading
    assert section_heading(Section(kind="education", title="Mine"), language) == "Mine"


def test_capitals_follow_the_language():
    assert capitals("Eğitim", "tr") == "EĞİTİM"
    assert capitals("Εκπαίδευση café", "el") == "ΕΚΠΑΙΔΕΥΣΗ CAFÉ"


def test_nothing_hidden_or_empty_is_left():
    bullets = [{"text": "Secret", "hidden": True}, {"text": ""}, {"text": "Shown"}]
    document = resume(
        section("experience", {"bullets": bullets}, {"title": "Secret", "hidden": True}, {}),
        section("awards", {"title": "Secret"}, hidden=True),
        section("skills", {"keywords": [""]}),
        phone="Secret",
        summary="Secret",
        hidden_fields=["phone", "summary"],
        links=[{"url": "example.com/Secret", "hidden": True}, {}],
    )
    printed = outline(document)
    assert "Secret" not in repr(printed)
    assert [len(section.entries) for section in printed.sections] == [1]
    assert pdfium_text(render_pdf(document)).split() == ["Ada", "Quill", "EXPERIENCE", "•", "Shown"]


def test_only_consecutive_positions_at_one_employer_are_grouped():
    employers = ["Acme", "Acme", "Other", "Acme", "", ""]
    entries = [
        job(f"j{at}", organization=name, location="Oslo") for at, name in enumerate(employers)
    ]
    groups = outline(resume(section("experience", *entries))).sections[0].groups
    assert [len(group.entries) for group in groups] == [2, 1, 1, 1, 1]
    assert groups[0][1:] == ("Acme", "Oslo")


def test_positions_in_different_places_each_name_their_own():
    document = resume(section("experience", job("a", location="Oslo"), job("b", location="Rome")))
    text = pdfium_text(render_pdf(document))
    assert [text.count(word) for word in ("Acme", "Oslo", "Rome")] == [1, 1, 1]


def test_contacts_lead_only_to_safe_addresses():
    links = [{"url": "https://www.example.com/"}, {"url": "javascript:x", "label": "Site"}]
    contacts = outline(resume(phone="+44 (0)20 7946 0000", links=links)).contacts
    assert [contact[1:] for contact in contacts] == [
        ("+44 (0)20 7946 0000", "tel:+442079460000"),
        ("example.com", "https://www.example.com/"),
        ("Site", ""),
    ]


def test_sections_go_to_the_side_by_id_or_kind_only_with_two_columns():
    document = resume(*(section(kind, job(kind)) for kind in ("awards", "skills", "projects")))
    for columns, expected in [(1, [False] * 3), (2, [True, True, False])]:
        structure = {"columns": columns, "side_sections": ["s-awards", "skills"]}
        assert [
            s.side for s in outline(restyled(document, structure=structure)).sections
        ] == expected
