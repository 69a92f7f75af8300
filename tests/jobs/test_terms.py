"""Finding terms in any text, and in postings. Every employer here is fictional."""

import time
from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jobs.terms import Kind, implied, mentions, posting_terms, requirements
from jobs.terms.index import MARKS, entries
from jobs.terms.words import folded

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def keys(text):
    return [mention.key for mention in mentions(text)]


def asked(posting):
    """Each requirement as "A | B", with "?" after it if it is only preferred."""
    return [
        " | ".join(term.text for term in found.terms) + ("" if found.required else "?")
        for found in requirements(posting)
    ]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Rolled out Zero Trust", "rust"),
        ("Wrote JavaScript", "java"),
        ("Led the go to market plan", "go"),
        ("Go to market with partners", "go"),
        ("Owned Go-To-Market", "go"),
        ("Worked in R&D", "r"),
        ("R & D lead", "r"),
        ("Raised a Series C", "c"),
        ("Wrote Objective-C and C++", "c"),
        ("Intern, Spring 2020", "spring"),
        ("Excel at hard problems", "excel"),
        ("We react to feedback and excel", "react"),
        ("Springfield, MA", "master's degree"),
        ("Gave the rest of the team a hand", "rest"),
        ("Cut the machine. Learning came later", "machine learning"),
    ],
)
def test_a_lookalike_is_not_the_term(text, key):
    assert key in {entry.key for entry in entries()}
    assert key not in keys(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Go", ["go"]),
        ("go", ["go"]),
        ("Go, Rust, R, C and C++", ["go", "rust", "r", "c", "c++"]),
        ("Rewrote the gateway in Go", ["go"]),
        ("Analysed surveys using R.", ["r"]),
        ("Advanced Excel", ["excel"]),
        ("Hired as Senior React Developer", ["react"]),
        ("C# on .NET", ["c#", ".net"]),
        ("MS in Physics", ["master's degree", "physics"]),
    ],
)
def test_an_everyday_word_is_a_term_in_the_right_company(text, expected):
    assert keys(text) == expected


@pytest.mark.parametrize(
    "spellings",
    [
        ("Postgres", "PostgreSQL", "POSTGRESQL"),
        ("k8s", "Kubernetes"),
        ("RN", "RNs", "Registered Nurse", "registered nurses"),
        ("Node.js", "NodeJS", "node js"),
        ("CI/CD", "CI / CD", "ci-cd"),
        ("data visualisation", "Data Visualization"),
        ("financial modelling", "ﬁnancial modeling"),
        ("Bachelor’s degree", "bachelors degree", "B.Sc."),
        ("M&A", "mergers & acquisitions", "mergers\u00a0and acquisitions"),
    ],
)
def test_spellings_share_a_key(spellings):
    assert len(keys(spellings[0])) == 1
    assert [keys(spelling) for spelling in spellings] == [keys(spellings[0])] * len(spellings)


def test_kinds():
    found = mentions("Docker, CPA, MBA, welding, teamwork, Spanish")
    assert [m.kind for m in found] == ["tool", "credential", "degree", "skill", "soft", "language"]


def test_the_vocabulary_is_consistent():
    vocabulary = list(entries())
    assert {entry.kind for entry in vocabulary} == {*get_args(Kind), "none"}
    owners = Counter(*set(map(folded, e.spellings)) for e in vocabulary)
    assert [phrase for phrase, count in owners.items() if count > 1] == []
    known = {entry.key for entry in vocabulary}
    assert {*entry.broader for entry in vocabulary} - known == set()
    for entry in vocabulary:
        assert implied(entry.key) <= known
        for spelling in entry.spellings:
            expected = [] if entry.kind == "none" else [entry.key]
            assert keys(spelling.lstrip(MARKS)) == expected, spelling


