"""Matching lines and resumes against a posting. Every person and employer here is fictional."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jobs.matching import Line, Tally, match
from resumes.document.content import Bullet, Document, Entry, Profile, Section
from resumes.matching import match_resume

POSTING = """Requirements:
- Python and Kubernetes
- Terraform
- AWS or Azure
Nice to have:
- Kafka
"""


def status(term, text, listed=False):
    (row,) = match(f"Requirements:\n- Experience with {term}", [Line(text, listed)]).rows
    return row.status


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("Rust", "Rolled out Zero Trust"),
        ("Java", "Wrote JavaScript"),
        ("Go", "Planned the go to market"),
        ("R", "Led R&D"),
        ("PostgreSQL", "Wrote SQL"),
        ("a master's degree", "Bachelor of Arts"),
        ("accounting", "Accounted for a third of orders"),
        ("project management", "Managed payroll; projects came later"),
        ("automated systems", "Automated the weekly report"),
        ("Quillstream", "Used Quillstreamer"),
        ("budgeting", "Finished the move under budget"),
        ("operating systems", "Enjoyed operating platforms"),
        ("power systems", "Used power tools"),
        ("public relations", "Reviewed every PR"),
        ("corporate social responsibility", "CSR in a call center"),
        ("a Chartered Accountant", "Filed ACA reports"),
        ("conversion rate optimization", "Reported to the CRO"),
        ("Certified Management Accountant (CMA)", "Certified Medical Assistant (CMA)"),
        ("ACA", "Filed Affordable Care Act (ACA) reports"),
    ],
)
def test_no_match(term, text):
    assert status(term, text) == "missing"


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("Postgres", "Tuned PostgreSQL"),
        ("k8s", "Ran Kubernetes"),
        ("RN", "Registered Nurse"),
        ("SQL", "Tuned PostgreSQL"),
        ("AWS", "Moved jobs to AWS Lambda"),
        ("a bachelor's degree", "MBA"),
        ("welding", "Welded pressure vessels"),
        ("project management", "Managed three hospital projects"),
        ("data analysis", "Analysed survey data"),
        ("Quillstream", "Replaced quillstream"),
        ("budgeting", "Built the annual budget"),
        ("forecasting", "Owned the quarterly forecast"),
        ("payment systems", "Ran the payments platform"),
        ("PCI DSS audits", "Kept checkout within PCI DSS"),
        ("vertical mills", "Set up a vertical mill"),
        ("PR", "Led PR for two launches"),
        ("PR", "Led public relations for two launches"),
        ("public relations (PR)", "Led PR for two launches"),
        ("public relations", "Led the company's public relations (PR)"),
        ("Certified Medical Assistant (CMA)", "Certified Medical Assistant"),
    ],
)
def test_match(term, text):
    assert status(term, text) == "matched"


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("payment systems", "Eight years on payment and logistics systems"),
        ("payment systems", "Built the payment & logistics platform for two banks"),
        ("payment systems", "Owned payment, billing, and logistics systems."),
        ("payment systems", "Payment and Logistics Systems"),
        ("civil engineering", "Taught civil and structural engineering"),
        ("unit testing", "Brought in unit and integration testing"),
        ("risk management", "Responsible for risk and vendor management"),
        ("supply chain management", "Studied supply chain and project management"),
    ],
)
def test_words_that_share_a_noun_each_prove_their_own_term(term, text):
    assert status(term, text) == "matched"


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("payment systems", "Took payment and updated systems"),
        ("payment systems", "Take payment and troubleshoot systems"),
        ("payment systems", "Taking payment and testing systems"),
        ("payment systems", "Chased payments and logistics systems"),
        ("payment systems", "Sped up payment, and logistics systems too"),
        ("payment systems", "Sped up payment and the systems behind it"),
        ("payment systems", "Payment, Excel and accounting systems"),
        ("risk management", "Cut risk and project management costs"),
        ("product marketing", "Launched the product and email marketing"),
        ("construction management", "Construction and project management"),
        ("data integration", "Handled noisy data and multi-modal integration"),
        ("Go", "Ran Pokemon Go and musical programs"),
    ],
)
def test_a_word_that_may_stand_alone_borrows_no_noun(term, text):
    assert status(term, text) == "missing"


def test_a_listed_tool_is_half_shown_but_a_listed_licence_is_held():
    assert status("Docker", "Docker", listed=True) == "listed"
    assert status("BLS", "BLS", listed=True) == "matched"


def test_the_score_and_its_arithmetic():
    lines = [
        Line("Python", True, "a"),
        Line("k8s", True, "b"),
        Line("Ran Python on AWS", False, "c"),
    ]
    found = match(POSTING, lines)
    assert [(row.label, row.status, row.best.target) for row in found.rows] == [
        ("Python", "matched", "c"),
        ("Kubernetes", "listed", "b"),
        ("Terraform", "missing", ""),
        ("AWS or Azure", "matched", "c"),
        ("Kafka", "missing", ""),
    ]
    assert found.tallies == [
        Tally(True, "matched", 2, 2, 4),
        Tally(True, "listed", 1, 1, 1),
        Tally(True, "missing", 1, 0, 0),
        Tally(False, "missing", 1, 0, 0),
    ]
    assert (found.earned, found.possible, found.score) == (5, 9, 55)


def test_a_line_that_names_the_term_is_the_better_proof():
    (row,) = match("Requirements: SQL", [Line("Tuned MySQL"), Line("Taught SQL")]).rows
    assert row.best.line == "Taught SQL"


def test_a_posting_that_asks_for_nothing():
    found = match("Come and say hello.", [Line("Python")])
    assert (found.rows, found.score) == ((), 0)


WORDS = ["Python", "k8s", "Terraform", "Azure", "Kafka", "and", "baked", "bread", ","]
LINES = st.builds(Line, st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join), st.booleans())


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(LINES, max_size=6), LINES)
def test_another_line_never_lowers_the_score_and_order_never_changes_it(lines, extra):
    found = match(POSTING, lines)
    assert 0 <= found.score <= match(POSTING, [extra, *lines]).score <= 100
    assert found.score == match(POSTING, reversed(lines)).score
    assert sum(tally.points for tally in found.tallies) == found.earned


@pytest.fixture
def resume():
    job = Entry(organization="Azure Bakery", bullets=[Bullet(text="Wrote **Python** tools")])
    return Document(
        profile=Profile(name="Kafka Okafor, RN", summary="Fond of Terraform."),
        sections=[
            Section(kind="experience", entries=[job]),
            Section(kind="skills", entries=[Entry(keywords=["Kubernetes"])]),
            Section(kind="references", entries=[Entry(title="Ann Lee", subject="AWS engineer")]),
        ],
    )


def proofs(resume, posting=POSTING):
    rows = match_resume(resume, posting).rows
    return {row.label: (row.best.line, row.best.target) for row in rows if row.best.line}


def test_a_resume_is_quoted_with_targets(resume):
    (job,), (skills,), _ = (section.entries for section in resume.sections)
    assert proofs(resume) == {
        "Python": ("Wrote Python tools", f"{job.bullets[0].id}.text"),
        "Kubernetes": ("Kubernetes", f"{skills.id}.keywords"),
        "Terraform": ("Fond of Terraform.", "profile.summary"),
    }
    assert proofs(resume, "Requirements: Registered Nurse") == {
        "Registered Nurse": ("RN", "profile.name")
    }


def test_what_is_hidden_proves_nothing(resume):
    resume.sections[0].entries[0].bullets[0].hidden = True
    resume.sections[1].hidden = True
    resume.profile.hidden_fields = ["summary"]
    assert proofs(resume) == {}
