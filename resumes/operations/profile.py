"""The tool for the top of the resume."""

from pydantic import Field

from resumes.document import Document, Link
from resumes.document.content import Language, PhotoId, ProfileField
from resumes.document.values import Line, Prose
from resumes.operations.base import Mint, Update, assign
from resumes.operations.fields import Location


class UpdateProfile(Update):
    """Change the name, headline, contact details, links, summary or language. Give only the
    fields that change; "" clears one."""

    verb = "Update profile"
    wording = ("name", "headline", "email", "phone", "location", "summary")

    name: Line = ""
    headline: Line = Field("", description='The line under the name, such as "Data Analyst".')
    email: Line = ""
    phone: Line = ""
    location: Location = ""
    links: list[Link] = Field([], description="Replaces the whole list: repeat those that stay.")
    summary: Prose = Field("", description="The opening paragraph, whole.")
    hidden_fields: list[ProfileField] = Field(
        [], description="The fields to keep but leave off the page. Replaces the whole list."
    )
    photo: PhotoId = Field("", description='Only "", which removes it. The owner uploads photos.')
    language: Language = Field(
        "en",
        description='A code such as "de". Sets the usual headings, month names and direction; '
        "it translates none of the owner's text.",
    )

    def target(self) -> str:
        return "profile"

    def card_title(self) -> str:
        field, *others = self.model_fields_set or {"hidden_fields"}
        return self.verb if others or field == "hidden_fields" else f"Update {field}"

    def change(self, draft: Document, mint: Mint) -> None:
        values = self.values()
        draft.language = values.pop("language", draft.language)
        assign(draft.profile, values)
