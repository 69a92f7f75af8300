"""Writes docs/tools.md: `python -m rezzy.api.tool_reference > docs/tools.md`."""

import sys
from collections.abc import Iterator

from resumes.operations import OPERATIONS
from resumes.operations.schema import tool_definition
from rezzy.api.schema_text import Schema, fields_of, type_of

_OPENING = f"""\
# Tools

<!-- Generated: python -m rezzy.api.tool_reference > docs/tools.md -->

Every change to a resume is one of these {len(OPERATIONS)} tools. Claude, [REST](api.md) and
[MCP](mcp.md) share the definitions; over MCP each also takes `resume_id`. A call makes a card, and
changes nothing until the owner accepts it. In an update, a field that is left out keeps its value.
"""


def markdown() -> str:
    definitions = [tool_definition(operation) for operation in OPERATIONS.values()]
    parts = [_OPENING, ", ".join(f"[`{name}`](#{name})" for name in OPERATIONS) + "\n"]
    shared: dict[str, Schema] = {}
    for each in definitions:
        parts += [f"## {each['name']}\n", f"{each['description']}\n", _table(each["input_schema"])]
        shared |= each["input_schema"].get("$defs", {})
    for name, schema in sorted(shared.items()):
        parts += [f"## {name}\n", _table(schema) if "properties" in schema else type_of(schema)]
    return "\n".join(parts)


def _table(schema: Schema) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in _rows(schema))


def _rows(schema: Schema) -> Iterator[list[str]]:
    yield ["Input", "Type", "Meaning"]
    yield ["---"] * 3
    for field in fields_of(schema):
        name = f"`{field.name}`{' (required)' if field.required else ''}"
        kind = f"[{field.type}](#{field.refers_to.lower()})" if field.refers_to else field.type
        yield [name, kind, field.description.replace("|", "\\|")]


if __name__ == "__main__":
    sys.stdout.buffer.write(markdown().encode())
