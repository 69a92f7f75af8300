"""Pages that come with the answer to a change."""

from accounts import live
from agent.views import workspace
from tests.support.doing import SCRIPT, item, propose


def save(me, resume, query, text="Kept it running"):
    edit = {"tab": "a", "number": 1, "name": "update_bullet", "input": {"id": "pay1", "text": text}}
    return me.post(
        f"{resume.get_absolute_url()}save{query}", edit, "application/json", headers=SCRIPT
    )


def test_a_save_brings_the_pages_that_were_asked_for(me, resume):
    card = propose(resume, "remove_bullet", id="pay3")
    view = save(me, resume, f"?pages&card={card.public_id}").json()["view"]
    assert view == me.get(f"{resume.get_absolute_url()}pages?card={card.public_id}").json()
    assert {spot[0] for spot in view["pages"][0]["spots"] if spot[-1]} == {"pay3.text"}


def test_the_page_prepared_for_an_accept_is_the_one_that_follows(me, resume):
    url, card = resume.get_absolute_url(), propose(resume, "remove_bullet", id="pay3")
    prepared = me.get(f"{url}pages?card={card.public_id}&accepted").json()
    assert item(resume, "pay3")
    answer = me.post(f"{url}cards/accept?pages", {"card": card.public_id}).json()
    assert answer["view"]["pages"] == prepared["pages"]


def test_a_refused_save_brings_none(me, resume):
    answer = save(me, resume, "?pages", "long " * 1000)
    assert (answer.status_code, list(answer.json())) == (422, ["error"])


def test_a_save_is_acknowledged_even_if_its_pages_fail(me, resume, monkeypatch):
    monkeypatch.setattr(workspace, "view_of", None)
    assert save(me, resume, "?pages").json() == {"added": []}
    assert item(resume, "pay1").text == "Kept it running"


def test_held_announcements_go_out_once_afterwards(transactional_db, resume, monkeypatch):
    told = []
    monkeypatch.setattr(live, "publish", lambda group, _: told.append(group))
    with live.afterwards():
        live.announce(resume)
        live.announce(resume)
        assert told == []
    assert told == [resume.public_id]
