"""The routers as one API, and its OpenAPI description."""

import json
import re
from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.operation import Operation

from rezzy.api import failures
from rezzy.api.auth import AnyToken
from rezzy.api.bodies import JsonParser
from rezzy.api.problems import Error
from rezzy.api.routes import me, postings, resumes, revisions, teams, tool_calls, turns

_ERROR = {
    "description": "Every error has this shape.",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
}


class Api(NinjaAPI):
    def on_exception(self, request: HttpRequest, exc: object) -> HttpResponse:
        return failures.answer(request, exc)

    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def get_openapi_schema(self, **options: Any) -> Any:
        return self._described

    @cached_property
    def _described(self) -> Any:
        """Built once, since anyone may ask for it without a token."""
        schema = super().get_openapi_schema()
        schema["components"]["schemas"]["Error"] = Error.model_json_schema()
        del schema["components"]["schemas"]["Paging"]  # Its fields are query parameters.
        for methods in schema["paths"].values():
            for operation in methods.values():
                operation["summary"] = operation["summary"].capitalize()
                operation["responses"]["4XX"] = _ERROR
        # Generated clients take their class names from here: ToolPage reads better than Page_Tool_.
        return json.loads(re.sub(r"\bPage_(\w+)_\b", r"\1Page", json.dumps(schema)))


api = Api(
    title="Rezzy",
    version="1",
    description="Read resumes and propose changes to them. The owner decides.",
    urls_namespace="api",
    auth=AnyToken(),
    parser=JsonParser(),
    docs_url=None,
)
for module in (resumes, tool_calls, turns, revisions, postings, teams, me):
    api.add_router("", module.router)
