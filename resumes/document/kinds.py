"""What an entry's fields mean in each kind of section."""

from typing import NamedTuple

from resumes.document.content import SectionKind

# The ids of a new letter's entries, in order.
LETTER_PARTS = ("date", "greeting", "opening", "middle", "ending", "signature")


class Kind(NamedTuple):
    noun: str
    labels: dict[str, str]  # The fields that this kind usually has, in the order of its form.


# A thing that happened once keeps its date in `start` and prints it alone.
_PERIOD = {"start": "Start", "end": "End"}
_BODY = {"url": "Link", "summary": "Description"}

KINDS: dict[SectionKind, Kind] = {
    "experience": Kind(
        "position",
        {"title": "Job title", "organization": "Employer", **_PERIOD, "location": "Location"}
        | _BODY,
    ),
    "education": Kind(
        "education",
        {"title": "Degree", "subject": "Field of study", "organization": "School", **_PERIOD}
        | {"location": "Location", "detail": "Grade or honours", **_BODY, "keywords": "Courses"},
    ),
    "skills": Kind(
        "skill category", {"title": "Category", "keywords": "Skills", "detail": "Level"}
    ),
    "projects": Kind(
        "project",
        {"title": "Project", "subject": "Your role", "organization": "Organization", **_PERIOD}
        | {**_BODY, "keywords": "Tools"},
    ),
    "certifications": Kind(
        "certification",
        {"title": "Certification", "organization": "Issuer", "start": "Issued", "end": "Expires"}
        | {"detail": "Credential ID", **_BODY},
    ),
    "volunteering": Kind(
        "volunteer role",
        {"title": "Role", "organization": "Organization", **_PERIOD, "location": "Location"}
        | _BODY,
    ),
    "awards": Kind(
        "award", {"title": "Award", "organization": "Awarded by", "start": "Date", **_BODY}
    ),
    "publications": Kind(
        "publication",
        {"title": "Title", "detail": "Authors", "organization": "Publisher", "start": "Date"}
        | _BODY,
    ),
    "languages": Kind("language", {"title": "Language", "detail": "Level"}),
    "interests": Kind("interest", {"title": "Interest", "keywords": "Details"}),
    "references": Kind(
        "reference",
        {"title": "Name", "subject": "Their role", "organization": "Organization"}
        | {"detail": "Contact", "summary": "What they say"},
    ),
    "custom": Kind(
        "entry",
        {"title": "Title", "subject": "Subtitle", "organization": "Organization", **_PERIOD}
        | {"location": "Location", "detail": "Detail", **_BODY, "keywords": "Keywords"},
    ),
}


def field_label(kind: SectionKind, field: str) -> str:
    """Any entry may hold any field, as after an import, so every field has a label."""
    return KINDS[kind].labels.get(field) or KINDS["custom"].labels.get(field) or field.capitalize()
