import random
from contextlib import suppress

import pytest

from agent import decisions, proposals, tailoring, tasks
from agent.cards import Cards
from agent.models import OPEN
from jobs.models import Posting
from resumes import editing, shelf
from resumes.checking import findings_for
from resumes.design_controls import design_groups
from resumes.document.errors import Refused
from resumes.operations import parse_operation
from resumes.typesetting import render_pages
from tests.support.claude import call
from tests.support.doing import accept, by_hand, fresh, item
from tests.support.random_calls import random_call
from tests.typesetting.reading import pdfium_text


@pytest.fixture
def source(resume, owner):
    text = "Requirements\n- Go\n- Kubeflow"
    shelf.set_target(
        resume, Posting.objects.create(owner=owner, title="ML Lead", company="Globex", text=text)
    )
    return fresh(resume)


@pytest.fixture
def copy(source):
    return tailoring.tailor(source)


def offered(copy):
    tailoring.offer_corrections(fresh(copy))
    return list(copy.tool_calls.filter(state__in=OPEN))


def test_tailoring_makes_a_linked_copy_and_starts_a_prepared_turn(claude, me, source):
    copy = tailoring.tailor(source)
    turn = copy.turns.get()
    assert (copy.source, copy.target, copy.title) == (source, source.target, "My resume for Globex")
    assert (turn.status, turn.typed) == ("queued", False)
    claude.says("Cutting.", call("remove_bullet", id="pay3"))
    tasks.run_turn(turn.public_id)
    accept(copy, *copy.tool_calls.all())
    spots = me.get(f"{copy.get_absolute_url()}comparison").json()["pages"][0]["spots"]
    assert {spot[0] for spot in spots if spot[5]} == {"pay3.text"}
    assert fresh(source).content == source.content


def test_a_correction_is_offered_once_and_keeps_the_copys_own_wording(source, copy):
    by_hand(copy, "update_bullet", id="pay2", text="Sped up tests from 38 minutes to 7")
    by_hand(source, "update_bullet", id="pay2", text=item(source, "pay2").text.replace("38", "41"))
    assert offered(copy) == offered(copy)
    assert item(copy, "pay2").text == "Sped up tests from 38 minutes to 7"
    assert accept(copy, *offered(copy), confirming=False) == []
    assert item(copy, "pay2").text == "Sped up tests from 41 minutes to 7"


def test_a_corrected_figure_never_lands_on_another_one(source, copy):
    by_hand(source, "update_bullet", id="pay1", text="Led 5 engineers and cut costs by 25%")
    accept(copy, *offered(copy))
    by_hand(copy, "update_bullet", id="pay1", text="Cut costs by 25% in 5 months")
    by_hand(source, "update_bullet", id="pay1", text="Led 6 engineers and cut costs by 25%")
    assert [card.input["text"] for card in offered(copy)] == [
        "Led 6 engineers and cut costs by 25%"
    ]


def test_hidden_text_travels_only_once_it_shows(source, copy):
    (bullet,) = by_hand(source, "add_bullet", entry_id="pay", text="Private")
    by_hand(source, "update_bullet", id=bullet, hidden=True)
    assert offered(copy) == []
    by_hand(source, "update_bullet", id=bullet, hidden=False)
    by_hand(source, "update_section", id="work", title="Career")
    assert [card.name for card in offered(copy)] == ["add_bullet", "update_section"]


def test_facts_travel_and_design_order_and_hiding_do_not(source, copy):
    by_hand(copy, "remove_skills", skills=["Rust"])
    by_hand(source, "add_skills", category="Languages", skills=["Zig"])
    by_hand(source, "update_profile", phone="+44 20 7946 0000")
    by_hand(source, "remove_bullet", id="staff3")
    by_hand(source, "set_entry", section_kind="awards", title="Best in show", bullets=["Twice"])
    by_hand(source, "set_structure", theme="classic")
    by_hand(source, "move_item", id="tools", position=1)
    by_hand(source, "update_position", id="pay", hidden=True)
    assert accept(copy, *offered(copy), confirming=False) == []
    document = fresh(copy).document
    assert item(copy, "code").keywords == ["Go", "TypeScript", "SQL", "Zig"]
    assert (document.profile.phone, item(copy, "staff3")) == ("+44 20 7946 0000", None)
    assert document.sections[-1].entries[0].bullets[0].text == "Twice"
    assert (document.layout, document.sections[0].id, item(copy, "pay").hidden) == (
        copy.document.layout,
        "work",
        False,
    )


