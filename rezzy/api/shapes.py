"""How resumes, postings and what is found in them look from outside."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from jobs.matching import Status
from jobs.models import Posting, Progress
from resumes.checks import Finding
from resumes.document import Document
from resumes.models import Actor, Resume, Revision


class ResumeSummary(BaseModel):
    id: str
    title: str
    revision: int
    url: str = Field(description="The path of its workspace, where the owner sees the cards.")
    team: str | None = Field(description="The team that it belongs to; null if it is personal.")
    target: str | None = Field(description="The posting that it is aimed at.")
    archived: bool
    edited_at: datetime

    @classmethod
    def of(cls, resume: Resume, **more: Any) -> Self:
        return cls(
            id=resume.public_id,
            title=resume.title,
            revision=resume.revision,
            url=resume.get_absolute_url(),
            team=resume.membership.team.public_id if resume.membership else None,
            target=resume.target.public_id if resume.target else None,
            archived=resume.archived_at is not None,
            edited_at=resume.edited_at,
            **more,
        )


class WholeResume(ResumeSummary):
    document: Document


class ImportedResume(WholeResume):
    unplaced: list[str] = Field(
        description="Lines that fitted nowhere. The document has them as “Additional information”."
    )


class RevisionSummary(BaseModel):
    number: int
    actor: Actor
    summary: str
    name: str
    saved_at: datetime

    @classmethod
    def of(cls, revision: Revision, **more: Any) -> Self:
        return cls(
            **{name: getattr(revision, name) for name in RevisionSummary.model_fields}, **more
        )


class WholeRevision(RevisionSummary):
    document: Document


class PostingSummary(BaseModel):
    id: str
    title: str
    company: str
    place: str
    url: str
    status: Progress
    created_at: datetime

    @classmethod
    def of(cls, posting: Posting) -> Self:
        copied = {name: getattr(posting, name) for name in cls.model_fields}
        return cls(**copied | {"id": posting.public_id})


class WholePosting(PostingSummary):
    text: str
    notes: str
    fetching: bool = Field(description="True while the page at `url` is being fetched.")
    fetch_error: str


class Term(BaseModel):
    term: str
    kind: str
    required: bool
    status: Status
    alternatives: list[str] = Field(description="What the posting accepts in its place.")
    line: str = Field("", description="The line of the resume that proves it.")
    target: str = Field("", description="Where that line is, as `<id>.<field>`.")


class Coverage(BaseModel):
    posting: str
    score: int = Field(description="The share of the posting's points that is earned, of 100.")
    earned: float
    possible: int
    matched: list[Term]
    missing: list[Term]


class Fix(BaseModel):
    name: str
    input: dict[str, Any]


class CheckFinding(BaseModel):
    code: str
    severity: Literal["problem", "advice"]
    message: str
    target: str = Field(description="`<id>.<field>`, or empty if it has no place on the page.")
    fix: Fix | None = Field(description="A tool call that mends it, ready to propose.")
    request: str = Field(description="What to ask of a writer, where mending takes judgement.")

    @classmethod
    def of(cls, finding: Finding) -> Self:
        fix = finding.fix and Fix(name=finding.fix.tool_name(), input=finding.fix.given())
        return cls(**finding._asdict() | {"fix": fix})
