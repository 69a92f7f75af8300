"""An operation as a tool definition."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from resumes.document.themes import THEMES
from resumes.operations.base import Operation


class _ToolSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # A field that is left out keeps the resume's value, so stating a default would mislead.
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        # The length limits are far beyond real text, and would cost tokens in every request.
        return {k: v for k, v in super().str_schema(schema).items() if k != "maxLength"}


def tool_definition(operation: type[Operation]) -> dict[str, Any]:
    schema = operation.model_json_schema(schema_generator=_ToolSchema)
    del schema["title"]
    description = " ".join(schema.pop("description").split())
    if "theme" in schema["properties"]:
        looks = (f"{name}: {theme.description}" for name, theme in THEMES.items())
        schema["properties"]["theme"]["description"] += " " + " ".join(looks)
    return {"name": operation.tool_name(), "description": description, "input_schema": schema}
