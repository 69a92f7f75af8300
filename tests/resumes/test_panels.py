"""What the workspace shows: the panels, and the page beside them."""

import pytest

from resumes import controls
from resumes.document import Entry, Layout
from resumes.document.kinds import KINDS
from tests.support.doing import by_hand


def test_the_design_panel_reaches_every_layout_value(me, resume):
    page = me.get(f"{resume.get_absolute_url()}panels/design").text
    for group, values in Layout().model_dump().items():
        for name in values.keys() - {"theme"}:
            assert f'data-key=".{name}" data-tool="set_{group}"' in page


@pytest.mark.parametrize("kind", KINDS)
def test_the_edit_panel_reaches_every_field_that_holds_something(me, resume, kind):
    names = Entry.model_fields.keys() - {"id", "bullets", "hidden"}
    values = dict.fromkeys(names, "x") | {"keywords": ["x"]}
    entry = by_hand(resume, "set_entry", section_kind=kind, **values)[-1]
    page = me.get(f"{resume.get_absolute_url()}panels/edit?open={entry}").text
    assert all(f'data-key="{entry}.{name}"' in page for name in names)


def test_every_text_on_the_page_can_be_clicked_to_edit(me, resume):
    pages = me.get(f"{resume.get_absolute_url()}pages").json()["pages"]
    targets = {spot[0] for page in pages for spot in page["spots"]} - {"profile.links"}
    assert len(targets) > 40
    assert all(controls.fields_at(resume.document, *t.split(".")).fields for t in targets)


def test_a_page_that_the_browser_has_is_not_sent_again(me, resume):
    url = f"{resume.get_absolute_url()}pages"
    (page,) = me.get(url).json()["pages"]
    assert me.get(url, headers={"Known-Pages": page["hash"]}).json()["pages"] == [
        {"hash": page["hash"]}
    ]


def test_a_character_without_a_font_is_named(me, resume):
    by_hand(resume, "update_profile", name="Maya 🦩")
    assert me.get(f"{resume.get_absolute_url()}pages").json()["missing"] == ["🦩"]


def test_a_check_offers_its_fix_as_a_previewing_card(me, resume):
    by_hand(resume, "update_position", id="pay", start="2020-07", end="2017-07")
    findings = me.get(f"{resume.get_absolute_url()}panels/checks").context["findings"]
    (finding,) = (each for _, each in findings if each.code == "reversed-dates")
    me.post(f"{resume.get_absolute_url()}fix", {"finding": f"{finding.code} {finding.target}"})
    card = resume.tool_calls.get()
    assert (card.source, card.state, card.input["start"]) == ("check", "previewing", "2017-07")
