"""Daphne, with a limit on request bodies: by itself it stores all of one before Django sees it."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

from daphne.server import Server
from twisted.web.http import HTTPChannel

from resumes.importers.limits import MAX_BYTES
from rezzy.asgi import application

# A file that is only somewhat too large gets through, to a page that can say what to do about it.
MAX_BODY_BYTES = 3 * MAX_BYTES
_LINGER_SECONDS = 5
_WHY = f"The request is too large. A file can have at most {MAX_BYTES // 10**6} MB.\n"
_REFUSAL = (
    "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    f"Content-Length: {len(_WHY)}\r\n\r\n{_WHY}"
).encode()


def run(listener: socket.socket, when_ready: Callable[[], None]) -> None:
    def ready() -> None:
        server.http_factory.protocol = _LimitedChannel
        when_ready()

    endpoint = f"fd:fileno={listener.detach()}"
    server = Server(application, [endpoint], ready_callable=ready, verbosity=0)
    server.run()


class _LimitedChannel(HTTPChannel):
    transport: Any
    received = 0
    refused = False

    def allHeadersReceived(self) -> None:
        self.received = 0
        # Django parses forms, on a thread. Twisted would do it too, while every socket waited.
        self.requests[-1]._parsePOSTFormSubmission = False
        if (self.length or 0) > MAX_BODY_BYTES:
            self._refuse()
        else:
            super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        self.received += len(data)  # A chunked body declares no length.
        if self.received > MAX_BODY_BYTES:
            self._refuse()
        if not self.refused:
            super().rawDataReceived(data)

    def _refuse(self) -> None:
        if not self.refused:
            self.refused = True
            self.transport.write(_REFUSAL)
            # Closing on a client that is still sending would make it lose the answer.
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.transport.abortConnection)
