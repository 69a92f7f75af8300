"""The one shape of every error."""

from collections.abc import Sequence
from http import HTTPStatus

from django.http import HttpResponse
from pydantic import BaseModel, Field


class Error(BaseModel):
    code: str = Field(description="Stable, for programs.")
    error: str = Field(description="What went wrong, for people.")
    choices: list[str] = Field(description="The values that would work, where they are known.")
    unsupported: list[str] = Field(description="The claims that hold a tool call back.")


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        message: str,
        *,
        choices: Sequence[str] = (),
        unsupported: Sequence[str] = (),
        headers: dict[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status, self.headers = HTTPStatus(status), headers
        # A message may quote the request, and half of a surrogate pair has no UTF-8.
        message = message.encode(errors="replace").decode()
        self.body = Error(code=code, error=message, choices=[*choices], unsupported=[*unsupported])

    def response(self) -> HttpResponse:
        return HttpResponse(
            self.body.model_dump_json(), "application/json", self.status, headers=self.headers
        )


def not_found() -> Problem:
    return Problem(404, "not_found", "There is no such thing, or it is not yours.")


def wrong_method(allowed: str) -> Problem:
    message = f"This address takes only {allowed}."
    return Problem(405, "method_not_allowed", message, headers={"Allow": allowed})
