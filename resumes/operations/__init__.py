"""The 29 operations. Every change to a document, by anyone, is one of these."""

from pydantic import ValidationError

from resumes.document.errors import Refused, refusal_for
from resumes.operations.base import Operation
from resumes.operations.bullets import AddBullet, RemoveBullet, UpdateBullet
from resumes.operations.certifications import (
    AddCertification,
    RemoveCertification,
    UpdateCertification,
)
from resumes.operations.education import AddEducation, RemoveEducation, UpdateEducation
from resumes.operations.entries import RemoveEntry, SetEntry
from resumes.operations.experience import AddPosition, RemovePosition, UpdatePosition
from resumes.operations.layout import (
    SetBackground,
    SetColors,
    SetMargins,
    SetSpacing,
    SetStructure,
    SetTypography,
)
from resumes.operations.profile import UpdateProfile
from resumes.operations.projects import AddProject, RemoveProject, UpdateProject
from resumes.operations.sections import MoveItem, UpdateSection
from resumes.operations.skills import AddSkills, RemoveSkills, RenameSkillCategory

__all__ = ["OPERATIONS", "Operation", "parse_operation"]

_GROUPS: list[list[type[Operation]]] = [
    [AddSkills, RemoveSkills, RenameSkillCategory],
    [AddPosition, UpdatePosition, RemovePosition, AddBullet, UpdateBullet, RemoveBullet],
    [AddEducation, UpdateEducation, RemoveEducation],
    [AddCertification, UpdateCertification, RemoveCertification],
    [AddProject, UpdateProject, RemoveProject],
    [UpdateProfile, UpdateSection, SetEntry, RemoveEntry, MoveItem],
    [SetTypography, SetColors, SetBackground, SetSpacing, SetMargins, SetStructure],
]
OPERATIONS = {operation.tool_name(): operation for group in _GROUPS for operation in group}


def parse_operation(name: str, given: object) -> Operation:
    if name not in OPERATIONS:
        raise Refused(f"There is no tool called “{name}”.", list(OPERATIONS))
    try:
        return OPERATIONS[name].model_validate(given)
    except ValidationError as error:
        refusal = refusal_for(error)
        if any(problem["type"] == "extra_forbidden" for problem in error.errors()):
            refusal.choices = list(OPERATIONS[name].model_json_schema()["properties"])
        raise refusal from None
