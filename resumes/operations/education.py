"""Tools for education."""

from pydantic import Field

from resumes.document.values import Line, Model
from resumes.operations.entries import AddEntry, RemoveEntry, UpdateEntry
from resumes.operations.fields import Address, Description, EndDate, Location, StartDate


class EducationFields(Model):
    title: Line = Field("", description='The degree or qualification, such as "BSc".')
    subject: Line = Field("", description='The field of study, such as "Biology".')
    organization: Line = Field("", description="The school.")
    location: Location = ""
    start: StartDate = ""
    end: EndDate = ""
    detail: Line = Field("", description='Grade or honours as printed, such as "GPA 3.8".')
    url: Address = ""
    summary: Description = ""
    keywords: list[Line] = Field([], description="Courses. Replaces the whole list.")


class AddEducation(AddEntry, EducationFields):
    """Add a degree, diploma or course of study, in date order. If only the graduation date is
    known, give just `end`."""

    verb = "Add education"
    section_kind = "education"


class UpdateEducation(UpdateEntry, EducationFields):
    """Change an education entry, or hide it. Give only the fields that change; "" clears one."""

    verb = "Update education"
    section_kind = "education"


class RemoveEducation(RemoveEntry):
    """Delete an education entry and its bullets."""

    verb = "Remove education"
    section_kind = "education"
