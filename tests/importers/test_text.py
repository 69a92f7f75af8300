import re

import pytest

from resumes.importers import read_resume
from resumes.importers.periods import find_period, read_period
from tests.importers.files import JOBS, TEXT, entries, jobs


def read(text):
    return read_resume(text.encode())


def content(found):
    return re.sub(r'"id":"\w+"', "", found.document.model_dump_json()), found.unplaced


@pytest.mark.parametrize(
    "place", ["Bay Area", "SF Bay Area", "San Francisco Bay Area", "Greater Boston Area"]
)
def test_an_area_is_a_place(place):
    assert read(TEXT.replace("Pune, India", place)).document.profile.location == place


def test_pasted_text_fills_every_field():
    found = read(TEXT)
    profile, [school], [skills] = (
        found.document.profile,
        entries(found, "education"),
        entries(found, "skills"),
    )
    assert (profile.name, profile.headline) == ("Tiffany Fictional", "Product Designer")
    assert (profile.location, profile.phone, profile.email) == (
        "Pune, India",
        "+91 98765 43210",
        "a_b@example.com",
    )
    assert [link.url for link in profile.links] == ["example.com/tiffany"]
    assert jobs(found) == JOBS
    assert entries(found, "experience")[0].bullets[0].text.endswith("<1% with a C# prototype")
    assert (school.organization, school.title, school.subject) == (
        "Fergusson College",
        "BA",
        "Psychology",
    )
    assert (skills.title, skills.keywords) == (
        "Tools",
        ["Figma", "Adobe (Illustrator, InDesign)", "SQL"],
    )
    assert found.unplaced == []
    assert found.source[0] == "Tiffany Fictional"


SAVED = {
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "headings in title case": re.sub(r"(?m)^[A-Z]+$", lambda m: m[0].title(), TEXT).encode(),
    "headings in small letters": re.sub(r"(?m)^[A-Z]+$", lambda m: m[0].lower(), TEXT).encode(),
    "numeric dates": TEXT.replace("Mar ", "03/")
    .replace("Jun ", "6/")
    .replace("Aug ", "08.")
    .encode(),
    "dates in capitals": TEXT.replace("Mar 2021 - Present", "MARCH 2021 TO PRESENT").encode(),
    "other bullets": TEXT.replace("\n- ", "\n\uf0b7\t").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "a ligature": TEXT.replace("ffi", "\ufb03").replace("ff", "\ufb00").encode(),
    "in a code fence": f"```text\n{TEXT}```".encode(),
    "wrapped": TEXT.replace(" with a C#", "\n  with a C#").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_it_reads_the_same(way):
    assert content(read_resume(SAVED[way])) == content(read(TEXT))


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Sept. 2019 — current", "2019-09", "present"),
        ("Jun – Aug 2020", "2020-06", "2020-08"),
        ("2019-2021", "2019", "2021"),
        ("2019–21", "2019", "2021"),
        ("1998–02", "1998", "2002"),
        ("06/18–21", "2018-06", "2021"),
        ("Nov – Feb 2020", "2019-11", "2020-02"),
        ("Winter – Spring 2020", "Winter 2020", "Spring 2020"),
        ("2023-07", "2023-07", ""),
        ("2016-07-01 to 2018-02-28", "2016-07", "2018-02"),
        ("Jan '19 - Mar '21", "2019-01", "2021-03"),
        ("03/19 - 11/21", "2019-03", "2021-11"),
        ("seit März 2020", "2020-03", "present"),
        ("févr. 2018 à aujourd’hui", "2018-02", "present"),
        ("enero de 2017 - Actualidad", "2017-01", "present"),
        ("2015年3月 - 至今", "2015-03", "present"),
        ("Summer 2017", "Summer 2017", ""),
        ("Two summers", "Two summers", ""),
        ("Month 20XX – Mar 2020", "Month 20XX", "2020-03"),
        ("Month Year – Mar 2020", "Month Year", "2020-03"),
    ],
)
def test_dates(text, start, end):
    assert read_period(text) == (start, end)


@pytest.mark.parametrize(
    "shape", ["Analyst, Lark | {}", "{}\tAnalyst, Lark", "Analyst\nLark\n{}", "Analyst, Lark ({})"]
)
@pytest.mark.parametrize(
    ("dates", "start", "end"),
    [
        ("Month 20XX – Ongoing", "Month 20XX", "present"),
        ("MONTH 20XX - MONTH 20XX", "MONTH 20XX", "MONTH 20XX"),
        ("Month, Year to Month, Year", "Month, Year", "Month, Year"),
        ("Mon. YYYY – Present", "Mon. YYYY", "present"),
        ("MM/YYYY - MM/YYYY", "MM/YYYY", "MM/YYYY"),
        ("XX/20XX - 06/20YY", "XX/20XX", "06/20YY"),
        ("June YYYY – May 202X", "June YYYY", "May 202X"),
        ("MM.JJJJ – heute", "MM.JJJJ", "present"),
        ("Month 20XX", "Month 20XX", "Month 20XX"),
    ],
)
def test_a_templates_unfilled_dates_stay_the_dates(shape, dates, start, end):
    found = read(f"Ann Fictional\n\nEXPERIENCE\n{shape.format(dates)}\n- Wrote reports")
    assert jobs(found) == [("Analyst", "Lark", start, end, 1)]
    [job] = entries(found, "experience")
    assert (job.location, job.detail, found.unplaced) == ("", "", [])


