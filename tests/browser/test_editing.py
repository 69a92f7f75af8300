import json

from playwright.sync_api import expect

from tests.browser.pages import Workspace, button, sign_in
from tests.support.claude import call
from tests.support.services import eventually


def order(workspace, *texts):
    workspace.saved()
    stored = workspace.stored()
    return sorted(texts, key=stored.index)


def test_click_text_on_the_page_to_edit_it(workspace):
    page = workspace.page
    workspace.click_text("dev2.text")
    expect(page.locator("#in-place textarea")).to_be_focused()
    page.keyboard.type(" at all")
    page.keyboard.press("Control+Shift+ArrowLeft")
    page.keyboard.press("Control+b")
    page.keyboard.press("Escape")
    workspace.saved()
    assert "no downtime at **all**" in workspace.stored("md")
    workspace.open_panel("History")
    expect(workspace.panel.locator("li")).to_have_count(2)


def test_bullets_are_added_pasted_and_joined_on_the_page(workspace):
    def bullets():
        workspace.saved()
        entries = json.loads(workspace.stored("json"))["sections"][0]["entries"]
        return next([b["text"] for b in e["bullets"]] for e in entries if e["id"] == "pay")

    page, (first, second, *rest) = workspace.page, bullets()
    workspace.click_text("pay2.text")
    expect(page.locator("#in-place textarea")).to_be_focused()
    page.keyboard.type("\nTyped here")
    for key in ("ArrowLeft", "ArrowLeft", "Enter", "Backspace", "End", "Enter"):
        page.keyboard.press(key)
    page.context.grant_permissions(["clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('• One\\n• Two')")
    for key in ("Control+v", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#in-place")).to_be_hidden()
    assert bullets() == [first, second, "Typed here", "One", "Two", *rest]


def test_a_split_keeps_bold_and_a_join_keeps_words_apart(workspace):
    page = workspace.page
    workspace.open_entry("aws")
    button(page, "Add bullet").click()
    page.keyboard.type("Cut **an hour to seconds**")
    for key in [*["ArrowLeft"] * len("to seconds**"), "Enter", "End"]:
        page.keyboard.press(key)
    page.keyboard.type("\nat night")
    for key in ("Home", "Backspace", "Home", "Enter"):
        page.keyboard.press(key)
    workspace.saved()
    bullets = json.loads(workspace.stored("json"))["sections"][-1]["entries"][0]["bullets"]
    assert [b["text"] for b in bullets] == ["Cut **an hour**", "", "**to seconds** at night"]


def test_the_editor_stays_under_text_that_grows(workspace):
    page = workspace.page
    workspace.click_text("dev2.text")
    page.locator("#in-place textarea").fill("Many more words " * 30)
    lines = page.locator('.shown .spot[data-target="dev2.text"]')
    expect(lines.nth(3)).to_be_visible()
    assert page.locator("#in-place").bounding_box()["y"] > lines.last.bounding_box()["y"]


def test_a_resume_is_built_from_blank_by_hand(visitor, account):
    workspace = Workspace.from_example(visitor(storage_state=account[1]), "Blank resume")
    page, panel = workspace.page, workspace.panel
    panel.get_by_label("Name", exact=True).fill("Fictional Finn")
    button(panel, "Add link").click()
    page.keyboard.type("example.com/finn")
    workspace.add_photo()

    button(panel, "Add position").click()
    page.keyboard.type("Cook", delay=20)
    expect(panel.get_by_label("Job title")).to_be_focused()
    for text in ("The Diner", "May 2020", "now"):
        page.keyboard.press("Tab")
        page.keyboard.type(text)
    button(panel, "Add bullet").click()
    page.keyboard.type("Made soup\nMade bread\n")
    button(panel, "Add a later role here").click()
    expect(panel.get_by_label("Job title")).to_be_empty()
    panel.get_by_label("Job title").fill("Chef")
    panel.get_by_text("Add section").click()
    button(panel, "Languages").click()
    button(panel, "Add language").click()
    panel.get_by_label("Language", exact=True).fill("Finnish")

    texts = ["Fictional Finn", "example.com/finn", "Chef", "Cook", "May 2020 – Present"]
    texts += ["Made soup", "Made bread", "Finnish"]
    assert order(workspace, *texts) == texts
    assert workspace.stored().count("The Diner") == 2


def test_bullets_are_typed_split_and_pasted_without_waiting_for_the_server(workspace):
    page = workspace.page
    workspace.open_entry("aws")
    page.route("**/save?*", lambda route: route.abort())
    button(page, "Add bullet").dblclick()
    page.keyboard.type("Shipped ")
    for text in ("big ", "on timeLed a club"):
        page.keyboard.press("Control+b")
        page.keyboard.type(text)
    for _ in "Led a club":
        page.keyboard.press("ArrowLeft")
    for key in ("Enter", "End", "Enter", "Backspace", "Enter"):
        page.keyboard.press(key)
    page.context.grant_permissions(["clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('• One that\\nWraps\\n• Two')")
    page.keyboard.press("Control+v")
    page.unroute("**/save?*")
    workspace.saved()
    bullets = json.loads(workspace.stored("json"))["sections"][-1]["entries"][0]["bullets"]
    texts = ["Shipped **big** on time", "Led a club", "One that Wraps", "Two"]
    assert [bullet["text"] for bullet in bullets] == texts


def test_reorder_by_keyboard_and_by_drag_and_hide(workspace):
    page = workspace.page
    page.locator("#move-study").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    assert order(workspace, "Harborline", "Cascade") == ["Cascade", "Harborline"]
    expect(page.locator("#move-study")).to_be_focused()
    page.locator("#move-pay").drag_to(page.locator("#move-staff"), target_position={"x": 8, "y": 2})
    assert order(workspace, "Harborline", "Tallyfern") == ["Tallyfern", "Harborline"]
    button(page, "Hide Slowlane").click()
    expect(workspace.spot("queue.title")).to_have_count(0)


def test_typing_is_not_interrupted_by_updates(workspace):
    page = workspace.page
    workspace.open_entry("dev")
    workspace.field("dev.summary").click()
    for number, word in enumerate(["One ", "two ", "three."], 1):
        page.keyboard.type(word, delay=60)
        edit = {"tab": "x", "number": number, "name": "add_bullet"}
        edit["input"] = {"entry_id": "dev", "text": f"Meanwhile {word}"}
        token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
        page.request.post(f"{workspace.url}save", data=edit, headers={"X-CSRFToken": token})
        expect(workspace.panel.locator(".outline-bullet textarea").last).to_have_value(
            f"Meanwhile {word}".strip()
        )
    workspace.saved()
    assert "One two three." in workspace.stored()


def test_text_survives_a_dropped_network_and_a_reload(workspace):
    page = workspace.page
    workspace.open_entry("dev")
    page.route("**/save?*", lambda route: route.abort())
    workspace.field("dev.title").fill("Written offline")
    expect(page.locator("#save-state")).to_have_text("Not saved")
    expect(page.get_by_text("Rezzy cannot be reached")).to_be_visible()
    page.reload()
    expect(workspace.field("dev.title")).to_have_value("Written offline")
    assert "Written offline" not in workspace.stored()
    page.unroute("**/save?*")
    workspace.saved()
    assert "Written offline" in workspace.stored()
    expect(page.get_by_text("Rezzy cannot be reached")).to_be_hidden()


def test_text_survives_an_expired_login(workspace, account):
    page = workspace.page
    workspace.open_entry("dev")
    page.context.clear_cookies(name="sessionid")
    workspace.field("dev.title").fill("Written signed out")
    page.get_by_role("link", name="Sign in to save it").click()
    sign_in(page, account[0])
    page.wait_for_url(workspace.url)
    eventually(lambda: "Written signed out" in workspace.stored())


def test_two_tabs_on_one_field_lose_nothing(workspace):
    other = workspace.second_tab()
    for tab in (workspace, other):
        tab.open_entry("dev")
    other.page.route("**/save?*", lambda route: route.abort())
    other.field("dev.title").fill("From the second tab")
    workspace.field("dev.title").fill("From the first tab")
    workspace.saved()
    other.page.unroute("**/save?*")
    expect(other.page.locator("#unsaved")).to_contain_text("From the first tab")
    assert "From the first tab" in workspace.stored()
    button(other.page, "Keep mine").click()
    other.saved()
    assert "From the second tab" in workspace.stored()


def test_design_is_live_and_fit_offers_cards(workspace):
    page, panel = workspace.page, workspace.panel
    workspace.open_panel("Design")
    button(panel, "Executive").click()
    expect(button(panel, "Executive")).to_have_attribute("aria-pressed", "true")
    panel.get_by_text("Type", exact=True).click()
    panel.get_by_label("Body font").select_option("Lato")
    panel.get_by_label("Body size").fill("12.5")
    expect(page.locator("#page-count")).to_have_text("2 pages")
    workspace.saved()
    typography = json.loads(workspace.stored("json"))["layout"]["typography"]
    assert (typography["body_font"], typography["body_size"]) == ("Lato", 12.5)
    button(panel, "Find a layout that fits").click()
    expect(page.locator("#page-count")).to_have_text("1 page")
    button(page.locator("#preview-bar"), "Accept").click()
    expect(page.locator("#preview-bar")).to_be_hidden()
    expect(page.locator("#page-count")).to_have_text("1 page")
    expect(page.locator("#fit-result")).to_be_empty()


def test_a_preview_of_cuts_counts_the_pages_that_would_be_left(workspace, claude):
    workspace.click_text("dev2.text")
    workspace.page.locator("#in-place textarea").fill("Many more words " * 200)
    workspace.page.keyboard.press("Escape")
    expect(workspace.page.locator("#page-count")).to_have_text("2 pages")
    claude.says("Shorter.", call("remove_bullet", id="dev2"))
    workspace.say("Cut it")
    button(workspace.card("Remove bullet"), "Preview").click()
    expect(workspace.page.locator("#page-count")).to_have_text("1 page without the removed text")


def test_history_shows_names_and_reverts_one_change(workspace, claude):
    page, panel = workspace.page, workspace.panel
    claude.says("Cutting it.", call("remove_bullet", id="pay3"))
    workspace.say("Cut the playbook")
    workspace.decide("Remove bullet")
    workspace.open_entry("dev")
    workspace.field("dev.title").fill("A later title")
    workspace.saved()
    workspace.open_panel("History")
    panel.get_by_text("Cut the playbook").click()
    expect(page.locator(".shown .changed").and_(workspace.spot("pay3.text"))).to_be_visible()
    panel.get_by_label("Name of this version").fill("Sent to Acme")
    button(panel, "Name").click()
    expect(page.locator("#revision-name")).to_have_text("Sent to Acme")
    button(panel, "Revert this change").click()
    expect(page.locator("#revision-bar")).to_be_hidden()
    assert "playbook" in workspace.stored() and "A later title" in workspace.stored()


def test_a_share_link_opens_with_its_password_until_it_is_revoked(workspace, visitor):
    page, guest = workspace.page, visitor()
    button(page, "Share").click()
    page.get_by_label("Password").fill("open sesame")
    button(page, "Create link").click()
    guest.goto(page.get_by_label("Link address").input_value())
    guest.get_by_label("Password").fill("open sesame")
    button(guest, "Open").click()
    expect(guest.get_by_alt_text("Page 1")).to_be_visible()
    button(page, "Revoke").click()
    expect(page.get_by_label("Link address")).to_have_count(0)
    guest.reload()
    expect(guest.get_by_text("This link does not work")).to_be_visible()


def test_each_panel_opens_at_its_top(workspace):
    workspace.page.set_viewport_size({"width": 1440, "height": 500})
    workspace.open_entry("pay")
    assert eventually(lambda: workspace.panel.evaluate("panel => panel.scrollTop"))
    workspace.open_panel("Design")
    expect(workspace.panel.get_by_text("Fit to pages")).to_be_in_viewport()


def test_rewording_starts_at_the_end_of_the_text(workspace, claude):
    claude.says("Shorter.", call("update_bullet", id="dev1", text="Ran the carrier API"))
    workspace.say("Shorten it")
    button(workspace.page, "Reword").click()
    workspace.page.keyboard.type(" well")
    expect(workspace.page.locator(".reword textarea")).to_have_value("Ran the carrier API well")
