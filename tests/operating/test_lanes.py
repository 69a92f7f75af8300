"""One sender's requests wait for each other, and for nobody else's."""

import asyncio

import pytest
from django.test import RequestFactory

from accounts import tokens
from rezzy import lanes

USERS = {"ann-laptop": 1, "ann-phone": 1, "bob": 2}


class Server:
    """Answers at once, but for /slow, which waits to be let go."""

    def __init__(self):
        self.lanes, self.go, self.slow = lanes.Lanes(self.answer), asyncio.Event(), 0

    async def answer(self, request):
        request.sender_id = USERS.get(request.COOKIES["sessionid"])
        if request.path == "/slow":
            self.slow += 1
            await self.go.wait()
        return "answered"

    async def send(self, session, path="/", method="GET", **headers):
        request = RequestFactory().generic(method, path, headers=headers)
        request.COOKIES["sessionid"] = session
        sent = asyncio.ensure_future(self.lanes.answer(request))
        for _ in range(20):
            await asyncio.sleep(0)
        return sent


def scene(test):
    async def play():
        server = Server()
        for session in USERS:
            await server.send(session)
        await test(server)
        server.go.set()

    asyncio.run(play())


def test_a_flood_holds_up_only_its_senders_reading():
    async def test(server):
        flood = [await server.send("ann-laptop", "/slow") for _ in range(9)]
        assert server.slow == lanes.AT_ONCE
        assert not (await server.send("ann-phone")).done()
        assert (await server.send("ann-laptop", method="POST")).done()
        assert (await server.send("bob")).done()
        server.go.set()
        assert await asyncio.gather(*flood) == ["answered"] * 9

    scene(test)


def test_hanging_up_frees_no_place_until_the_work_is_done():
    async def test(server):
        for _ in range(5):
            (await server.send("bob", "/slow")).cancel()
        assert server.slow == lanes.AT_ONCE
        server.go.set()
        assert await (await server.send("bob")) == "answered"

    scene(test)


def test_made_up_sessions_share_their_addresss_lane(settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1

    async def test(server):
        for number in range(5):
            await server.send(f"x{number}", "/slow", x_forwarded_for=f"10.0.0.{number}, 127.0.0.8")
        assert server.slow == lanes.AT_ONCE
        assert (await server.send("y", x_forwarded_for="127.0.0.9")).done()

    scene(test)


def test_past_the_limit_a_request_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(lanes, "MOST_WAITING", 4)

    async def test(server):
        *waiting, last = [await server.send("bob", "/slow") for _ in range(5)]
        assert not any(each.done() for each in waiting)
        assert (last.result().status_code, last.result()["Retry-After"]) == (429, "1")

    scene(test)


@pytest.mark.parametrize("path", ["/api/v1/me", "/mcp"])
def test_a_session_and_a_token_name_the_same_sender(me, client, owner, path):
    secret = tokens.issue(owner, "Script", can_write=False)
    by_token = client.get(path, headers={"Authorization": f"Bearer {secret}"})
    assert by_token.wsgi_request.sender_id == me.get("/").wsgi_request.sender_id == owner.pk