ENGINEER = """# Senior Engineer

## About us
Northwind Freight uses machine learning to cut empty miles.

## What you'll do
- Keep our Terraform tidy
- Partner with customer success

## You may be a good fit if you have
- 5+ years building services in Go, Rust, or Java
- Run workloads on AWS or GCP with Kubernetes
- Experience with event-driven systems such as Kafka or Quillstream
- Excellent communication and teamwork
- No Scala experience needed

## Nice to have
- Experience with Tessellate and gRPC

## Benefits
- Spanish lessons and Slack-free Fridays
"""

NURSE = """Responsibilities:
* Performs triage.
* Documents care in Epic.

Education: BSN preferred.
Licensure: Current RN license required. BLS and ACLS required upon hire.
Experience: 1 year of acute care experience required, ICU preferred.

Benefits include tuition reimbursement and physical therapy discounts.
"""


def test_a_software_posting():
    assert asked(ENGINEER) == [
        "Go | Rust | Java",
        "AWS | GCP",
        "Kubernetes",
        "event-driven systems | Kafka | Quillstream",
        "Terraform",
        "Tessellate?",
        "gRPC?",
    ]


def test_a_nursing_posting():
    required = ["RN license", "BLS", "ACLS", "acute care", "triage", "Epic"]
    assert asked(NURSE) == [*required, "BSN?", "ICU?"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Bachelor's degree, MBA preferred", ["Bachelor's degree", "MBA?"]),
        ("Docker, Ansible or Terraform is a plus", ["Docker | Ansible | Terraform?"]),
        ("CPA (preferred)", ["CPA?"]),
        ("GAAP (NetSuite preferred)", ["GAAP", "NetSuite?"]),
        ("Python, ideally with Django", ["Python", "Django?"]),
        ("English is a must while German is an advantage", ["English", "German?"]),
        ("Tableau is helpful but not required", ["Tableau?"]),
        ("Python, SQL, and Tableau or Power BI", ["Python", "SQL", "Tableau | Power BI"]),
        ("Unix/Linux", ["Unix | Linux"]),
        ("Bilingual English/Spanish", ["English", "Spanish"]),
        ("A WMS (Manhattan or Blue Yonder)", ["WMS | Manhattan | Blue Yonder"]),
        ("CELTA from a school that we know or an MBA", ["CELTA | MBA"]),
        ("Knowledge of French cuisine and sous vide", ["sous vide"]),
        ("Valid QXR certification", ["QXR"]),
        ("Experience with Apache Camel", ["Apache Camel"]),
        ("Experience with modern tools in a fast-paced environment", []),
        ("Experience with the Django framework", ["Django"]),
        ("Experience in forest ecology", ["forest ecology"]),
        ("Experience in supply chain", ["supply chain"]),
        ("Background in finance economics or law", ["finance | economics | law"]),
        ("Experience with PCI DSS audits", ["PCI DSS audits"]),
        ("Knowledge of butchery and allergen handling", ["butchery", "allergen handling"]),
        ("Knowledge of SAP and of blade inspection", ["SAP", "blade inspection"]),
        ("Experience in the design of kiln linings", ["kiln linings"]),
        ("Knowledge of genetics seed dormancy", ["genetics", "seed dormancy"]),
        ("Knowledge of oenology", ["oenology"]),
        ("Experience with alloys such as Inconel or brass", ["Inconel | brass"]),
        ("Experience with clients such as Northwind", []),
        ("Experience in a hospital setting", []),
        ("C# programming experience", ["C#"]),
        ("Calendar tools: HubSpot, Calendly", ["HubSpot", "Calendly"]),
        ("Quillstream, gRPC or Rust", ["Quillstream | gRPC | Rust"]),
        ("Knowledge of:\n- Trauma scoring\n- Zoll monitors", ["Trauma scoring", "Zoll monitors"]),
        ("Knowledge of seed dormancy Good knowledge of SAP", ["seed dormancy", "SAP"]),
        ("Industry: Web Design / Engineering", ["Web Design / Engineering?"]),
        ("Speak Danish fluently", ["Danish"]),
        ("An MSc, and the wish to guide PhD students", ["MSc"]),
        ("Ready to travel during the PhD", []),
        ("Respect for DevOps engineers", []),
        ("Our department is known for immunology", []),
        ("Industry: Financial Services Pet Care", ["Financial Services?", "Pet Care?"]),
        ("Industry: Retail, Insurance", ["Retail?", "Insurance?"]),
        ("python dbt data-mesh", ["python", "dbt", "data-mesh"]),
    ],
)
def test_wording(line, expected):
    assert asked(f"Requirements\n\n{line}") == expected


