import random
import re
from contextlib import suppress
from itertools import permutations

import pytest
from django.core.cache import cache

from accounts import mail
from accounts.models import Tally
from agent import conversations, decisions, proposals, timeline, turns
from agent.gradual import Draft, propose_gradually
from agent.models import Review
from agent.reviews import notices, process, suggesting
from jobs.models import Posting
from resumes import editing, shelf
from resumes.document.errors import Refused
from resumes.operations import parse_operation
from tests.support.doing import accept, ask, by_hand, chat, fresh, item, propose
from tests.support.random_calls import random_call


def test_an_advisers_typing_grows_one_card_and_changes_nothing(advising, resume, adviser):
    was = item(resume, "dev1").text
    for text in ("Made", "Made the API", "Made the API reliable"):
        assert (
            advising.edit("update_bullet", was={"text": was}, id="dev1", text=text).status_code
            == 200
        )
        was = text
    card = resume.tool_calls.get()
    assert fresh(resume).content == resume.content and "Suggested by Adviser" in chat(resume)
    assert "Made the API reliable" in advising.get("panels/edit?open=dev").text
    accept(resume, card)
    assert (fresh(resume).head().actor, fresh(resume).head().author) == ("adviser", adviser.user)


def test_a_new_bullet_and_its_text_are_one_card_which_goes_if_it_is_removed(advising, resume):
    (bullet,) = advising.edit("add_bullet", entry_id="pay", text="").json()["added"]
    advising.edit("update_bullet", was={"text": ""}, id=bullet, text="Wrote docs")
    assert resume.tool_calls.get().input == {"entry_id": "pay", "text": "Wrote docs"}
    advising.edit("remove_bullet", id=bullet)
    assert not resume.tool_calls.exists()


@pytest.mark.parametrize(
    ("edits", "cards"),
    [
        ([("update_bullet", {"id": "pay1", "text": ""}), ("remove_bullet", {"id": "pay1"})], 1),
        ([("set_entry", {"id": "pay", "title": "Dev"}), ("remove_entry", {"id": "pay"})], 1),
        (
            [
                ("set_colors", {"accent": "#111111"}),
                ("set_structure", {"theme": "classic"}),
                ("set_colors", {"accent": "#222222"}),
            ],
            3,
        ),
        ([("move_item", {"id": id, "position": 3}) for id in ("pay1", "pay2", "pay1")], 3),
    ],
)
def test_accepting_all_gives_what_the_adviser_was_looking_at(advising, resume, edits, cards):
    expected = resume.document
    for name, given in edits:
        assert advising.edit(name, **given).status_code == 200
        expected = parse_operation(name, given).apply(expected, "any")
    assert resume.tool_calls.count() <= cards
    assert accept(resume, *resume.tool_calls.all()) == []
    assert fresh(resume).document == expected


@pytest.mark.parametrize("seed", range(5))
def test_an_advisers_page_follows_any_sequence_of_edits(resume, adviser, seed):
    dice, by, made = random.Random(seed), proposals.Proposer("adviser", adviser.user), 0
    for _ in range(25):
        working = suggesting.working_copy(suggesting.own_cards(resume, adviser.user))
        with suppress(Refused):
            operation = parse_operation(*random_call(dice, working))
            expected = operation.apply(working, "any")
            draft = Draft(resume, by)
            propose_gradually(draft, draft.trial(operation))
            now = suggesting.working_copy(suggesting.own_cards(resume, adviser.user))
            ids = re.compile(r'"id":"\w+"')
            assert ids.sub("", now.model_dump_json()) == ids.sub("", expected.model_dump_json())
            made += 1
    assert made > 8


def bullets(resume):
    return [bullet.text for bullet in item(resume, "pay").bullets]


@pytest.mark.parametrize("edited_first", [False, True])
def test_the_half_of_a_split_that_takes_text_brings_the_other(advising, resume, edited_first):
    by_hand(resume, "update_bullet", id="pay1", text="Built it and ran it")
    if edited_first:
        advising.edit("update_bullet", id="pay1", text="Made it and ran it")
    advising.edit("add_bullet", entry_id="pay", new_id="half", text="and ran it", position=2)
    advising.edit("update_bullet", id="pay1", text="Built it", moved_to="half")
    advising.edit("update_bullet", id="pay1", text="Built it all")
    accept(resume, resume.tool_calls.latest("pk"))
    assert bullets(resume)[:2] == ["Built it all", "and ran it"]


