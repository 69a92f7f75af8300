"""Reading JSON requests."""

import json
import re
from typing import Annotated, Any

from django.http import HttpRequest
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict, Field

from rezzy.api.problems import Problem

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{24}$")]


class Given(BaseModel):
    """A request's body. A misspelt field is refused, and `"confirm": "no"` is not true."""

    model_config = ConfigDict(extra="forbid", strict=True)


class JsonParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        try:
            value = json.loads(request.body)
        except ValueError as error:
            raise Problem(400, "malformed", f"The body is not JSON: {error}.") from None
        require_storable(value)
        return value


def require_storable(value: object) -> None:
    """JSON can spell characters that no database holds."""
    waiting = [value]
    while waiting:
        match waiting.pop():
            case dict() as mapping:
                waiting += [*mapping, *mapping.values()]
            case list() as items:
                waiting += items
            case str() as text if _UNSTORABLE.search(text):
                message = "Text cannot hold a NUL character or half of a surrogate pair."
                raise Problem(400, "malformed", message)
