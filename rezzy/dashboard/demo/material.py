"""What the fictional team is made of. Every person and employer here is invented."""

from typing import Any, NamedTuple

from resumes.document import Document
from resumes.examples import example
from resumes.operations import parse_operation

TEAM = "Larkfield Careers (fictional)"
GIVEN_NAMES = [
    *("Ada", "Amara", "Ben", "Carmen", "Chidi", "Dara", "Elif", "Emil", "Farah", "Gus", "Hana"),
    *("Idris", "Imani", "Jonas", "Kai", "Leila", "Luis", "Mei", "Nadia", "Noor", "Omar", "Priya"),
    *("Quinn", "Rosa", "Sami", "Tomas", "Uma", "Vera", "Wen", "Yara", "Zoe"),
]
FAMILY_NAMES = ["Demo", "Example", "Fable", "Madeup", "Mockford", "Sample", "Specimen", "Testwell"]


class Field(NamedTuple):
    name: str
    example: str
    job: str
    skills: tuple[str, ...]  # Postings ask for the first more often than the last.


FIELDS = [
    Field(
        "Software",
        "engineer",
        "Backend Engineer",
        ("Python", "TypeScript", "Docker", "GraphQL", "Java", "Azure", "Rust", "Ansible"),
    ),
    Field(
        "Marketing",
        "graduate",
        "Marketing Associate",
        ("SEO", "HubSpot", "Tableau", "copywriting", "Google Ads", "Power BI", "Marketo"),
    ),
    Field(
        "Nursing",
        "nurse",
        "Staff Nurse",
        ("BLS", "PALS", "wound care", "telemetry", "triage", "phlebotomy", "case management"),
    ),
]


class Tool(NamedTuple):
    name: str
    input: dict[str, Any]
    weight: int
    accepted: float


TOOLS = [
    Tool("update_bullet", {"id": "first", "text": "Led the weekly planning meeting"}, 38, 0.82),
    Tool("add_skills", {"category": "Tools", "skills": ["Excel"]}, 14, 0.66),
    Tool("update_profile", {"headline": "Fictional candidate"}, 12, 0.76),
    Tool("add_bullet", {"entry_id": "job", "text": "Trained two colleagues"}, 10, 0.71),
    Tool("remove_bullet", {"id": "last"}, 6, 0.55),
    Tool("update_position", {"id": "job", "location": "Remote"}, 5, 0.9),
    Tool("set_structure", {"theme": "classic"}, 4, 0.62),
    Tool("update_section", {"id": "work", "title": "Experience"}, 3, 0.8),
    Tool("add_project", {"title": "Community website"}, 2, 0.84),
    Tool("add_certification", {"title": "First aid"}, 2, 0.93),
    Tool("remove_skills", {"skills": ["Excel"]}, 2, 0.5),
    Tool("update_education", {"id": "degree", "location": "Online"}, 1, 0.9),
]


def posting_text(field: Field, skills: list[str]) -> str:
    asks = "".join(f"- Experience with {skill}\n" for skill in skills)
    return f"{field.job} (a fictional posting)\n\nRequirements\n{asks}"


def drafts(field: Field) -> list[Document]:
    """The field's example resume, and versions of it with the faults that real drafts have."""
    sound = example(field.example)
    job = next(s for s in sound.sections if s.kind == "experience").entries[0]
    first, second = job.bullets[:2]
    weak = "update_bullet", {"id": first.id, "text": "Responsible for the team's weekly reports"}
    long = "update_bullet", {"id": second.id, "text": ", and later ".join([second.text] * 4)}
    unreachable = "update_profile", {"phone": "", "email": ""}
    backwards = "update_position", {"id": job.id, "start": "2024-06", "end": "2023-02"}
    faults = [[], [], [weak], [weak], [weak, long], [long], [weak, unreachable], [backwards]]
    documents = []
    for changes in faults:
        document = sound
        for name, given in changes:
            document = parse_operation(name, given).apply(document, "demo")
        documents.append(document)
    return documents
