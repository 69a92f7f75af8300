import json
import re

from playwright.sync_api import expect

from tests.browser.pages import Workspace, button, sign_up
from tests.support.claude import call
from tests.support.services import eventually
from tests.typesetting.reading import pdfium_text

REWRITE = call("update_bullet", id="dev1", text="Made the carrier API more reliable")


def test_a_stranger_signs_up_and_edits_by_command_with_no_key(visitor):
    page = visitor()
    sign_up(page, "stranger@example.com")
    resume = {"basics": {"name": "Fictional Fay"}, "skills": [{"name": "Code", "keywords": ["Go"]}]}
    file = {
        "name": "fay.json",
        "mimeType": "application/json",
        "buffer": json.dumps(resume).encode(),
    }
    page.locator("input[type=file]").set_input_files(file)
    workspace = Workspace(page)
    expect(page.get_by_text("No API key is set")).to_be_visible()

    workspace.say("add Python to my skills")
    expect(workspace.card("Add skills")).to_contain_text("Made without a model")
    workspace.decide("Add skills")
    assert "Go, Python" in pdfium_text(workspace.download("PDF").path().read_bytes())

    workspace.say("Write me a summary")
    expect(workspace.last_turn).to_contain_text("That needs Claude")


def test_ten_turns_with_faults(workspace, claude):
    page, changed = workspace.page, workspace.page.locator(".shown .changed")
    workspace.open_panel("Job")
    page.get_by_label("The posting").fill("Backend Lead\nWe want Python and Kafka.")
    button(page, "Save and target").click()
    expect(page.locator("#target")).to_have_text("Backend Lead")

    claude.says(
        "Three changes.",
        REWRITE,
        call("remove_bullet", id="pay3"),
        call("set_structure", columns=2),
    )
    workspace.say("Sharpen it")
    assert "We want Python" in str(claude.requests[0])
    one_column = workspace.spot("code.keywords").bounding_box()
    button(page, "Preview all").click()
    expect(changed.and_(workspace.spot("pay3.text"))).to_be_visible()
    assert workspace.spot("code.keywords").bounding_box()["x"] > one_column["x"] + 200
    assert "Was responsible" in workspace.download("Plain text").path().read_text()
    expect(page.locator(".toast", has_text="left out of downloads")).to_be_visible()

    workspace.decide("Change structure", "Reject")
    button(workspace.card("Rewrite bullet"), "Reword").click()
    workspace.card("Rewrite bullet").get_by_role("textbox").fill("Made the carrier API dependable")
    page.reload()
    button(page, "Save wording").click()
    expect(workspace.card("Rewrite bullet")).to_contain_text("Reworded by you")
    button(page, "Accept all").click()
    expect(changed).to_have_count(0)
    assert workspace.spot("code.keywords").bounding_box()["x"] == one_column["x"]
    assert "dependable" in workspace.stored() and "playbook" not in workspace.stored()
    button(page, "Undo").click()
    expect(workspace.card("Remove bullet")).to_contain_text("Undone")
    assert "playbook" in workspace.stored()
    button(page, "Redo").click()
    expect(workspace.card("Remove bullet")).to_contain_text("Accepted")

    for fault, cause in [
        ("overloaded", "overloaded"),
        ("eof", "ended before"),
        ("max_tokens", "length limit"),
        ("refusal", "declined"),
        ("spend_limit", "spending limit"),
        ("401", "API key"),
    ]:
        claude.says(
            "Let me see.", call("update_profile", headline="Platform Engineer"), fault=fault
        )
        workspace.say(f"I am a Platform Engineer. Now meet {fault}", until="failed")
        expect(workspace.last_turn).to_contain_text(cause)
        expect(workspace.last_turn.locator(".card")).to_have_count(0)
    claude.says("A new headline.", call("update_profile", headline="Platform Engineer"))
    button(page, "Retry").click()
    workspace.decide("Update headline")

    claude.says("Trying.", REWRITE, fault="bad_json")
    workspace.say("Break your JSON")
    expect(workspace.last_turn).to_contain_text("1 call was refused")

    claude.says(
        "Many.", *(call("add_bullet", entry_id="pay", text=f"Did {'x' * n}") for n in range(7))
    )
    workspace.say("Add seven bullets")
    expect(workspace.last_turn.locator(".card")).to_have_count(5)
    claude.says("That was all.")
    button(page, "Continue").click()
    expect(workspace.last_turn).to_contain_text("That was all.")

    button(page, "New conversation").click()
    expect(page.locator(".asked")).to_have_count(0)
    expect(page.locator(".card[data-state=pending]")).to_have_count(5)


def test_a_reload_and_a_second_tab_in_mid_stream_show_the_same_and_stop_ends_it(workspace, claude):
    claude.says("Working on <b>it</b>.", call("remove_bullet", id="pay1"), REWRITE, fault="stall")
    workspace.say("Go", until="running")
    expect(workspace.card("Remove bullet")).to_be_visible()
    other = workspace.second_tab()
    workspace.page.reload()
    for tab in (workspace, other):
        expect(tab.last_turn.locator(".said")).to_have_text("Working on <b>it</b>.")
        expect(tab.page.locator(".card")).to_have_count(1)
    button(other.page, "Stop").click()
    expect(workspace.last_turn).to_contain_text("You stopped this answer")
    workspace.decide("Remove bullet")
    expect(other.spot("pay1.text")).to_have_count(0)


def test_a_prepared_preview_needs_no_server(workspace, claude):
    claude.says("One change.", REWRITE)
    workspace.say("Tighten it")
    expect(workspace.page.locator(".layer .changed").first).to_be_attached()
    workspace.page.route(re.compile("/pages|/cards/"), lambda route: None)
    button(workspace.card("Rewrite bullet"), "Preview").click()
    expect(workspace.page.locator(".shown .changed").first).to_be_visible()


def test_claude_sees_text_that_was_still_being_saved(workspace, claude):
    page, held = workspace.page, []
    workspace.open_entry("dev")
    page.route("**/save?*", lambda route: held.append(route), times=1)
    workspace.field("dev.title").fill("Typed a moment ago")
    claude.says("I see it.")
    workspace.send("What is my title?")
    eventually(lambda: page.title() and held)  # Routes run only during a call.
    page.wait_for_timeout(400)  # A page that did not wait for its save would send the message now.
    held[0].continue_()
    expect(workspace.last_turn).to_contain_text("I see it.")
    assert "Typed a moment ago" in str(claude.requests[0])
