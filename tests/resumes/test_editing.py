from datetime import timedelta

import pytest
from django.db.models import F

from resumes import editing
from resumes.document.errors import Refused
from tests.support.doing import SCRIPT, accept, at_once, by_hand, fresh, item, propose


def save(client, resume, number, text, was, tab="one"):
    edit = {"tab": tab, "number": number, "name": "update_bullet"}
    edit |= {"input": {"id": "dev1", "text": text}, "was": {"text": was}}
    return client.post(f"{resume.get_absolute_url()}save", edit, "application/json", headers=SCRIPT)


def type_into(resume, *texts):
    for text in texts:
        by_hand(
            resume, "update_bullet", was={"text": item(resume, "dev1").text}, id="dev1", text=text
        )


def revision(resume, number):
    return resume.revisions.get(number=number)


def test_of_two_saves_out_of_order_the_newer_stands(me, resume):
    was = item(resume, "dev1").text
    assert save(me, resume, 2, "newer", was).status_code == 200
    assert save(me, resume, 1, "older", was).status_code == 200
    assert item(resume, "dev1").text == "newer"


def test_a_save_sent_twice_adds_once(me, resume):
    edit = {
        "tab": "a",
        "number": 1,
        "name": "add_bullet",
        "input": {"entry_id": "dev", "text": "x"},
    }
    for _ in range(2):
        me.post(f"{resume.get_absolute_url()}save", edit, "application/json", headers=SCRIPT)
    assert len(item(resume, "dev").bullets) == 3


def test_a_second_tab_cannot_overwrite_what_it_has_not_seen(me, resume):
    was = item(resume, "dev1").text
    save(me, resume, 1, "first tab ", was)
    refused = save(me, resume, 1, "second tab", was, tab="two")
    assert (refused.status_code, refused.json()["current"]) == (409, "first tab")
    assert save(me, resume, 2, "first tab goes on", "first tab ").status_code == 200


def test_a_signed_out_save_is_an_error_and_not_a_redirect(client, resume):
    assert save(client, resume, 1, "x", "y").status_code == 401


def test_a_burst_of_typing_is_one_revision(resume):
    type_into(resume, "a", "ab", "abc")
    assert (fresh(resume).revision, revision(resume, 2).document) == (2, fresh(resume).document)


@pytest.mark.parametrize(
    "end_burst",
    [
        lambda me, resume: me.post(
            f"{resume.get_absolute_url()}revisions/2/name", {"name": "Sent"}
        ),
        lambda me, resume: me.post(f"{resume.get_absolute_url()}links/new"),
        lambda me, resume: me.get(f"{resume.get_absolute_url()}download/txt"),
        lambda me, resume: resume.revisions.update(saved_at=F("saved_at") - timedelta(minutes=3)),
    ],
    ids=["named", "shared", "downloaded", "paused"],
)
def test_a_sealed_revision_never_changes(me, resume, end_burst):
    type_into(resume, "sealed")
    sealed = fresh(resume).document
    end_burst(me, resume)
    type_into(resume, "sealed, and more")
    assert (fresh(resume).revision, revision(resume, 2).document) == (3, sealed)


def test_deleting_a_section_and_clearing_the_name_change_only_that_and_undo(resume, owner):
    section, _ = by_hand(resume, "set_entry", section_title="Talks", title="On queues")
    before = fresh(resume).document
    by_hand(resume, "update_section", id=section, remove=True)
    assert fresh(resume).document == resume.document
    by_hand(resume, "update_profile", name="")
    assert fresh(resume).document.profile == before.profile.model_copy(update={"name": ""})
    editing.undo(resume, owner)
    editing.undo(resume, owner)
    assert fresh(resume).document == before


