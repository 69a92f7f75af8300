"""Calling REST and MCP with a token."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx2
from django.test import Client

from accounts import tokens


class Caller:
    """In this process. With no user, it sends no token."""

    def __init__(self, user=None, *, write=False, name="My script", client=None):
        self.secret = user and tokens.issue(user, name, can_write=write)
        self.headers = {"Authorization": f"Bearer {self.secret}"} if user else {}
        self.client = client or Client(enforce_csrf_checks=True)

    def send(self, method, path, body=None):
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        url = f"/api/v1{path}"
        return self.client.generic(method, url, data, "application/json", headers=self.headers)

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, body=None):
        return self.send("POST", path, body)

    def upload(self, file):
        return self.client.post("/api/v1/imports", {"file": file}, headers=self.headers)

    def propose(self, resume, name, /, **given):
        return self.post(f"/resumes/{resume.public_id}/tool-calls", {"name": name, "input": given})

    def rpc(self, method, params, **headers):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        headers = self.headers | {"Accept": "application/json, text/event-stream"} | headers
        return self.client.post("/mcp", message, "application/json", headers=headers)

    def tool(self, name, /, **arguments):
        return self.rpc("tools/call", {"name": name, "arguments": arguments}).json()["result"]


def said(result):
    return json.loads(result["content"][0]["text"])


def rest_client(url, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    return httpx2.Client(base_url=f"{url}/api/v1", headers=headers, timeout=30, trust_env=False)


def with_mcp(url, secret, scenario, mode="auto"):
    """Runs `scenario(client)` with the SDK's client, on a thread apart from Playwright's."""
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    async def run():
        headers = {"Authorization": f"Bearer {secret}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=30, trust_env=False) as http,
            Client(streamable_http_client(f"{url}/mcp", http_client=http), mode=mode) as client,
        ):
            return await scenario(client)

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, run()).result()
