import random
from contextlib import suppress

import pytest

from agent import decisions, fitting, proposals
from agent.cards import Cards
from resumes import editing
from resumes.document.errors import Refused
from resumes.models import Actor
from resumes.operations import parse_operation
from resumes.typesetting import measure
from tests.support.doing import (
    SCRIPT,
    accept,
    at_once,
    by_hand,
    chat,
    fresh,
    item,
    propose,
    start_resume,
    state,
)
from tests.typesetting.samples import career


def problem(card):
    return Cards(fresh(card.resume)).problem(card.pk)


def preview(*cards):
    return decisions.preview(cards[0].resume, [card.public_id for card in cards])


def added_id(card):
    document = Cards(fresh(card.resume)).applied([card.pk])
    return next(each.id for each in document.items() if not item(card.resume, each.id))


def test_nothing_is_stored_until_a_card_is_accepted(resume):
    card = propose(resume, "set_typography", heading_size=14)
    preview(card)
    assert (state(card), fresh(resume).content) == ("previewing", resume.content)
    decisions.reject(resume, [card.public_id])
    assert accept(resume, card) == []
    assert (state(card), fresh(resume).content) == ("rejected", resume.content)


def test_a_hand_edit_puts_the_card_out_of_date_and_stays(me, resume):
    card = propose(resume, "update_bullet", id="dev1", text="Claude's")
    preview(card)
    by_hand(resume, "update_bullet", id="dev1", text="Mine")
    answer = me.post(
        f"{resume.get_absolute_url()}cards/accept", {"card": card.public_id}, headers=SCRIPT
    )
    assert "“Rewrite bullet, Harborline Freight” is out of date" in answer.json()["notice"]
    assert "Out of date" in chat(resume)
    assert item(resume, "dev1").text == "Mine"
    editing.undo(resume, resume.owner)
    assert not problem(card)


@pytest.mark.parametrize(
    ("card", "edit"),
    [
        (("remove_position", {"id": "pay"}), ("add_bullet", {"entry_id": "pay", "text": "Mine"})),
        (("set_structure", {"theme": "classic"}), ("set_colors", {"accent": "#123456"})),
        (
            ("update_position", {"id": "pay", "title": "Backend Developer", "end": "2021"}),
            ("update_position", {"id": "pay", "title": "Mine"}),
        ),
        (
            ("update_profile", {"links": [{"url": "example.com/maya"}, {"url": "example.org"}]}),
            ("update_profile", {"links": []}),
        ),
    ],
)
def test_a_card_never_overwrites_an_edit_by_hand(resume, card, edit):
    card = propose(resume, card[0], **card[1])
    by_hand(resume, edit[0], **edit[1])
    edited = fresh(resume).content
    assert accept(resume, card) == [card]
    assert fresh(resume).content == edited


def test_an_edit_made_while_claude_was_writing_is_safe_too(resume):
    by_hand(resume, "update_bullet", id="dev1", text="Mine")
    operation = parse_operation("update_bullet", {"id": "dev1", "text": "From the old text"})
    card = proposals.propose(resume, operation, proposals.Proposer(Actor.CLAUDE, resume.owner)).call
    assert accept(resume, card) == [card]


def test_siblings_stay_valid_in_any_order(resume):
    cards = [
        propose(resume, "add_skills", category="Soft", skills=["Mentoring"]),
        propose(resume, "add_skills", category="Soft", skills=["Hiring"]),
        propose(resume, "remove_skills", skills=["Rust"]),
        propose(resume, "add_bullet", entry_id="pay", text="New"),
        propose(resume, "remove_bullet", id="pay1"),
        propose(resume, "update_position", id="pay", title="Developer"),
        propose(resume, "update_position", id="pay", end="2020-06"),
    ]
    by_hand(resume, "add_skills", category="Languages", skills=["Zig"])
    for card in reversed(cards):
        assert (card.needs, accept(resume, card)) == ([], [])
    assert fresh(resume).document.sections[3].entries[-1].keywords == ["Hiring", "Mentoring"]


def test_a_card_can_build_on_an_open_one(resume):
    first = propose(resume, "add_bullet", entry_id="pay", text="A rather long bullet")
    bullet = added_id(first)
    second = propose(resume, "update_bullet", id=bullet, text="Short")
    assert preview(second) == [first.public_id, second.public_id]
    assert decisions.stop_previewing(resume, [first.public_id]) == []
    accept(resume, second)
    assert (state(first), item(resume, bullet).text, fresh(resume).revision) == (
        "accepted",
        "Short",
        2,
    )


def test_rejecting_a_card_puts_those_built_on_it_out_of_date(resume):
    first = propose(resume, "add_bullet", entry_id="pay", text="Long")
    second = propose(resume, "update_bullet", id=added_id(first), text="Short")
    decisions.reject(resume, [first.public_id])
    assert "rejected" in problem(second)
    with pytest.raises(Refused, match="out of date"):
        preview(second)


def test_colours_after_a_theme_are_one_plan(resume):
    theme = propose(resume, "set_structure", theme="classic")
    colours = propose(resume, "set_colors", accent="#008080")
    assert accept(resume, theme, colours) == []
    layout = fresh(resume).document.layout
    assert (layout.structure.theme, layout.colors.accent) == ("classic", "#008080")


