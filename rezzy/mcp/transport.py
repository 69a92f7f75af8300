"""One HTTP request through the SDK's streamable HTTP transport."""

import asyncio
from collections.abc import MutableMapping
from typing import Any

from django.http import HttpResponse
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from accounts.models import Token
from rezzy.mcp.server import server_for

Message = MutableMapping[str, Any]


async def exchange(token: Token, headers: dict[str, str], body: bytes) -> HttpResponse:
    response = HttpResponse()
    # After the body, the SDK waits here for a disconnection, which Django watches for instead.
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": body})

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            response.status_code = message["status"]
            for name, value in message["headers"]:
                response[name.decode("latin-1")] = value.decode("latin-1")
        else:
            response.write(message.get("body", b""))

    encoded = [
        (name.lower().encode("latin-1"), value.encode("latin-1", "replace"))
        for name, value in headers.items()
    ]
    scope = {"type": "http", "method": "POST", "path": "/mcp", "query_string": b""}
    # Daphne has no lifespan to keep a manager in, and a stateless one has nothing to keep.
    manager = StreamableHTTPSessionManager(server_for(token), stateless=True, json_response=True)
    async with manager.run():
        await manager.handle_request(scope | {"headers": encoded}, incoming.get, send)
    return response