def test_typing_in_the_source_grows_one_card_and_later_fixes_still_find_the_item(source, copy):
    (bullet,) = by_hand(source, "add_bullet", entry_id="pay", text="")
    for text in ("Wro", "Wrote docs"):
        offered(copy)
        by_hand(source, "update_bullet", id=bullet, text=text)
    (card,) = offered(copy)
    accept(copy, card)
    by_hand(source, "update_bullet", id=bullet, text="Wrote the docs")
    accept(copy, *offered(copy))
    assert item(copy, "pay").bullets[-1].text == "Wrote the docs"


def undo(resume):
    editing.undo(fresh(resume), resume.owner)


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("remove_entry", {"id": "pay"}),
        ("remove_entry", {"id": "dev"}),
        ("remove_bullet", {"id": "pay2"}),
        ("update_section", {"id": "work", "remove": True}),
        ("update_position", {"id": "dev", "hidden": True}),
        ("update_profile", {"headline": "Something else"}),
        ("update_bullet", {"id": "pay2", "text": "Nothing alike"}),
    ],
)
def test_a_change_undone_in_the_source_leaves_no_card(source, copy, tool, given):
    by_hand(copy, "update_bullet", id="pay2", text="Sped up tests from 38 minutes to 7")
    by_hand(copy, "update_profile", headline="ML Lead")
    by_hand(copy, "remove_entry", id="dev")
    by_hand(source, tool, **given)
    offered(copy)
    undo(source)
    assert offered(copy) == []


@pytest.mark.parametrize("seed", [*range(8), 30, 79])
def test_any_changes_undone_in_the_source_leave_no_card(source, copy, seed):
    pick = random.Random(seed)

    def edit(resume):
        before = fresh(resume).revision
        name, given = random_call(pick, fresh(resume).document)
        with suppress(Refused):
            by_hand(resume, name, **given)
        return fresh(resume).revision - before

    for _ in range(6):
        edit(copy)
    edits = 0
    for _ in range(4):
        edits += edit(source)
        offered(copy)
    for _ in range(edits):
        undo(source)
        offered(copy)
    assert [(card.name, card.input) for card in offered(copy)] == []


def test_an_entry_restored_in_the_copy_follows_its_source_again(source, copy):
    by_hand(source, "remove_entry", id="pay")
    accept(copy, *offered(copy))
    undo(source)
    accept(copy, *offered(copy))
    undo(copy), undo(copy)
    by_hand(source, "update_bullet", id="pay1", text="Built refunds")
    assert [card.input for card in offered(copy)] == [{"id": "pay1", "text": "Built refunds"}]


@pytest.mark.parametrize("has_its_own_section", [False, True])
def test_an_entry_leaves_the_copy_with_its_section_in_the_source(source, copy, has_its_own_section):
    if has_its_own_section:
        by_hand(copy, "set_entry", section_kind="awards", title="Mine")
    section, _ = by_hand(source, "set_entry", section_kind="awards", title="Best in show")
    accept(copy, *offered(copy))
    by_hand(source, "update_section", id=section, remove=True)
    accept(copy, *offered(copy))
    titles = [entry.title for entry in fresh(copy).document.entries()]
    assert "Best in show" not in titles and ("Mine" in titles) == has_its_own_section


def test_a_letters_signature_follows_the_name(source):
    letter = tailoring.write_letter(fresh(source))
    for name in ("", "Maya A", "Maya A. Okafor"):
        by_hand(source, "update_profile", name=name)
        offered(letter)
    accept(letter, *offered(letter))
    assert item(letter, "signature").summary == "Sincerely,\nMaya A. Okafor"


