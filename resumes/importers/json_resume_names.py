"""What JSON Resume calls each section and field, for reading it and for writing it."""

from typing import NamedTuple

from resumes.document import SectionKind

# A value that the schema forbids is kept beside its key: `"startDateText": "Summer 2017"`.
AS_TYPED = "Text"
# The kinds in which a start with no end means "to this day".
ONGOING: tuple[SectionKind, ...] = ("experience", "volunteering", "education", "projects")

_USUAL = {
    "title": "name",
    "subject": "subtitle",
    "organization": "organization",
    "location": "location",
    "start": "startDate",
    "end": "endDate",
    "detail": "detail",
    "url": "url",
    "summary": "summary",
    "keywords": "keywords",
    "bullets": "highlights",
}


class Names(NamedTuple):
    section: str
    fields: dict[str, str]  # From an entry's field to its key. The schema allows extra keys.


def _names(section: str, **fields: str) -> Names:
    return Names(section, _USUAL | fields)


NAMES: dict[SectionKind, Names] = {
    "experience": _names("work", title="position", organization="name", detail="description"),
    "education": _names(
        "education",
        title="studyType",
        subject="area",
        organization="institution",
        detail="score",
        keywords="courses",
    ),
    "projects": _names("projects", subject="roles", organization="entity", summary="description"),
    "skills": _names("skills", detail="level"),
    "certifications": _names("certificates", organization="issuer", start="date"),
    "awards": _names("awards", title="title", organization="awarder", start="date"),
    "publications": _names(
        "publications", organization="publisher", start="releaseDate", detail="authors"
    ),
    "volunteering": _names("volunteer", title="position"),
    "languages": _names("languages", title="language", detail="fluency"),
    "interests": _names("interests"),
    "references": _names("references", summary="reference"),
}
# The schema offers projects for talks, patents and the like, told apart by their `type`.
NAMES["custom"] = NAMES["projects"]