def test_a_stated_preference_outranks_a_duty():
    assert asked("Duties:\n- Report in Tableau\nPreferred:\n- Tableau") == ["Tableau?"]


def test_a_broad_word_that_a_posting_keeps_using_is_its_subject_matter():
    wanted = "Requirements:\n- Experience in energy\n- Python\n"
    assert asked(wanted) == ["energy", "Python"]
    assert asked(wanted + "Benefits:\n" + "Free energy and Python lessons.\n" * 3) == ["Python"]


def test_a_choice_that_another_requirement_meets_is_not_counted_again():
    posting = "Requirements:\n- Degree in Accounting or Finance\n- Knowledge of accounting"
    assert asked(posting) == ["accounting"]
    assert [term.key for term in posting_terms(posting)] == ["accounting", "finance"]


def test_subject_matter_never_leaves_its_alternative_compulsory():
    chatter = "\nBenefits:\n" + "Free energy lessons.\n" * 3
    assert asked("Requirements:\n- Experience in energy or mining" + chatter) == []
    assert asked("Requirements:\n- Experience in energy or SAP" + chatter) == ["energy | SAP"]


@pytest.mark.parametrize(
    "text",
    [
        "Northwind is a leader in immunology.",
        "Much of the valley was once farmed, and its ecology is studied by visitors from all over.",
        "About us We resell Oracle.",
    ],
)
def test_text_about_the_employer_asks_for_nothing_even_after_the_qualifications(text):
    assert asked(f"Requirements:\n- Python\n{text}") == ["Python"]


@pytest.mark.parametrize(
    ("line", "spelling"),
    [
        ("A PhD in physics", "PhD in physics"),
        ("Civil or structural engineering", "Civil or structural engineering"),
        ("Java/Spring Boot", "Java/Spring Boot"),
        ("Linux-based servers", "Linux-based"),
    ],
)
def test_a_longer_wording_is_a_spelling_too(line, spelling):
    assert spelling in posting_terms(f"Requirements:\n- {line}")[-1].spellings


def test_a_term_keeps_all_its_spellings():
    (term,) = posting_terms("Requirements:\n- Postgres\n- Tuning PostgreSQL")
    assert (term.text, term.spellings) == ("Postgres", ("Postgres", "PostgreSQL"))


@pytest.mark.parametrize("line_end", ["\r\n", "  \n", "\n\n"])
def test_line_ends_change_nothing(line_end):
    assert asked(ENGINEER.replace("\n", line_end)) == asked(ENGINEER)


PIECES = [*ENGINEER.split(" "), *NURSE.split(" "), *"()/,;:.&-*\nİß王\u0301", "e.g.", "R&D", "or"]
TEXTS = st.one_of(
    st.text(max_size=80),
    st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join),
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
)


@seeded
@given(TEXTS)
def test_mentions_point_at_their_words_and_never_overlap(text):
    end = 0
    for mention in mentions(text):
        assert end <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        end = mention.end


@seeded
@given(TEXTS)
def test_terms_are_distinct_and_spelled_as_in_the_posting(text):
    terms = posting_terms(text)
    assert len({term.key for term in terms}) == len(terms)
    for term in terms:
        assert term.text in " ".join(text.replace("**", "").split())


@pytest.mark.parametrize("piece", ["Go, ", "a/", "("])
def test_the_longest_repetitive_posting_is_still_quick(piece):
    started = time.process_time()
    posting_terms("Requirements:\nExperience with Java " + piece * (30_000 // len(piece)))
    assert time.process_time() - started < 5