def test_undo_and_redo_walk_the_stack_and_a_new_edit_ends_redo(resume, owner):
    def name():
        return fresh(resume).document.profile.name

    by_hand(resume, "update_profile", name="A")
    by_hand(resume, "update_profile", name="B")
    seen = []
    for step in (editing.undo, editing.undo, editing.redo, editing.redo, editing.undo):
        step(resume, owner)
        seen.append(name())
    assert seen == ["A", "Maya Okafor", "A", "B", "A"]
    by_hand(resume, "update_profile", name="C")
    with pytest.raises(Refused, match="nothing to redo"):
        editing.redo(resume, owner)
    editing.undo(resume, owner)
    editing.undo(resume, owner)
    with pytest.raises(Refused, match="nothing to undo"):
        editing.undo(resume, owner)


def test_restore_appends_and_loses_no_version(resume, owner):
    by_hand(resume, "remove_position", id="pay")
    editing.restore(revision(resume, 1), owner)
    assert (fresh(resume).document, resume.revisions.count()) == (resume.document, 3)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("remove_position", {"id": "dev"}),
        ("remove_bullet", {"id": "staff2"}),
        ("add_position", {"title": "Intern", "bullets": ["Made tea"]}),
        ("add_skills", {"category": "Languages", "skills": ["Python"]}),
        ("remove_skills", {"skills": ["TypeScript"]}),
        ("move_item", {"id": "tools", "position": 1}),
        ("move_item", {"id": "staff1", "position": 1, "parent_id": "pay"}),
        ("update_section", {"id": "built", "remove": True}),
        ("set_structure", {"theme": "sidebar"}),
    ],
)
def test_reverting_an_old_change_keeps_the_later_ones(resume, owner, name, given):
    later = [
        ("update_bullet", {"id": "staff3", "text": "Later"}),
        ("add_skills", {"category": "Languages", "skills": ["Zig"]}),
        ("set_margins", {"paper": "a4"}),
    ]
    for each, values in [(name, given), *later]:
        by_hand(resume, each, **values)
    editing.revert(revision(resume, 2), owner)
    got = fresh(resume).document

    editing.restore(revision(resume, 1), owner)
    for each, values in later:
        by_hand(resume, each, **values)
    assert got == fresh(resume).document


def test_a_revert_that_would_lose_a_later_edit_is_refused(resume, owner):
    (added,) = by_hand(resume, "add_bullet", entry_id="dev", text="First")
    by_hand(resume, "update_bullet", id=added, text="Second")
    by_hand(resume, "update_bullet", id=added, text="Third")
    for number in (2, 3):
        with pytest.raises(Refused, match="edited since"):
            editing.revert(revision(resume, number), owner)
    editing.revert(revision(resume, 4), owner)
    assert item(resume, added).text == "Second"


def test_history_says_who_made_each_change(me, resume):
    accept(resume, propose(resume, "remove_bullet", id="pay1"))
    type_into(resume, "<b>Mine</b>")
    page = me.get(f"{resume.get_absolute_url()}panels/history?open=3").text
    assert page.index("Edit bullet, Harborline Freight") < page.index("Remove bullet, Tallyfern")
    assert "Claude ·" in page and "&lt;b&gt;Mine" in page
    spots = me.get(f"{resume.get_absolute_url()}revisions/2/pages").json()["pages"][0]["spots"]
    assert {spot[0] for spot in spots if spot[5]} == {"pay1.text"}


def test_a_photo_must_have_been_uploaded(resume):
    with pytest.raises(Refused, match="No such photo"):
        by_hand(resume, "update_profile", photo="a" * 32)


@pytest.mark.django_db(transaction=True)
def test_edits_from_many_threads_are_all_kept(resume):
    texts = [f"Bullet {n}" for n in range(8)]
    at_once(
        *(lambda t=text: by_hand(resume, "add_bullet", entry_id="aws", text=t) for text in texts)
    )
    assert sorted(bullet.text for bullet in item(resume, "aws").bullets) == texts


def test_history_names_a_place_unless_the_title_has(resume):
    by_hand(resume, "update_profile", headline="Cook", location="Leeds")
    by_hand(resume, "remove_bullet", id="pay1")
    summaries = [revision(resume, number).summary for number in (2, 3)]
    assert summaries == ["Update profile", "Remove bullet, Tallyfern Payments"]
