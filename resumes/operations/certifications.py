"""Tools for certifications."""

from pydantic import Field

from resumes.document.dates import Date
from resumes.document.values import Line, Model
from resumes.operations.entries import AddEntry, RemoveEntry, UpdateEntry
from resumes.operations.fields import Address, Description


class CertificationFields(Model):
    title: Line = Field("", description="The name of the certification or licence.")
    organization: Line = Field("", description="The issuer.")
    start: Date = Field("", description='When it was issued: "2023" or "2023-05".')
    end: Date = Field("", description="When it expires, only if the owner says so.")
    detail: Line = Field("", description="A credential or licence number, as printed.")
    url: Address = ""
    summary: Description = ""


class AddCertification(AddEntry, CertificationFields):
    """Add a certification or licence. A title alone is enough."""

    verb = "Add certification"
    section_kind = "certifications"


class UpdateCertification(UpdateEntry, CertificationFields):
    """Change a certification, or hide it. Give only the fields that change; "" clears one."""

    verb = "Update certification"
    section_kind = "certifications"


class RemoveCertification(RemoveEntry):
    """Delete a certification."""

    verb = "Remove certification"
    section_kind = "certifications"
