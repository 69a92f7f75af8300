"""The readers, and the 29 operations with a resume to act on. Free of the SDK."""

from functools import cache
from typing import Any

from django.http import Http404
from pydantic import BaseModel, ValidationError

from accounts.models import Token
from agent import briefing
from agent.cards import Cards
from resumes.document.errors import Refused, refusal_for
from resumes.operations import OPERATIONS
from resumes.operations.schema import tool_definition
from rezzy.api import answers, limits
from rezzy.api.bodies import require_storable
from rezzy.api.problems import Problem, not_found
from rezzy.mcp.readers import READERS, OnResume, Reader


@cache
def definitions() -> dict[str, dict[str, Any]]:
    readers = [_reader_definition(name, reader) for name, reader in READERS.items()]
    proposers = [_on_a_resume(tool_definition(each)) for each in OPERATIONS.values()]
    return {each["name"]: each for each in readers + proposers}


def call(token: Token, name: str, arguments: dict[str, Any]) -> str | bytes:
    """Text or a PNG. Whatever the caller could put right is raised as Refused."""
    try:
        require_storable([name, arguments])
        if name in READERS:
            answer = READERS[name].model_validate(arguments).read(token)
            return answer.model_dump_json() if isinstance(answer, BaseModel) else answer
        if name in OPERATIONS:
            return _propose(token, name, arguments)
    except ValidationError as error:
        raise refusal_for(error) from None
    except Http404:
        raise Refused(str(not_found())) from None
    except Problem as problem:
        raise Refused(str(problem)) from None
    raise Refused(f"There is no tool called “{name}”.", list(definitions()))


def _propose(token: Token, name: str, arguments: dict[str, Any]) -> str:
    limits.count_change(token.user)
    resume = OnResume.model_validate(arguments).resume(token)
    given = {key: value for key, value in arguments.items() if key not in OnResume.model_fields}
    made = answers.propose(token, resume, name, given)
    return briefing.results_of(Cards(resume), [made])[0]


def _reader_definition(name: str, reader: type[Reader]) -> dict[str, Any]:
    schema = reader.model_json_schema()
    description = " ".join(schema.pop("description").split())
    return {"name": name, "description": description, "input_schema": schema}


def _on_a_resume(definition: dict[str, Any]) -> dict[str, Any]:
    schema, added = definition["input_schema"], OnResume.model_json_schema()
    schema["properties"] = added["properties"] | schema["properties"]
    schema["required"] = added["required"] + schema.get("required", [])
    return definition | {"description": f"Proposes a card. {definition['description']}"}
