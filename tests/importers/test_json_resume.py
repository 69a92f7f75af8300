"""Everyone here is fictional."""

import json

import pytest

from resumes.importers import read_resume


def read(**resume):
    return read_resume(json.dumps(resume).encode()).document


def entry(section="work", **fields):
    [only] = read(**{section: [fields]}).sections[0].entries
    return only


def filled(item):
    return item.model_dump(exclude_defaults=True, exclude={"id", "bullets"})


def bullets(entry):
    return [bullet.text for bullet in entry.bullets]


def test_the_profile():
    profile = read(
        basics={
            "name": "Asha Rao",
            "label": "Chemist",
            "phone": "+91 98765 43210",
            "website": "https://example.com",
            "picture": "https://example.com/me.png",
            "location": {"countryCode": "IN", "city": "Pune", "region": "MH", "postalCode": 411001},
            "profiles": [
                {"network": "Example", "username": "asha", "url": "https://example.org/asha"},
                {"network": "Signal", "username": "asha.01", "url": ""},
                {"network": None},
            ],
        }
    ).profile
    assert filled(profile) == {
        "name": "Asha Rao",
        "headline": "Chemist",
        "phone": "+91 98765 43210",
        "location": "Pune, MH 411001, IN",
        "links": [
            {"url": "https://example.com"},
            {"url": "https://example.org/asha"},
            {"label": "Signal: asha.01"},
            {"url": "https://example.com/me.png", "label": "Photo", "hidden": True},
        ],
    }


@pytest.mark.parametrize(
    ("section", "given", "expected"),
    [
        ("work", {"name": "Acme", "position": "Cook"}, {"organization": "Acme", "title": "Cook"}),
        ("work", {"company": "Acme", "website": "a.io"}, {"organization": "Acme", "url": "a.io"}),
        (
            "work",
            {"name": None, "position": "Cook", "url": "", "highlights": None},
            {"title": "Cook"},
        ),
        (
            "work",
            {"Name": 3, "start_date": 2023},
            {"organization": "3", "start": "2023", "end": "present"},
        ),
        ("work", {"startDate": "2023", "current": False}, {"start": "2023"}),
        ("certificates", {"name": "CPR", "date": "2023"}, {"title": "CPR", "start": "2023"}),
        (
            "awards",
            {"awarder": "Guild", "date": "2020"},
            {"organization": "Guild", "start": "2020"},
        ),
        ("publications", {"releaseDate": "2020-02"}, {"start": "2020-02"}),
        ("education", {"area": "Law", "gpa": 3.5}, {"subject": "Law", "detail": "GPA 3.5"}),
        ("education", {"score": "3.81/4.0"}, {"detail": "GPA 3.81/4.0"}),
        ("education", {"score": "2.1"}, {"detail": "2.1"}),
        ("education", {"score": "First class"}, {"detail": "First class"}),
        ("languages", {"language": "Igbo", "level": "C1"}, {"title": "Igbo", "detail": "C1"}),
        ("projects", {"roles": ["Lead", "Author"]}, {"subject": "Lead, Author"}),
        ("references", {"name": "Bo", "reference": "Kind"}, {"title": "Bo", "summary": "Kind"}),
        ("work", {"position": "Cook \ud83d"}, {"title": "Cook"}),
    ],
)
def test_entries(section, given, expected):
    assert filled(entry(section, **given)) == expected


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("2016-07-01T00:00:00.000+14:00", "2016-07-01"),
        ("March 5th, 2020", "2020-03-05"),
        ("5-Mar-2020", "2020-03-05"),
        ("Mar-2020", "2020-03"),
        ("05.03.2020", "2020-03-05"),
        ("20200305", "2020-03-05"),
        ("3/25/2020 12:00 AM", "2020-03-25"),
        ("01/02/2024", "01/02/2024"),
        ("31/02/2024", "31/02/2024"),
        ("Summer 2017", "Summer 2017"),
    ],
)
def test_date_spellings(typed, stored):
    assert entry(startDate=typed).start == stored


