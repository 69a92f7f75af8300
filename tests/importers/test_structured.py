import json

import pytest

from resumes.importers import read_resume
from tests.importers.files import entries, jobs, zipped

POINTS = "<p>Ran <strong>pricing</strong>.</p><ul><li><p>Saved $5M</p></li><li>Hired six</li></ul>"


def test_reactive_resume_4():
    job = {
        "company": "Quillo",
        "position": "Analyst",
        "date": "May 2019 to Present",
        "summary": POINTS,
    }
    sections = {
        "summary": {"content": "<p>Counts things.</p>", "visible": True},
        "profiles": {
            "items": [
                {"network": "GitHub", "username": "ann", "url": {"href": "https://github.com/ann"}}
            ]
        },
        "skills": {
            "name": "Skills",
            "items": [
                {"name": "Data", "description": "Expert", "keywords": ["SQL"], "visible": False}
            ],
        },
        "experience": {"name": "Jobs", "items": [job | {"url": None, "team": "Six"}]},
        "custom": {
            "x1": {
                "name": "Talks",
                "items": [{"name": "On ledgers", "description": "Keynote", "summary": ""}],
            }
        },
    }
    layout = [[["custom.x1", "experience"], ["skills"]]]
    data = {
        "basics": {"name": "Ann Fictional", "phone": None},
        "sections": sections,
        "metadata": {"layout": layout},
    }
    found = read_resume(json.dumps(data).encode())
    profile, [skill], [talk] = (
        found.document.profile,
        entries(found, "skills"),
        entries(found, "custom"),
    )
    assert (profile.summary, [link.url for link in profile.links]) == (
        "Counts things.",
        ["https://github.com/ann"],
    )
    assert [section.title for section in found.document.sections] == ["Talks", "Jobs", ""]
    assert jobs(found) == [("Analyst", "Quillo", "2019-05", "present", 2)]
    assert entries(found, "experience")[0].summary == "Ran **pricing**.\nTeam: Six"
    assert (skill.detail, skill.hidden, talk.subject) == ("Expert", True, "Keynote")


def test_reactive_resume_5():
    roles = [
        {"position": "Manager", "period": "2021 - 2023", "description": POINTS},
        {"position": "Analyst", "period": "2019 - 2021"},
    ]
    data = {
        "basics": {"name": "Ann Fictional", "customFields": [{"text": "EU citizen", "link": ""}]},
        "summary": {"content": "<p>Counts things.</p>", "hidden": True},
        "sections": {"languages": {"items": [{"language": "Polish", "level": 4}]}},
        "customSections": [
            {"type": "experience", "items": [{"company": "Quillo", "position": "", "roles": roles}]}
        ],
        "metadata": {"notes": "Ask for more"},
    }
    found = read_resume(json.dumps(data).encode())
    notes, extra = found.document.sections[-2:]
    assert jobs(found) == [
        ("Manager", "Quillo", "2021", "2023", 2),
        ("Analyst", "Quillo", "2019", "2021", 0),
    ]
    assert found.document.profile.hidden_fields == ["summary"]
    assert entries(found, "languages")[0].detail == "4/5"
    assert (notes.hidden, notes.entries[0].summary) == (True, "Ask for more")
    assert extra.entries[0].bullets[0].text == "EU citizen"


RENDERCV = """\
cv:
  name: Ann Fictional
  location: NO
  phone: tel:+47-555-01-234
  social_networks: [{network: GitHub, username: ann}]
  sections:
    summary: [Counts *many* things.]
    where_i_worked:
      - {company: Quillo, position: Analyst, start_date: 2019-05, end_date:,
         highlights: [Saved **$5M**]}
    publications:
      - {title: On ledgers, authors: ["***Ann***", Bo], doi: 10.1/x, date: 2023-07}
    skills:
      - {label: Data, details: "SQL, R"}
locale: {language: norwegian bokmål}
"""


@pytest.mark.parametrize(
    "data", [RENDERCV.encode(), RENDERCV.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_rendercv(data):
    found = read_resume(data)
    profile, [paper] = found.document.profile, entries(found, "publications")
    assert (profile.location, profile.phone, profile.summary) == (
        "NO",
        "+47-555-01-234",
        "Counts many things.",
    )
    assert (found.document.language, profile.links[0].url) == ("nb", "github.com/ann")
    assert jobs(found) == [("Analyst", "Quillo", "2019-05", "present", 1)]
    assert (paper.detail, paper.start, paper.end, paper.url) == (
        "Ann, Bo",
        "2023-07",
        "",
        "doi.org/10.1/x",
    )
    assert entries(found, "skills")[0].keywords == ["SQL", "R"]


LINKEDIN = {
    "Profile.csv": "Last Name,First Name,Birth Date,Websites\n"
    "Fictional,Ann ,Mar 3,[PORTFOLIO:https://example.com]\n",
    "Positions.csv": "Company Name,Title,Description,Location,Started On,Finished On\n"
    "Quillo,Analyst,Ran pricing.  • Saved $5M • Hired six,,May 2016,\n"
    "Kettering,Clerk,,,2015,2016\n",
    "Email Addresses.csv": "Email Address,Confirmed,Primary\n"
    "old@example.com,Yes,No\nann@example.com,Yes,Yes\n",
    "Skills.csv": "Name\nSQL\nAudit\n",
    "messages.csv": "FROM,CONTENT\nBo,private\n",
}


@pytest.mark.parametrize(
    "parts",
    [
        LINKEDIN,
        {
            f"Export/{name.upper()}": "\ufeff" + text.replace("\n", "\r\n")
            for name, text in LINKEDIN.items()
        },
    ],
)
def test_linkedin(parts):
    found = read_resume(zipped(parts))
    profile = found.document.profile
    assert (profile.name, profile.email, profile.links[0].url) == (
        "Ann Fictional",
        "ann@example.com",
        "https://example.com",
    )
    assert jobs(found) == [
        ("Analyst", "Quillo", "2016-05", "present", 2),
        ("Clerk", "Kettering", "2015", "2016", 0),
    ]
    assert entries(found, "skills")[0].keywords == ["SQL", "Audit"]
    assert found.unplaced == ["old@example.com", "Birth date: Mar 3"]
    assert "private" not in found.document.model_dump_json()
