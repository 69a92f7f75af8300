"""What Firefox and WebKit do differently, imitated in Chromium."""

from playwright.sync_api import expect

from tests.browser.pages import Workspace, button
from tests.support.claude import call
from tests.support.services import eventually

LONG = "Kept the carrier API running " * 8


def without_field_sizing(page):
    def strip(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("field-sizing", "unknown"))

    page.route("**/*.css", strip)
    page.add_init_script("CSS.supports = () => false")
    return page


def shows_all_its_text(box):
    fits = "box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"
    return eventually(lambda: box.evaluate(fits))


def test_boxes_grow_with_their_text_without_field_sizing(visitor, account, claude):
    page = without_field_sizing(visitor(storage_state=account[1]))
    workspace = Workspace.from_example(page)
    workspace.open_entry("dev")
    bullet, message = workspace.field("dev1.text"), page.locator("#message")
    assert shows_all_its_text(bullet)
    empty = message.bounding_box()["height"]
    for box, text in [(bullet, LONG), (message, LONG), (page.locator("#title"), LONG[:60])]:
        box.fill(text)
        assert shows_all_its_text(box)

    claude.says("Longer.", call("update_bullet", id="dev2", text=LONG))
    workspace.say(LONG)
    assert eventually(lambda: message.bounding_box()["height"] == empty)
    assert shows_all_its_text(bullet), "The panel has been redrawn since."
    button(page, "Reword").click()
    assert shows_all_its_text(page.locator(".reword textarea"))
    workspace.click_text("dev1.text")
    assert shows_all_its_text(page.locator("#in-place textarea"))
    page.set_viewport_size({"width": 1150, "height": 900})
    assert shows_all_its_text(bullet)


def test_copy_selects_the_link_where_there_is_no_clipboard(workspace):
    page = workspace.page
    page.evaluate("delete Navigator.prototype.clipboard")
    button(page, "Share").click()
    button(page, "Create link").click()
    button(page, "Copy").click()
    expect(page.get_by_text("copy it with the keyboard")).to_be_visible()
    assert (
        page.evaluate("String(getSelection())") == page.get_by_label("Link address").input_value()
    )
