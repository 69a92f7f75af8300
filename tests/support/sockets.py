from contextlib import asynccontextmanager

import channels.testing.application
from channels.testing import WebsocketCommunicator
from django.db import close_old_connections

from rezzy.asgi import application

# Channels' test helper stops threads from closing their connections, which would drain the pool.
channels.testing.application.no_op = close_old_connections


@asynccontextmanager
async def socket(client, page, origin="http://localhost:8000"):
    """The socket of a resume or of a page's address, opened with this test client's cookies."""
    url = page if isinstance(page, str) else page.get_absolute_url()
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in client.cookies.items())
    headers = {"host": "localhost:8000", "origin": origin, "cookie": cookies}
    pairs = [(name.encode(), value.encode()) for name, value in headers.items() if value]
    communicator = WebsocketCommunicator(application, f"{url}socket", pairs)
    communicator.accepted, _ = await communicator.connect(10)
    try:
        yield communicator
    finally:
        await communicator.disconnect(timeout=10)


async def first_word(client, page, **options):
    """The first message's text, or the code that the socket closed with, or None if refused."""
    async with socket(client, page, **options) as opened:
        if not opened.accepted:
            return None
        message = await opened.receive_output(10)
        return message.get("text") or message["code"]
