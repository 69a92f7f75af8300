from collections import Counter

import pytest

from agent import proposals, tasks
from agent.models import ToolCall
from tests.support.callers import Caller
from tests.support.claude import call
from tests.support.doing import ask, at_once, by_hand, chat, fresh, item

INVENTED = "Cut costs by 73% with Haskell"


def decide(caller, card, action, body=None):
    answer = caller.post(f"/tool-calls/{card['id']}/{action}", body)
    return answer.status_code, answer.json().get("state") or answer.json()["code"]


def test_a_call_is_a_card_until_it_is_accepted(reader, writer, resume):
    card = reader.propose(resume, "remove_bullet", id="pay1").json()
    assert card.items() >= {"name": "remove_bullet", "input": {"id": "pay1"}}.items()
    assert (card["state"], card["unsupported"]) == ("pending", [])
    assert "Proposed through “My script”" in chat(resume)
    assert decide(reader, card, "preview") == (200, "previewing")
    assert item(resume, "pay1")
    assert decide(reader, card, "stop-previewing") == (200, "pending")
    assert decide(writer, card, "accept") == decide(writer, card, "accept") == (200, "accepted")
    assert (item(resume, "pay1"), fresh(resume).revision) == (None, 2)
    assert decide(writer, card, "reject") == (409, "already_decided")
    assert decide(writer, card, "preview") == (409, "already_decided")


def test_a_rejected_call_stays_rejected(writer, resume):
    card = writer.propose(resume, "remove_bullet", id="pay1").json()
    assert decide(writer, card, "reject") == decide(writer, card, "reject") == (200, "rejected")
    assert decide(writer, card, "accept", {"confirm": True}) == (409, "already_decided")
    assert item(resume, "pay1")


def test_a_claim_waits_for_confirmation(writer, resume):
    card = writer.propose(resume, "update_bullet", id="pay1", text=INVENTED).json()
    assert {"73%", "Haskell"} <= set(card["unsupported"])
    held = writer.post(f"/tool-calls/{card['id']}/accept")
    assert (held.status_code, held.json()["unsupported"]) == (409, card["unsupported"])
    assert decide(writer, card, "accept", {"confirm": False}) == (409, "unsupported_claims")
    assert decide(writer, card, "accept", {"confirm": "true"}) == (422, "invalid")
    assert decide(writer, card, "accept", {"confirm": True}) == (200, "accepted")
    assert item(resume, "pay1").text == INVENTED


def test_a_call_answers_for_the_claims_of_those_that_it_builds_on(writer, resume):
    writer.propose(resume, "add_skills", category="Old tongues", skills=["Haskell"])
    card = writer.propose(resume, "rename_skill_category", category="Old tongues", new_name="More")
    assert "Haskell" in card.json()["unsupported"]
    assert decide(writer, card.json(), "accept") == (409, "unsupported_claims")
    assert decide(writer, card.json(), "accept", {"confirm": True}) == (200, "accepted")


def test_an_out_of_date_call_overwrites_and_confirms_nothing(writer, resume):
    card = writer.propose(resume, "update_bullet", id="pay1", text=INVENTED).json()
    was = {"text": item(resume, "pay1").text}
    by_hand(resume, "update_bullet", id="pay1", text="Mine", was=was)
    assert decide(writer, card, "preview") == (409, "out_of_date")
    assert decide(writer, card, "accept", {"confirm": True}) == (409, "out_of_date")
    assert "edited since" in writer.get(f"/tool-calls/{card['id']}").json()["out_of_date"]
    assert (item(resume, "pay1").text, fresh(resume).confirmed_facts) == ("Mine", [])
    assert decide(writer, card, "reject") == (200, "rejected")


def test_a_stamp_guards_against_rewording(writer, resume):
    card = writer.propose(resume, "update_bullet", id="pay1", text="Did it").json()
    proposals.reword(fresh(resume), card["id"], {"text": "Did it well"})
    assert decide(writer, card, "accept", {"stamp": card["stamp"]}) == (409, "out_of_date")
    assert decide(writer, card, "accept", {"stamp": card["stamp"] + 1}) == (200, "accepted")


def test_a_refusal_lists_what_would_work(reader, resume):
    assert len(reader.propose(resume, "make_it_pop").json()["choices"]) == 29
    refused = reader.propose(resume, "remove_bullet", id="nothing")
    assert refused.status_code == 422
    assert any("pay1" in choice for choice in refused.json()["choices"])
    assert not ToolCall.objects.exists()


def test_open_cards_are_bounded_over_both_entrances(reader, resume, monkeypatch):
    monkeypatch.setattr(proposals, "MAX_OPEN_CARDS", 2)
    assert reader.propose(resume, "remove_bullet", id="pay1").status_code == 201
    assert not reader.tool("remove_bullet", resume_id=resume.public_id, id="pay2")["isError"]
    assert "waiting" in reader.propose(resume, "set_margins", top=30).json()["error"]
    assert reader.tool("set_margins", resume_id=resume.public_id, top=30)["isError"]
    assert ToolCall.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_of_an_accept_and_a_reject_at_once_one_wins(owner, writer, resume):
    card = writer.propose(resume, "remove_bullet", id="pay1").json()
    rival = Caller(owner, write=True)
    outcomes = at_once(
        lambda: decide(writer, card, "accept"), lambda: decide(rival, card, "reject")
    )
    assert Counter(status for status, _ in outcomes) == {200: 1, 409: 1}
    assert (item(resume, "pay1") is None) == (outcomes[0][0] == 200)


def test_a_turn_is_queued_once_and_can_be_cancelled(writer, resume):
    path = f"/resumes/{resume.public_id}/turns"
    assert writer.post(path, {"message": " "}).status_code == 422
    turn = writer.post(path, {"message": "Hello", "nonce": "a"}).json()
    assert turn.items() >= {"status": "queued", "text": "", "tool_calls": []}.items()
    assert writer.post(path, {"message": "Hello", "nonce": "a"}).json()["id"] == turn["id"]
    assert writer.post(path, {"message": "Again"}).json()["code"] == "busy"
    assert writer.post(f"/turns/{turn['id']}/cancel").json()["status"] == "cancelled"


def test_a_tokens_message_backs_no_claim(claude, reader, resume):
    claude.says("Here.", call("update_bullet", id="pay1", text=INVENTED))
    sent = reader.post(f"/resumes/{resume.public_id}/turns", {"message": f"I {INVENTED}"}).json()
    tasks.run_turn(sent["id"])
    turn = reader.get(f"/turns/{sent['id']}").json()
    assert (turn["status"], turn["text"]) == ("done", "Here.")
    assert "73%" in turn["tool_calls"][0]["unsupported"]
    assert "Sent through “My script”" in chat(resume)

    claude.says("Noted.")
    ask(resume, f"I {INVENTED}")
    assert reader.get(f"/turns/{sent['id']}").json()["tool_calls"][0]["unsupported"] == []