def test_an_edit_and_a_change_of_its_sections_kind_are_one_plan(resume):
    section = resume.document.sections[0].id
    edit = propose(resume, "update_position", id="pay", title="Engineer")
    kind = propose(resume, "update_section", id=section, kind="awards")
    assert kind.needs == [edit.pk]


def test_a_newer_card_on_the_same_field_replaces_the_older_and_loses_nothing(resume):
    older = propose(resume, "update_position", id="pay", title="First", end="2021")
    newer = propose(resume, "update_position", id="pay", title="Second")
    assert state(older) == "rejected" and "Replaced" in chat(resume)
    accept(resume, newer)
    assert (item(resume, "pay").title, item(resume, "pay").end) == ("Second", "2021")


def test_of_two_cards_in_conflict_one_previews_and_accept_all_names_the_other(resume):
    claude = propose(resume, "update_bullet", id="dev1", text="Claude's")
    other = propose(resume, "update_bullet", Actor.COMMAND, id="dev1", text="Another's")
    apart = propose(resume, "remove_bullet", id="pay1")
    preview(claude, apart)
    assert preview(other) == [other.public_id, apart.public_id]
    assert accept(resume, claude, other, apart) == [other]
    assert fresh(resume).revision == 2


def test_a_card_is_reworded_before_it_is_accepted(resume):
    card = propose(resume, "add_position", title="Intern", bullets=["One", "Two"])
    entry = added_id(card)
    proposals.reword(
        resume, card.public_id, {"bullets": "Uno\r\n\r\nDos\r\nTres", "section_id": "x"}
    )
    assert "Tres" in chat(resume)
    accept(resume, card)
    assert [bullet.text for bullet in item(resume, entry).bullets] == ["Uno", "Dos", "Tres"]


def test_a_card_says_when_it_was_undone(resume, owner):
    accept(resume, propose(resume, "remove_bullet", id="pay1"))
    seen = []
    for step in (
        editing.undo,
        editing.redo,
        lambda r, u: editing.revert(r.revisions.get(number=2), u),
        editing.undo,
    ):
        step(resume, owner)
        seen.append("Undone" in chat(resume))
    assert seen == [True, False, True, False]


def test_a_cards_label_follows_the_document_through_any_history(resume, owner):
    dice, seen = random.Random(1), set()
    accept(resume, propose(resume, "remove_bullet", id="pay1"))
    for number in range(120):
        revision = dice.choice(resume.revisions.order_by("number"))
        with suppress(Refused):
            match dice.randrange(5):
                case 0:
                    by_hand(resume, "update_profile", location=f"Town {number}")
                case 1 | 2:
                    dice.choice([editing.undo, editing.redo])(resume, owner)
                case _:
                    dice.choice([editing.restore, editing.revert])(revision, owner)
        undone = item(resume, "pay1") is not None
        assert ("Undone" in chat(resume)) == undone
        seen.add(undone)
    assert seen == {True, False}


def test_undo_and_redo_name_a_restore(resume, owner):
    accept(resume, propose(resume, "remove_bullet", id="pay1"))
    editing.restore(resume.revisions.get(number=1), owner)
    assert "Undone" in chat(resume)
    by_hand(resume, "update_profile", location="Oslo")
    editing.undo(resume, owner)
    assert editing.undo(resume, owner) == "Undid: Restored version 1"
    assert "Undone" not in chat(resume)
    assert editing.redo(resume, owner) == "Redid: Restored version 1"


def test_one_card_of_an_undone_batch_can_be_accepted_alone(resume, owner):
    cards = [propose(resume, "remove_bullet", id=id) for id in ("pay1", "pay2")]
    accept(resume, *cards)
    editing.undo(resume, owner)
    decisions.reopen(resume, [cards[1].public_id])
    accept(resume, *cards)
    assert [bullet.id for bullet in item(resume, "pay").bullets] == ["pay1", "pay3"]


def test_a_change_of_nothing_makes_no_card(resume):
    with pytest.raises(Refused, match="change nothing"):
        propose(resume, "add_skills", category="Languages", skills=["go"])


def test_a_card_says_when_the_page_count_changes(resume):
    propose(resume, "set_typography", body_size=14)
    assert "from 1 page to 2" in chat(resume)


@pytest.mark.django_db(transaction=True)
def test_accepting_from_many_tabs_applies_once(resume):
    card = propose(resume, "add_bullet", entry_id="aws", text="Once")
    assert at_once(*[lambda: accept(resume, card)] * 6) == [[]] * 6
    assert (len(item(resume, "aws").bullets), fresh(resume).revision) == (1, 2)


def test_fitting_is_offered_as_previewing_cards_or_says_how_far_over(me, owner):
    resume = start_resume(owner, career(jobs=4))
    assert measure(resume.document).pages == 2
    for _ in range(2):
        outcome = fitting.propose_fit(fresh(resume), 1, owner)
    cards = list(resume.tool_calls.all())
    assert [card.state for card in cards] == ["previewing"] * outcome.cards
    accept(resume, *cards)
    assert measure(fresh(resume).document).pages == 1

    longer = start_resume(owner, career(jobs=9))
    assert "lines over" in me.post(f"{longer.get_absolute_url()}fit", {"pages": 1}).text
    assert not longer.tool_calls.exists()
