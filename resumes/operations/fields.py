"""Inputs that several tools share."""

from typing import Annotated

from pydantic import Field

from resumes.document.dates import Date
from resumes.document.values import Line, Prose

StartDate = Annotated[
    Date, Field(description='"2023", "2023-05", or a label such as "Summer 2017". Never guess it.')
]
EndDate = Annotated[Date, Field(description='Like start, or "present" if it is still going on.')]
Location = Annotated[Line, Field(description='Such as "Austin, TX" or "Remote".')]
Address = Annotated[Line, Field(description="A web address.")]
Description = Annotated[Prose, Field(description="A short paragraph, printed above the bullets.")]
Hidden = Annotated[bool, Field(description="True keeps it but leaves it off the page.")]
Position = Annotated[int, Field(ge=1, description="Its place among its siblings; 1 is first.")]
