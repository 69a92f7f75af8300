"""Tools for projects."""

from pydantic import Field

from resumes.document.values import Line, Model
from resumes.operations.entries import AddEntry, RemoveEntry, UpdateEntry
from resumes.operations.fields import Address, Description, EndDate, StartDate


class ProjectFields(Model):
    title: Line = Field("", description="The project's name.")
    subject: Line = Field("", description='The owner\'s role in it, such as "Maintainer".')
    organization: Line = Field("", description="Whom it was for or with.")
    start: StartDate = ""
    end: EndDate = ""
    url: Address = ""
    summary: Description = ""
    keywords: list[Line] = Field([], description="Tools used. Replaces the whole list.")


class AddProject(AddEntry, ProjectFields):
    """Add a personal, academic or open-source project, with its bullets."""

    verb = "Add project"
    section_kind = "projects"


class UpdateProject(UpdateEntry, ProjectFields):
    """Change a project, or hide it. Give only the fields that change; "" clears one. Its bullets
    have their own tools."""

    verb = "Update project"
    section_kind = "projects"


class RemoveProject(RemoveEntry):
    """Delete a project and its bullets."""

    verb = "Remove project"
    section_kind = "projects"
