"""The OpenAPI description as a page. Swagger UI and Redoc both need inline styles."""

import json
import re
from collections import defaultdict
from functools import cache
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from accounts.requests import site_of
from rezzy.api.schema_text import Field, Schema, field, fields_of, reference_in, type_of
from rezzy.api.v1 import api


@login_not_required
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", _contents() | {"site": site_of(request)})


@cache
def _contents() -> dict[str, Any]:
    description = api.get_openapi_schema()
    schemas, groups = description["components"]["schemas"], defaultdict(list)
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            groups[operation["tags"][0]].append(_operation(method, path, operation, schemas))
    shapes = [
        {"name": name, "fields": _rows(fields_of(schema))}
        if "properties" in schema
        else {"name": name, "type": type_of(schema)}
        for name, schema in sorted(schemas.items())
    ]
    return {"groups": dict(groups), "shapes": shapes}


def _operation(method: str, path: str, operation: Schema, schemas: Schema) -> dict[str, Any]:
    in_query = [each for each in operation["parameters"] if each["in"] == "query"]
    contents = operation.get("requestBody", {}).get("content", {})
    content: Schema = next(iter(contents.values()), {})
    given: Schema = content.get("schema", {})
    body: Schema = schemas.get(reference_in(given), given)
    status, answer = next(iter(operation["responses"].items()))
    answers = answer.get("content", {})
    return {
        "id": operation["operationId"],
        "method": method.upper(),
        "path": path,
        "summary": operation["summary"],
        "description": _with_code(operation["description"]),
        "needs_write": {"WriteToken": []} in operation["security"],
        "query": _rows([field(q["name"], q["schema"], q["required"]) for q in in_query]),
        "body": _rows(fields_of(body)) if "properties" in body else [],
        "status": status,
        "shape": reference_in(answers.get("application/json", {}).get("schema", {})),
        "media_types": list(answers),
        "is_upload": "multipart/form-data" in contents,
        "example": _example(content, body),
    }


def _example(content: Schema, body: Schema) -> str:
    properties = body.get("properties", {}).items()
    given = {name: each["examples"][0] for name, each in properties if "examples" in each}
    example = content.get("example", given)
    return json.dumps(example) if example else ""


def _rows(fields: list[Field]) -> list[Field]:
    return [each._replace(description=_with_code(each.description)) for each in fields]


def _with_code(text: str) -> SafeString:
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
