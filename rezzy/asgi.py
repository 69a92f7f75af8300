import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rezzy.settings")
pages = get_asgi_application()

from agent.urls import sockets  # noqa: E402  Models can be imported only now.

application = ProtocolTypeRouter({"http": pages, "websocket": CookieMiddleware(URLRouter(sockets))})