def test_a_joined_bullet_stays_while_the_card_that_keeps_its_text_is_held(advising, resume):
    before = bullets(resume)
    advising.edit("update_bullet", id="pay1", text=f"{before[0]} {before[1]} for 77 banks")
    advising.edit("remove_bullet", id="pay2", moved_to="pay1")
    assert len(accept(resume, *resume.tool_calls.all(), confirming=False)) == 2
    assert bullets(resume) == before


def test_a_split_that_is_joined_again_leaves_no_card(advising, resume):
    whole = item(resume, "pay1").text
    advising.edit("add_bullet", entry_id="pay", new_id="half", text=whole[9:], position=2)
    advising.edit("update_bullet", id="pay1", text=whole[:9], moved_to="half")
    advising.edit("update_bullet", id="pay1", text=whole)
    advising.edit("remove_bullet", id="half", moved_to="pay1")
    assert not resume.tool_calls.exists()


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_new_bullets_keep_their_places_in_any_order_of_accepting(advising, resume, order):
    (first, *rest), added = bullets(resume), ["Wrote docs", "Fixed bugs", "Ran demos"]
    for position, text in enumerate(added, 2):
        advising.edit("add_bullet", entry_id="pay", text=text, position=position)
    cards = list(resume.tool_calls.order_by("pk"))
    for number in order:
        accept(resume, cards[number])
    assert bullets(resume) == [first, *added, *rest]


def test_a_renamed_section_shows_its_usual_heading(advising, resume):
    section = next(each for each in resume.document.sections if each.kind == "skills")
    advising.edit("update_section", id=section.id, title="Toolbox")
    assert "<del>Skills</del><ins>Toolbox</ins>" in chat(resume)


def test_typing_the_old_text_back_withdraws_the_card(advising, resume):
    for title in ("Developer", "Backend Developer"):
        advising.edit("set_entry", id="pay", title=title)
    assert not resume.tool_calls.exists()


def test_the_owner_cannot_accept_words_that_they_have_not_seen(advising, resume, owner):
    advising.edit("update_bullet", id="dev1", text="Seen")
    card = resume.tool_calls.get()
    advising.edit("update_bullet", id="dev1", text="Changed behind their back")
    (skipped,) = decisions.accept(resume, [card.public_id], owner, {card.public_id: card.stamp})
    assert "just been changed" in skipped.why


def test_an_advisers_invention_is_held_too(advising, resume):
    advising.edit("add_bullet", entry_id="pay", text="Led a team of 12")
    assert accept(resume, resume.tool_calls.get(), confirming=False)


@pytest.mark.django_db(transaction=True)
def test_an_adviser_sees_no_chat_history_posting_title_or_hidden_text(
    advising, resume, owner, review, adviser
):
    by_hand(resume, "update_bullet", id="pay2", text="Secret old text")
    by_hand(resume, "update_bullet", id="pay2", text="Public text")
    by_hand(resume, "update_bullet", id="pay1", text="Secret bullet", hidden=True)
    section, _ = by_hand(resume, "set_entry", section_title="Secret section", title="Secret quote")
    by_hand(resume, "set_structure", side_sections=[section])
    process.comment(Review.objects.get(), owner, "Look", f"{section}.title")
    by_hand(resume, "update_section", id=section, hidden=True)
    assert advising.edit("set_structure", side_sections=["tools"]).status_code == 200
    links = [{"url": "secret.example.com", "hidden": True}]
    by_hand(resume, "update_profile", phone="Secret phone", hidden_fields=["phone"], links=links)
    shelf.rename(resume, "Secret title")
    shelf.set_target(
        resume, Posting.objects.create(owner=owner, title="Secret job", text="Go", notes="Secret")
    )
    ask(resume, "Secret message")
    propose(resume, "add_bullet", entry_id="pay", text="Secret card")
    pages = ["", "pages", "panels/design", "field?target=profile.phone", "field?target=pay1.text"]
    pages += ["panels/edit?open=pay", "panels/edit?open=profile"]
    seen = "".join(advising.get(page).text for page in pages)
    for name, given in [
        ("update_profile", {"hidden_fields": []}),
        ("update_profile", {"phone": "x", "was": {"phone": ""}}),
        ("update_profile", {"links": []}),
        ("update_bullet", {"id": "pay1", "hidden": False}),
    ]:
        refused = advising.edit(name, **given)
        assert refused.status_code == 422
        seen += refused.text
    advising.post("notes", message="What is here?", target="pay1.text")
    assert advising.edit("remove_entry", id="pay").status_code == 200
    review.refresh_from_db()
    seen += str(timeline.advisers_state(review, adviser.user))
    assert "Public text" in seen and "secret" not in seen.lower()


