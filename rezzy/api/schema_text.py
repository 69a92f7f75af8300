"""JSON Schema in words, for the OpenAPI page and the tool reference."""

import json
from typing import Any, NamedTuple

Schema = dict[str, Any]


class Field(NamedTuple):
    name: str
    type: str
    required: bool
    description: str
    refers_to: str  # The named schema that its type mentions, if any.


def fields_of(schema: Schema) -> list[Field]:
    required = schema.get("required", [])
    return [field(name, each, name in required) for name, each in schema["properties"].items()]


def field(name: str, schema: Schema, required: bool) -> Field:
    description = " ".join(schema.get("description", "").split())
    return Field(name, type_of(schema), required, description, reference_in(schema))


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return reference_in(schema)
    if "anyOf" in schema:
        return " or ".join(type_of(option) for option in schema["anyOf"])
    if values := schema.get("enum", [schema["const"]] if "const" in schema else []):
        listed = ", ".join(json.dumps(value, ensure_ascii=False) for value in values)
        return f"one of {listed}" if len(values) > 1 else listed
    if schema.get("type") == "array":
        return f"list of {type_of(schema.get('items', {}))}"
    kind = {"binary": "file"}.get(schema.get("format", ""), schema.get("format"))
    bounds = (("from", "minimum"), ("to", "maximum"))
    limits = [f"{word} {schema[key]:,.10g}" for word, key in bounds if key in schema]
    return " ".join([kind or schema.get("type", "any"), *limits])


def reference_in(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    inner = schema.get("anyOf", [schema["items"]] if "items" in schema else [])
    return next(filter(None, map(reference_in, inner)), "")
