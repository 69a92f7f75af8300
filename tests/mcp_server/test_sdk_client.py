"""The SDK's own client against real processes, in whichever mode the suite runs."""

import asyncio
import json
import secrets
import subprocess
import sys
import time
from base64 import b64decode

import pytest

from tests.support.callers import rest_client, with_mcp
from tests.support.services import eventually, free_port
from tests.support.site import REZZY, SCALED, Site

RESUME = {"basics": {"name": "Ada Quill"}, "work": [{"name": "Inn", "highlights": ["Cooked"]}]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), REZZY_API_CHANGES="100") as running:
        yield running
        assert "Traceback" not in running.output


def new_token(site, email):
    site.run("createsuperuser", "--noinput", "--email", email)
    return site.run("token", email, "--write").strip()


@pytest.fixture(scope="module")
def secret(site):
    return new_token(site, "ada@example.com")


@pytest.fixture
def rest(site, secret):
    with rest_client(site.url, secret) as client:
        yield client


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_client_reads_looks_and_proposes(site, secret, rest, mode):
    made = rest.post("/resumes", json=RESUME).json()
    bullet = made["document"]["sections"][0]["entries"][0]["bullets"][0]["id"]

    async def scenario(client):
        assert "You cannot change a resume" in client.instructions
        assert len((await client.list_tools()).tools) == 8 + 29
        listed = json.loads((await client.call_tool("list_resumes")).content[0].text)
        on = {"resume_id": listed["items"][0]["id"]}
        read, page, proposed, refused = await asyncio.gather(
            client.call_tool("read_resume", on),
            client.call_tool("view_page", on),
            client.call_tool("update_bullet", on | {"id": bullet, "text": "Cooked for 400"}),
            client.call_tool("remove_bullet", on | {"id": "nothing"}),
        )
        assert bullet in read.content[0].text
        assert b64decode(page.content[0].data).startswith(b"\x89PNG")
        assert (proposed.is_error, refused.is_error) == (False, True)

    with_mcp(site.url, secret, scenario, mode)
    (card,) = rest.get(f"/resumes/{made['id']}/tool-calls").json()["items"]
    assert (card["state"], card["unsupported"]) == ("pending", ["400"])
    assert rest.get(f"/resumes/{made['id']}").json()["document"] == made["document"]


def test_more_calls_at_once_than_there_are_connections_all_end(site, secret):
    async def scenario(client):
        return await asyncio.gather(*(client.call_tool("list_postings") for _ in range(40)))

    assert [result.is_error for result in with_mcp(site.url, secret, scenario)] == [False] * 40


def test_a_client_with_a_wrong_token_gets_nowhere(site, secret):
    async def scenario(client):
        return await client.list_tools()

    assert with_mcp(site.url, secret, scenario).tools
    with pytest.raises(ExceptionGroup):
        with_mcp(site.url, secret[:-1], scenario)


def test_a_script_polls_a_turn_to_its_card(rest):
    path = f"/resumes/{rest.post('/resumes', json=RESUME).json()['id']}"
    turn = rest.post(f"{path}/turns", json={"message": "two columns"}).json()
    eventually(lambda: rest.get(f"/turns/{turn['id']}").json()["status"] == "done")
    (card,) = rest.get(f"/turns/{turn['id']}").json()["tool_calls"]
    assert rest.post(f"/tool-calls/{card['id']}/accept").json()["state"] == "accepted"
    assert rest.get(path).json()["document"]["layout"]["structure"]["columns"] == 2


@pytest.mark.skipif(not SCALED, reason="The embedded mode is one process.")
def test_two_processes_share_one_limit(site):
    port = str(free_port())
    site.spawn(*REZZY, "serve", "--port", port)
    eventually(lambda: f":{port} " in site.output, 60)

    def statuses_within_one_minute():
        secret = new_token(site, f"{secrets.token_hex(4)}@example.com")
        with (
            rest_client(site.url, secret) as one,
            rest_client(f"http://127.0.0.1:{port}", secret) as two,
        ):
            minute = time.time() // 60
            answers = [each.post("/tool-calls/none/preview") for each in [one, two] * 51]
        # The count starts again with each minute on the clock.
        return time.time() // 60 == minute and [answer.status_code for answer in answers]

    assert eventually(statuses_within_one_minute, 180) == [404] * 100 + [429] * 2


def test_starting_does_not_load_the_sdk(site):
    code = "import sys, rezzy.asgi, rezzy.urls; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], env=site.environment).returncode == 0
