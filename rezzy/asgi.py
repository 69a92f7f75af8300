import os
from concurrent.futures import ThreadPoolExecutor

import django
from channels.db import database_sync_to_async
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rezzy.settings")
django.setup(set_prefix=False)

from agent.urls import sockets  # noqa: E402  Models can be imported only now.
from rezzy.lanes import Lanes  # noqa: E402

THREADS = 32


class Pages(ASGIHandler):
    """Every view is synchronous. Django's own handler would change thread at each middleware."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Threads that last, since each keeps its connection to SQLite.
        threads = ThreadPoolExecutor(THREADS, "page")
        answer = database_sync_to_async(self.get_response, thread_sensitive=False, executor=threads)
        self.lanes = Lanes(answer)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await self.lanes.answer(request)


pages = Pages()
application = ProtocolTypeRouter({"http": pages, "websocket": CookieMiddleware(URLRouter(sockets))})
