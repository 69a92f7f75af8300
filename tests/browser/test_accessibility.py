import json

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import SCREENS, audit
from tests.browser.pages import Workspace, button
from tests.support.claude import call

screens = pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)


@screens
def test_plain_pages(visitor, account, screen):
    guest = visitor(**screen)
    for url in ("login/", "signup/", "password/reset/", "password/reset/done/", "nothing"):
        guest.goto(f"/accounts/{url}")
        audit(guest)
    page = visitor(storage_state=account[1], **screen)
    Workspace.from_example(page)
    page.goto("/postings/")
    page.get_by_label("The posting").fill("Fictional posting\nWe want Go.")
    button(page, "Save posting").click()
    expect(page.get_by_label("Your notes")).to_be_visible()
    audit(page)
    for url in (
        "",
        "new/",
        "bin/",
        "postings/",
        "settings/",
        "accounts/password/change/",
        "accounts/email/",
    ):
        page.goto(f"/{url}")
        audit(page)


@screens
def test_the_workspace(visitor, account, claude, screen):
    workspace = Workspace.from_example(
        visitor(storage_state=account[1], reduced_motion="reduce", **screen)
    )
    page = workspace.page
    audit(page)
    changes = [
        call("update_bullet", id="dev1", text="Fixed the API for 2M users"),
        call("remove_bullet", id="x"),
    ]
    claude.says(
        "Two.", *changes, call("set_colors", accent="#008080"), call("remove_bullet", id="pay1")
    )
    claude.says(fault="401")
    workspace.say("Change things", until="failed")
    workspace.decide("Remove bullet")
    audit(page)
    button(page, "Preview all").click()
    expect(page.locator("#preview-bar")).to_be_visible()
    workspace.click_text("profile.summary")
    expect(page.locator("#in-place textarea")).to_be_focused()
    audit(page)
    page.keyboard.press("Escape")

    workspace.open_panel("Edit")
    for entry in ("profile", "dev"):
        workspace.open_entry(entry)
        audit(page)
    for name, opener, opened in (
        ("Design", "Type", "Body font"),
        ("Job", "Target job", "The posting"),
        ("Checks", "What a parser reads", "Maya Okafor"),
        ("History", "Remove bullet, Tallyfern Payments", "Revert this change"),
    ):
        workspace.open_panel(name)
        workspace.panel.get_by_text(opener, exact=True).click()
        expect(workspace.panel.get_by_text(opened).first).to_be_visible()
        audit(page)
    button(page, "Share").click()
    button(page, "Create link").click()
    address = page.get_by_label("Link address").input_value()
    audit(page)
    page.goto(address)
    audit(page)


def test_the_main_job_by_keyboard_alone(workspace, claude):
    page = workspace.page

    def tab_to(target, key="Tab"):
        for _ in range(40):
            page.keyboard.press(key)
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"{target} cannot be reached")

    claude.says("One.", call("remove_bullet", id="pay1"))
    tab_to(page.locator("#message"))
    page.keyboard.type("Cut one\n")
    expect(workspace.last_turn).to_have_attribute("data-status", "done")
    tab_to(button(page, "Preview"), "Shift+Tab")
    page.keyboard.press("Space")
    expect(page.locator(".shown .changed").first).to_be_visible()
    tab_to(button(workspace.card("Remove bullet"), "Accept"))
    page.keyboard.press("Enter")
    expect(workspace.spot("pay1.text")).to_have_count(0)
    expect(workspace.card("Remove bullet")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(workspace.spot("pay1.text")).to_be_visible()


def test_a_turn_is_announced_though_the_page_never_saw_it_run(workspace, claude):
    def only_when_idle(socket):
        known = {}

        def pass_on(text):
            state = json.loads(text)
            known.update({item["id"]: item for item in state.get("items", []) if "html" in item})
            if state["type"] == "state" and not state["activeTurn"]:
                socket.send(json.dumps(state | {"items": list(known.values())}))

        socket.connect_to_server().on_message(pass_on)

    page = workspace.page
    page.route_web_socket("**/socket", only_when_idle)
    page.reload()
    claude.says("At once.")
    workspace.say("Hello")
    expect(page.locator("#announcer")).to_have_text("At once. 0 cards.")
