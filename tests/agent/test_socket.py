import asyncio
import json

import pytest
from channels.db import database_sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import live, team_settings, teams
from agent import timeline, turns
from resumes import shelf
from tests.support.claude import call
from tests.support.doing import accept, ask, by_hand, fresh, propose
from tests.support.sockets import first_word, socket

pytestmark = pytest.mark.django_db(transaction=True)


def elsewhere(action, *args, **kwargs):
    return database_sync_to_async(action, thread_sensitive=False)(*args, **kwargs)


def states_around(client, resume, *action):
    async def scenario():
        async with socket(client, resume) as opened:
            before = await opened.receive_json_from(10)
            await elsewhere(*action)
            return before, await opened.receive_json_from(10)

    return asyncio.run(scenario())


@pytest.mark.parametrize("origin", ["http://localhost:9000", "https://example.com", "null", ""])
def test_the_socket_refuses_another_origin(me, resume, origin):
    assert asyncio.run(first_word(me, resume, origin=origin)) is None
    assert "My resume" in asyncio.run(first_word(me, resume))


@pytest.mark.parametrize(
    ("end_access", "code"),
    [
        (lambda me, resume: me.logout(), 4401),
        (lambda me, resume: shelf.set_binned(resume, True), 4404),
    ],
)
def test_an_open_socket_gets_nothing_once_access_ends(me, resume, end_access, code):
    async def scenario():
        async with socket(me, resume) as opened:
            await opened.receive_json_from(10)
            await elsewhere(end_access, me, resume)
            await elsewhere(by_hand, resume, "update_profile", name="Later")
            return await opened.receive_output(10)

    assert asyncio.run(scenario()).items() >= {"type": "websocket.close", "code": code}.items()


@pytest.mark.parametrize(
    "stop_paying",
    [teams.remove, lambda by, _: teams.delete(by), lambda by, _: team_settings.remove_key(by)],
)
def test_an_open_chat_stops_saying_that_the_team_pays(me, team_resume, team_owner, stop_paying):
    team_settings.store_key(team_owner, "sk-team")
    before, after = states_around(me, team_resume, stop_paying, team_owner, team_resume.membership)
    assert "Fictional Careers" in before["paying"] and "Fictional Careers" not in after["paying"]


@pytest.mark.parametrize(
    ("change", "shows_in"),
    [
        (lambda by, _: team_settings.rename(by, "Renamed"), "paying"),
        (lambda by, _: team_settings.set_limits(by, None, 3_000_000), "paying"),
        (lambda by, of: teams.update_member(by, of, of.role, of.cohort, [], 3_000_000), "paying"),
        (lambda by, _: team_settings.set_house_rules(by, "", 1, [], ""), "panelVersion"),
    ],
)
def test_a_teams_settings_reach_an_open_workspace(me, team_resume, team_owner, change, shows_in):
    team_settings.store_key(team_owner, "sk-team")
    before, after = states_around(me, team_resume, change, team_owner, team_resume.membership)
    assert before[shows_in] != after[shows_in]


def test_text_streams_then_cards_come_and_the_result_equals_a_fresh_load(claude, me, resume):
    text = "Two small changes to make that job read better."
    claude.says(text, call("remove_bullet", id="pay1"), call("remove_bullet", id="pay2"), gap_s=0.1)

    async def scenario():
        html, seen = {}, []
        async with socket(me, resume) as opened:
            await opened.receive_json_from(10)
            asking = asyncio.create_task(elsewhere(ask, resume))
            while True:
                message = await opened.receive_json_from(10)
                seen.append(message.get("text") or len(message["cards"]))
                html |= {i["id"]: i["html"] for i in message.get("items", []) if "html" in i}
                if message["type"] == "state" and not message["activeTurn"]:
                    break
            await asking
        items = [{"id": item["id"], "html": html[item["id"]]} for item in message["items"]]
        return seen, message | {"items": items}, json.loads(await first_word(me, resume))

    seen, followed, reloaded = asyncio.run(scenario())
    first = next(each for each in seen if isinstance(each, str))
    assert text.startswith(first) and seen.index(first) < seen.index(text) < seen.index(2)
    assert followed == reloaded


def test_words_that_outrun_the_news_of_their_turn_are_shown(me, resume, monkeypatch):
    async def scenario():
        async with socket(me, resume) as opened:
            await opened.receive_json_from(10)
            with monkeypatch.context() as quiet:
                quiet.setattr(live, "announce", lambda *_, **__: None)
                turn = await elsewhere(turns.start, resume, resume.owner, "Go")
            words = {"type": "text", "turn": turn.public_id, "text": "At once"}
            await elsewhere(live.publish, resume.public_id, words)
            await elsewhere(live.announce, resume)
            return words, [await opened.receive_json_from(10) for _ in range(2)]

    words, (state, text) = asyncio.run(scenario())
    assert (state["activeTurn"], text) == (words["turn"], words)


def test_the_state_takes_as_many_queries_for_a_long_conversation(resume):
    def queries():
        with CaptureQueriesContext(connection) as made:
            state = timeline.state_of(fresh(resume))
        return len(made), state

    ask(resume, "add Zig to my skills")
    few, _ = queries()
    for number in range(24):
        accept(resume, *ask(resume, f"set my name to Name {'x' * number}").tool_calls.all())
    propose(resume, "remove_bullet", id="pay1")
    many, state = queries()
    assert (many, state["moreTurns"]) == (few, True)
    assert "Zig" in state["items"][0]["html"]  # Its turn is out of sight, but it is still open.
