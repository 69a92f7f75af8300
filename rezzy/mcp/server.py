"""Rezzy's tools in the SDK's terms."""

import logging
from base64 import b64encode
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from asgiref.sync import sync_to_async
from mcp import types
from mcp.server.lowlevel import Server

from accounts.models import Token
from agent import prompt
from resumes.document.errors import Refused
from rezzy.mcp import readers, tools

log = logging.getLogger(__name__)
_INSTRUCTIONS = files(__package__).joinpath("instructions.md").read_text("utf-8")
_VERSION = version("rezzy")


def server_for(token: Token) -> Server[Any]:
    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=await sync_to_async(_listed)())

    async def call_tool(
        context: object, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        return await sync_to_async(_result)(token, params.name, params.arguments or {})

    return Server(
        "rezzy",
        title="Rezzy",
        version=_VERSION,
        instructions=_INSTRUCTIONS,
        get_tool_input_schema=lambda name: tools.definitions().get(name, {}).get("input_schema"),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


@cache
def _listed() -> list[types.Tool]:
    def hints(name: str) -> types.ToolAnnotations:
        # Even `remove_position` destroys nothing: it only makes a card.
        return types.ToolAnnotations(
            read_only_hint=name in readers.READERS, destructive_hint=False, open_world_hint=False
        )

    return [types.Tool(**each, annotations=hints(n)) for n, each in tools.definitions().items()]


def _result(token: Token, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    try:
        answer = tools.call(token, name, arguments)
    except Refused as refusal:
        return _text(prompt.refused_result(refusal), is_error=True)
    except Exception:
        log.exception("The MCP tool %r failed", name)  # The SDK would send the exception's text.
        return _text("Something went wrong inside Rezzy.", is_error=True)
    if isinstance(answer, bytes):
        picture = types.ImageContent(data=b64encode(answer).decode(), mime_type="image/png")
        return types.CallToolResult(content=[picture])
    return _text(answer)


def _text(text: str, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)