def test_places_are_counted_among_what_the_adviser_sees(advising, resume):
    by_hand(resume, "update_bullet", id="staff1", hidden=True)
    advising.edit("move_item", id="staff2", position=2)
    accept(resume, resume.tool_calls.get())
    assert [bullet.id for bullet in item(resume, "staff").bullets] == ["staff1", "staff3", "staff2"]


def test_comments_quote_their_line_and_are_answered_and_resolved(advising, me, resume):
    advising.post("notes", message="<i>How</i> reliable?", target="dev1.text")
    me.post(f"{resume.get_absolute_url()}notes", {"message": "Very", "target": "dev1.text"})
    assert "Was responsible" in chat(resume) and "&lt;i&gt;How" in chat(resume)
    assert "Very" in advising.get().text
    assert timeline.state_of(fresh(resume))["commented"] == ["dev1.text"]
    for note in resume.notes.all():
        me.post(f"{resume.get_absolute_url()}notes/{note.public_id}/resolve")
    assert timeline.state_of(fresh(resume))["commented"] == []


def test_a_verdict_is_of_the_revision_that_the_adviser_saw(advising, resume, review):
    by_hand(resume, "remove_bullet", id="pay1")
    assert advising.post("verdict", verdict="approved", version=1).status_code == 422
    assert advising.post("verdict", verdict="approved", version=2).status_code == 200
    review.refresh_from_db()
    assert (review.verdict, review.revision) == ("approved", 2)


def test_the_first_message_leaves_the_chat_as_it_was(advising, resume):
    advising.post("verdict", verdict="approved", version=1, text="Reads well")
    turns.start(fresh(resume), resume.owner, "Do as they say")
    assert "Please look at my bullets" in chat(resume) and "Reads well" in chat(resume)


def start_afresh(resume):
    """Returns the conversation that is left."""
    turn = turns.start(fresh(resume), resume.owner, "Go on")
    turns.stop(turn)
    conversations.open_conversation(resume)
    return turn.conversation


def test_a_request_for_changes_stays_in_every_chat_until_the_owner_asks_again(advising, resume):
    for text in ("Shorten it", "Date it"):
        advising.post("verdict", verdict="changes", version=1, text=text)
    start_afresh(resume)
    assert "Shorten it" in chat(resume) and "Date it" in chat(resume)
    assert "Please look" not in chat(resume)
    process.ask(resume)
    assert "Shorten it" not in chat(resume)


def test_no_note_is_lost_by_changing_conversation(advising, resume):
    advising.post("verdict", verdict="approved", version=1, text="Reads well")
    conversations.open_conversation(resume)
    assert "Reads well" in chat(resume)
    earlier = start_afresh(resume)
    assert "Reads well" not in chat(resume)
    conversations.open_conversation(resume, earlier)
    assert "Reads well" in chat(resume)


def test_a_card_from_before_a_conversation_can_be_offered_again_and_counts_once(advising, resume):
    advising.edit("remove_bullet", id="pay1")
    start_afresh(resume)
    card = resume.tool_calls.get()
    for _ in range(2):
        accept(resume, card)
        editing.undo(fresh(resume), resume.owner)
        assert "Offer it again" in chat(resume)
        decisions.reopen(resume, [card.public_id])
    assert set(Tally.objects.filter(metric="accepted").values_list("amount", flat=True)) == {1}


def test_a_comment_of_an_earlier_review_takes_no_reply(advising, resume):
    advising.post("notes", message="Why?")
    assert "Reply" in chat(resume)
    process.withdraw(fresh(resume))
    process.ask(resume)
    assert "Why?" in chat(resume) and "Reply" not in chat(resume)


def test_the_owner_is_mailed_once_and_only_when_away(advising, resume, owner, monkeypatch):
    letters = []
    monkeypatch.setattr(mail, "send_later", letters.extend)
    present = notices.presence_key(owner.pk, resume.public_id)
    cache.set(present, True)
    advising.edit("remove_bullet", id="pay1")
    assert letters == []
    cache.delete(present)
    advising.edit("remove_bullet", id="pay2")
    advising.post("notes", message="Private remark")
    ((to, _, text),) = letters
    assert to == owner.email and resume.get_absolute_url() in text and "remark" not in text