def test_month_and_year_are_otherwise_ordinary_words():
    for year in ("2019", "20XX"):
        assert find_period(f"Employee of the Month {year}").start == year
    for text in ("Closed the 12-month year", "Month/year-end close", "Moved to YYYY-MM-DD"):
        assert find_period(text) is None


HEADS = [
    "Charge Nurse at Mercy\nJan 2020 - Mar 2022",
    "Mercy\nCharge Nurse\nJan 2020 - Mar 2022",
    "Jan 2020 - Mar 2022\nMercy, Dayton, OH\nCharge Nurse",
    "Mercy, Dayton, OH, Charge Nurse (Jan 2020 - Mar 2022)",
    "Charge Nurse — Mercy        Jan 2020 - Mar 2022",
    "Company: Mercy\nRole: Charge Nurse\nDates: Jan 2020 - Mar 2022",
    "Charge Nurse\nMercy · Full-time\nJan 2020 - Mar 2022 · 2 yrs 3 mos\nDayton, Ohio",
    "Mercy | Charge Nurse | Jan 2020 - Mar 2022\nResponsibilities:",
]


@pytest.mark.parametrize("head", HEADS)
def test_the_ways_to_open_a_job(head):
    job = f"{head}\n- Ran the night shift\n"
    found = read(f"Ann Fictional\n\nWork History\n{job}\n{job.replace('Mercy', 'Kettering')}")
    assert jobs(found) == [
        ("Charge Nurse", name, "2020-01", "2022-03", 1) for name in ("Mercy", "Kettering")
    ]


def test_several_roles_at_one_employer():
    found = read(
        "Ann Fictional\n\nEXPERIENCE\nQuillo, Dayton, OH   2015 - 2022\n"
        "Manager, Payments   2019 - 2022\n- Hired six people\n"
        "Analyst   2015 - 2019\n- Built reports\n"
        "\nKettering   2012 - 2015\nClerk\n- Filed claims"
    )
    assert jobs(found) == [
        ("Manager, Payments", "Quillo", "2019", "2022", 1),
        ("Analyst", "Quillo", "2015", "2019", 1),
        ("Clerk", "Kettering", "2012", "2015", 1),
    ]


@pytest.mark.parametrize(
    ("language", "work", "study", "job", "title"),
    [
        ("de", "Berufserfahrung", "Ausbildung", "Quillo GmbH, Projektleiterin", "Projektleiterin"),
        (
            "fr",
            "Expériences professionnelles",
            "Formation",
            "Chef de projet chez Quillo",
            "Chef de projet",
        ),
        (
            "es",
            "Experiencia laboral",
            "Formación académica",
            "Quillo - Jefa de ventas",
            "Jefa de ventas",
        ),
        ("pl", "Doświadczenie", "Wykształcenie", "Quillo | Programistka", "Programistka"),
        ("ru", "Опыт работы", "Образование", "Quillo, Аналитик", "Аналитик"),
        ("zh", "工作经历", "教育背景", "星河科技 软件工程师", "软件工程师"),
    ],
)
def test_other_languages(language, work, study, job, title):
    found = read(f"Ann Fictional\n\n{work}\n{job}\n2019 - 2021\n\n{study}\nUniversität Ulm, 2018")
    assert found.document.language == language
    assert [job.title for job in entries(found, "experience")] == [title]
    assert [school.end for school in entries(found, "education")] == ["2018"]


def test_what_has_no_place_is_kept_apart():
    found = read(TEXT.replace("\n\nEXP", "\nNationality: Indian\nCell: +91 98765 00000\n\nEXP"))
    assert found.unplaced == ["Nationality: Indian", "Cell: +91 98765 00000"]


def test_markdown():
    found = read(
        "# Ann Fictional\n<!-- a note -->\n"
        "[Site](https://example.com/ann) · <ann@example.com>\n"
        "## Where I have been\n### Analyst, Quillo <span>2019 -- 2021</span>\n"
        "- Saved **$5M** with\n  [a model](https://example.com/m)\n"
        "- Led\n  - pricing\n  - billing\n"
        "## Skills\n| | |\n|-|-|\n| **Data** | SQL, R |\n"
    )
    assert jobs(found) == [("Analyst", "Quillo", "2019", "2021", 2)]
    assert [bullet.text for bullet in entries(found, "experience")[0].bullets] == [
        "Saved **$5M** with [a model](https://example.com/m)",
        "Led: pricing; billing",
    ]
    assert [(link.label, link.url) for link in found.document.profile.links] == [
        ("Site", "https://example.com/ann")
    ]
    assert [(e.title, e.keywords) for e in entries(found, "skills")] == [("Data", ["SQL", "R"])]
    assert found.unplaced == []


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Analyst, Lark | 2020 - 2021 (maternity cover)", ("Analyst", "Lark", "maternity cover")),
        (
            "Analyst, Lark Inc. | 2020 - 2021 | Payments team",
            ("Analyst", "Lark Inc.", "Payments team"),
        ),
        ("Analyst, Payments | 2020 - 2021 | Lark Inc.", ("Analyst, Payments", "Lark Inc.", "")),
    ],
)
def test_a_note_after_the_dates_is_not_the_employer(line, fields):
    [job] = entries(read(f"Ann Fictional\n\nEXPERIENCE\n{line}\n- Wrote reports"), "experience")
    assert (job.title, job.organization, job.detail) == fields
