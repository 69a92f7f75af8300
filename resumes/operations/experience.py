"""Tools for positions."""

from pydantic import Field

from resumes.document.values import Line, Model
from resumes.operations.entries import AddEntry, RemoveEntry, UpdateEntry
from resumes.operations.fields import Address, Description, EndDate, Location, StartDate


class PositionFields(Model):
    title: Line = Field("", description="The job title.")
    organization: Line = Field("", description="The employer.")
    location: Location = ""
    start: StartDate = ""
    end: EndDate = ""
    url: Address = ""
    summary: Description = ""


class AddPosition(AddEntry, PositionFields):
    """Add a job, with its bullets, to the experience section, in date order. A promotion is a
    new position with the same organization, and prints grouped with it; end the earlier one with
    update_position, in the month that the new one starts. To correct a job that is already
    there, use update_position."""

    verb = "Add position"
    section_kind = "experience"


class UpdatePosition(UpdateEntry, PositionFields):
    """Change a job's title, employer, location, dates or description, or hide it. Give only the
    fields that change; "" clears one. Its bullets have their own tools."""

    verb = "Update position"
    section_kind = "experience"


class RemovePosition(RemoveEntry):
    """Delete a job and its bullets. To leave it off the page but keep it, use update_position
    with `hidden`."""

    verb = "Remove position"
    section_kind = "experience"