@pytest.mark.parametrize(
    ("end", "start"), [("25/03/2024", "2024-02-01"), ("03/25/2024", "2024-01-02")]
)
def test_another_date_in_the_file_settles_the_order_of_day_and_month(end, start):
    assert entry(startDate="01/02/2024", endDate=end).start == start


@pytest.mark.parametrize(
    "description",
    [
        '<p>Ran <strong>R&amp;D </strong>at\n<a href="https://a.io">Acme</a></p>'
        "<ul>\n<li>\n<p>Hired <em>six</em></p></li><li>Kept &lt;1% churn</ul>",
        "Ran **R&D** at [Acme](https://a.io)\r\n\r\n- Hired\r\n  six\r\n* Kept <1% churn",
    ],
)
def test_html_and_markdown(description):
    job = entry(summary=description)
    assert job.summary == "Ran **R&D** at [Acme](https://a.io)"
    assert bullets(job) == ["Hired six", "Kept <1% churn"]


@pytest.mark.parametrize(
    "typed",
    ["<1% 1A* C# $5M __init__ <b> -- \\", "List<T> a.io?a=1&copy=2", "-5% cost", "<p> and <li>"],
)
def test_what_only_looks_like_markup_stays(typed):
    job = entry(summary=typed, highlights=[typed])
    assert [job.summary, *bullets(job)] == [typed, typed]


def test_unknown_keys_stay_visible():
    document = read(
        basics={"name": "Asha", "dateOfBirth": "1990"},
        work=[{"name": "Acme", "company": "Acme Ltd", "teamSize": 6, "remote": True, "id": "x"}],
        skills=["Go", "SQL"],
        speakingEngagements=[{"title": "On tea", "venue": {"city": "Pune"}}, "Many more"],
        motto="Onward",
    )
    work, skills, talks, rest = document.sections
    assert work.entries[0].summary == "Company: Acme Ltd\nTeam size: 6\nRemote"
    assert skills.entries[0].keywords == ["Go", "SQL"]
    assert talks.title == "Speaking engagements"
    assert filled(talks.entries[0]) == {"title": "On tea", "summary": "Venue: City: Pune"}
    assert bullets(talks.entries[1]) == ["Many more"]
    assert bullets(rest.entries[0]) == ["Date of birth: 1990", "Motto: Onward"]


def test_a_repeated_key_and_a_trailing_zero_survive():
    data = b'{"education": [{"score": 3.80}], "education": [{"score": 4}]}'
    assert [e.detail for e in read_resume(data).document.sections[0].entries] == ["GPA 3.80", "4"]


@pytest.mark.parametrize("meta", [{"language": "de"}, {"rezzy": {"kind": "resume"}}])
def test_a_score_stays_bare_in_another_language_and_in_rezzys_own_export(meta):
    data = json.dumps({"education": [{"score": "1.3"}], "meta": meta}).encode()
    assert read_resume(data).document.sections[0].entries[0].detail == "1.3"


def test_overlong_text_is_moved_or_split_and_never_cut():
    numbers = iter(range(100_000))

    def words(count):
        return " ".join(f"w{next(numbers)}w" for _ in range(count))

    document = read(
        basics={
            "label": words(300),
            "summary": words(4_000),
            "profiles": [{"url": words(1)} for _ in range(25)],
        },
        work=[
            {
                "name": words(300),
                "startDate": words(30),
                "summary": words(4_000),
                "highlights": [words(900), *(words(1) for _ in range(600))],
                "keywords": [words(300), *(words(1) for _ in range(400))],
            }
        ],
    )
    kept = document.model_dump_json().replace('"', " ").replace("\\n", " ").split()
    assert {f"w{number}w" for number in range(next(numbers))} <= set(kept)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_encodings_and_line_ends(encoding):
    data = '{\r\n"basics": {"name": "Łukasz 王", "summary": "a\r\nb"}}'.encode(encoding)
    assert filled(read_resume(data).document.profile) == {"name": "Łukasz 王", "summary": "a\nb"}