def test_corrections_past_the_limit_are_offered_as_others_are_decided(source, copy, monkeypatch):
    monkeypatch.setattr(proposals, "MAX_OPEN_CARDS", 2)
    for number in range(3):
        by_hand(source, "add_bullet", entry_id="pay", text=f"New {number}")
    by_hand(source, "set_entry", section_kind="awards", title="Best in show", bullets=["Twice"])
    by_hand(source, "remove_bullet", id="staff3")
    by_hand(source, "update_section", id="built", remove=True)
    by_hand(source, "update_profile", phone="+44 20 7946 0000")
    first, second = offered(copy)
    assert offered(copy) == [first, second]
    decisions.reject(copy, [second.public_id])
    rounds = []
    while cards := offered(copy):
        rounds.append(len(cards))
        assert accept(copy, *cards) == []
    assert rounds == [2, 2, 2]
    assert [bullet.text for bullet in item(copy, "pay").bullets[-2:]] == ["New 0", "New 2"]
    document = fresh(copy).document
    assert document.sections[-1].entries[0].bullets[0].text == "Twice"
    assert (item(copy, "staff3"), item(copy, "built")) == (None, None)
    assert document.profile.phone == "+44 20 7946 0000"
    assert fresh(copy).source_content == fresh(source).content


def test_a_letter_has_the_resumes_design_and_is_guarded_by_its_facts(claude, me, source):
    by_hand(source, "set_structure", theme="banner")
    letter = tailoring.write_letter(fresh(source))
    honest = "I am applying to be ML Lead at Globex. I built a refunds service in Go."
    claude.says(
        "A draft.",
        call("set_entry", id="opening", summary=honest),
        call("set_entry", id="middle", summary="I have run Kubeflow in production."),
    )
    tasks.run_turn(letter.turns.get().public_id)
    assert "refunds service" in claude.requests[0]["messages"][0]["content"][0]["text"]
    cards = Cards(fresh(letter))
    assert [[claim.text for claim in cards.claims(n)] for n in cards.open] == [[], ["Kubeflow"]]
    assert [call.description["place"] for call in cards.calls.values()] == ["Opening", "Middle"]
    accept(letter, *cards.calls.values(), confirming=False)
    printed = pdfium_text(me.get(f"{letter.get_absolute_url()}download/pdf").content)
    assert "Dear hiring team" in printed and "Globex" in printed and "Kubeflow" not in printed
    assert fresh(letter).document.layout.colors == fresh(source).document.layout.colors
    assert fresh(letter).document.layout.structure.theme == "banner"


def test_a_letter_offers_no_summary(me, source):
    letter = tailoring.write_letter(fresh(source))
    forms = [
        me.get(f"{each.get_absolute_url()}panels/edit?open=profile") for each in (source, letter)
    ]
    assert ['data-key="profile.summary"' in form.text for form in forms] == [True, False]


def test_a_letter_is_empty_until_it_has_a_paragraph(source):
    letter = tailoring.write_letter(fresh(source))
    assert [finding.code for finding in findings_for(letter)] == ["empty"]
    by_hand(letter, "set_entry", id="opening", summary="I would like the job.")
    assert findings_for(fresh(letter)) == []


def test_a_letters_file_names_its_writer(me, source):
    letter = tailoring.write_letter(fresh(source))
    sent = me.get(f"{letter.get_absolute_url()}download/txt").headers["Content-Disposition"]
    assert f"{letter.document.profile.name} - Cover letter for Globex.txt" in sent


def test_a_letter_lacks_only_controls_that_would_change_nothing(source):
    def controls(document):
        groups = design_groups(document)
        return {(group["tool"], c["name"]): c for group in groups for c in group["controls"]}

    letter = tailoring.write_letter(fresh(source)).document
    offered, usual = controls(letter), controls(source.document)
    assert ("set_structure", "columns") not in offered and ("set_colors", "text") in offered
    for tool, name in usual.keys() - offered.keys():
        control = usual[tool, name]
        others = {"color": ["#aa1122"], "sections": [["letter"]], "switch": [True, False]}
        others["number"] = [control.get("min"), control.get("max")]
        for value in others.get(control["kind"]) or dict(control["choices"]):
            changed = parse_operation(tool, {name: value}).apply(letter, "seed")
            assert render_pages(changed) == render_pages(letter), name
