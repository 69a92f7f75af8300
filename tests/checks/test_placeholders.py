"""Leftover template text, and the honest text that looks like it."""

import pytest

from resumes.checks import run_checks
from resumes.document import Document
from resumes.examples import example


def found_in(document):
    return [finding for finding in run_checks(document) if finding.code == "placeholder"]


def resume_with(field, text):
    profile, entry = {}, {"id": "job", "title": "Analyst"}
    if field == "text":
        entry["bullets"] = [{"id": "line", "text": text}]
    elif field in ("name", "headline", "email", "phone"):
        profile[field] = text
    else:
        entry[field] = [text] if field == "keywords" else text
    return Document(profile=profile, sections=[{"kind": "experience", "entries": [entry]}])


@pytest.mark.parametrize(
    ("field", "text", "quote"),
    [
        ("name", "YOUR NAME HERE", None),
        ("name", "First Last", None),
        ("headline", "Job Title", None),
        ("email", "your.name@example.com", None),
        ("phone", "(XXX) XXX-XXXX", None),
        ("start", "20XX", None),
        ("start", "Month 20XX", None),
        ("end", "MM/YYYY", None),
        ("end", "Month Year", None),
        ("organization", "Company Name", None),
        ("organization", "Name of University, Leeds", "Name of University"),
        ("location", "City, State", None),
        ("url", "linkedin.com/in/your-name", "your-name"),
        ("keywords", "Skill 1", None),
        ("summary", "Lorem ipsum dolor sit amet", "Lorem ipsum dolor"),
        ("summary", "Describe your responsibilities briefly.", "Describe your responsibilities"),
        ("summary", "I hope to work at Company Name soon", "Company Name"),
        ("text", "Lorem ipsum", None),
        ("text", "Trained **[number]** nurses", "[number]"),
        ("text", "Led [insert team size] people", "[insert team size]"),
        ("text", "Sold to <Client Name>", "<Client Name>"),
        ("text", "Sold to {{Company}}", "{{Company}}"),
        ("text", "Cut costs by XX%", "XX%"),
        ("text", "Saved $X,XXX a year", "$X,XXX"),
        ("text", "Promoted in 20XX", "20XX"),
    ],
)
def test_a_placeholder_is_quoted_where_it_stands(field, text, quote):
    [finding] = found_in(resume_with(field, text))
    assert finding.message.endswith(f": “{quote or text}”.")
    assert finding.target.endswith(f".{field}")
    assert (finding.severity, finding.fix, finding.request) == ("problem", None, "")


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("title", "Engineer [Remote]"),
        ("title", "Project 2025"),
        ("title", "Full name"),
        ("organization", "Engine Company 1"),
        ("organization", "Your University Magazine"),
        ("location", "Kansas City, St. Louis"),
        ("location", "Mexico City, State of Mexico"),
        ("start", "Summer 2017"),
        ("start", "Gap year"),
        ("detail", "BSc [First]"),
        ("keywords", "Job description"),
        ("text", "Published in Nature [1] [PDF] [in press]"),
        ("text", "Read about the [company](example.com)"),
        ("text", "Wrote a Lorem ipsum generator"),
        ("text", "Tuned drivers for RTX 20XX and STM32F20XX"),
        ("text", "Moved dates from MM/YYYY to YYYY-MM-DD"),
        ("text", "Cleaned the Company Name field of 40,000 records"),
        ("text", "Typed List<Number>, rows[name], <title> and /users/{name}"),
        ("text", "Grew sales 10X on X and Instagram"),
    ],
)
def test_honest_text_is_left_alone(field, text):
    assert found_in(resume_with(field, text)) == []


@pytest.mark.parametrize("name", ["engineer", "graduate", "nurse"])
def test_the_examples_have_none(name):
    assert found_in(example(name)) == []


def test_an_entry_gets_one_finding_while_it_prints_and_so_does_a_letter():
    document = resume_with("text", "Served [number] clients")
    [job] = document.entries()
    job.organization = "Company Name"
    [finding] = found_in(document)
    assert finding.target == "job.organization"
    assert finding.message.endswith(": “Company Name” and “[number]”.")
    document.kind = "letter"
    assert found_in(document) == [finding]
    job.hidden = True
    assert found_in(document) == []
