"""The fact guard as the owner meets it. Its own rules are tested in tests/facts."""

import json

import pytest

from agent import decisions, proposals
from agent.cards import Cards
from jobs.models import Posting
from resumes import shelf
from tests.support.claude import call
from tests.support.doing import accept, ask, chat, fresh, item, propose, state

KUBEFLOW = call("add_skills", category="Data", skills=["Kubeflow"])


def claims(card):
    return [claim.text for claim in Cards(fresh(card.resume)).claims(card.pk)]


def test_an_invention_is_marked_and_stays_out_of_accept_all_until_confirmed(resume):
    invented = propose(
        resume, "update_bullet", id="dev1", text="Made the carrier API reliable for 2M users"
    )
    honest = propose(resume, "remove_bullet", id="pay3")
    assert "<mark>2M" in chat(resume) and "This is true" in chat(resume)
    assert accept(resume, invented, honest, confirming=False) == [invented]
    assert (state(invented), state(honest)) == ("pending", "accepted")
    assert accept(resume, invented) == []


def test_accept_all_applies_nothing_that_preview_all_left_out(resume):
    held = propose(resume, "update_bullet", id="pay1", text="Built refunds for 2M users")
    rival = propose(resume, "remove_position", id="pay")
    ids = [held.public_id, rival.public_id]
    assert decisions.preview(resume, ids) == ids[:1]
    skipped = decisions.accept(resume, ids, resume.owner)
    assert [why for _, why in skipped] == [
        "has a claim to confirm or reword",
        "conflicts with another card",
    ]


def test_a_confirmed_fact_is_remembered_for_that_job_only(resume):
    first = propose(resume, "add_bullet", entry_id="dev", text="Served 2M users")
    decisions.confirm(resume, [first.public_id])
    decisions.reject(resume, [first.public_id])
    assert (
        claims(propose(resume, "add_bullet", entry_id="dev", text="Served 2 million users")) == []
    )
    assert claims(propose(resume, "add_bullet", entry_id="pay", text="Served 2M users"))


def test_a_claim_cannot_ride_in_beneath_a_card_that_builds_on_it(resume):
    invented = propose(resume, "add_position", title="Director", organization="Globex")
    entry = Cards(fresh(resume)).applied([invented.pk]).items_beyond(resume.document)[0]
    on_top = propose(resume, "add_bullet", entry_id=entry.id, text="Wrote things")
    assert accept(resume, on_top, confirming=False) == [on_top]
    assert item(resume, entry.id) is None


def test_rewording_frees_what_the_owner_types_and_not_what_they_leave(resume):
    card = propose(resume, "add_bullet", entry_id="dev", text="Saved €40k for 2M users")
    proposals.reword(resume, card.public_id, {"text": "Saved €15k for 2M users"})
    assert [claim[:2] for claim in claims(card)] == ["2M"]
    proposals.reword(resume, card.public_id, {"text": "Saved €15k for users"})
    assert accept(resume, card, confirming=False) == []


@pytest.mark.parametrize(
    ("message", "typed", "held"),
    [
        ("Add Kubeflow to my skills", True, False),
        ("Add Kubeflow to my skills", False, True),
        ("I don't know Kubeflow", True, True),
        ("Tailor it", True, True),
    ],
)
def test_only_what_the_owner_typed_and_affirmed_is_evidence(
    claude, resume, owner, message, typed, held
):
    shelf.set_target(
        resume, Posting.objects.create(owner=owner, title="ML", text="Requirements\n- Kubeflow")
    )
    claude.says("Adding it.", KUBEFLOW)
    assert bool(claims(ask(resume, message, typed).tool_calls.get())) == held
    first, second = claude.requests
    assert '"required":["Kubeflow"]' in first["messages"][-1]["content"][0]["text"]
    result = json.loads(second["messages"][-1]["content"][0]["content"])
    assert ("held_until_the_owner_confirms" in result) == held


def test_a_yes_affirms_what_claude_had_just_asked(claude, resume):
    claude.says("Have you used Kubeflow?")
    ask(resume, "What am I missing?")
    claude.says("Adding it.", KUBEFLOW)
    assert claims(ask(resume, "Yes").tool_calls.get()) == []
