"""A page is changed in place, so whatever came before must leave no trace."""

import random
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import Workspace, button
from tests.support.claude import call

SHOWN = """() => [...document.querySelectorAll(".layer.shown")].map((layer) =>
  [...layer.querySelectorAll("svg, svg *, .spot")].map((element) => [
    element.tagName,
    element.childElementCount,
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  ]))"""
SAVE = """async ([name, input]) => {
  const outbox = await import("/static/js/workspace/outbox.js");
  outbox.add({ name, input });
  await outbox.flush();
}"""


def as_if_new(workspace):
    other = workspace.page.context.new_page()
    other.goto(workspace.url)
    shown = Workspace(other).page.evaluate(SHOWN)
    other.close()
    return shown


def test_after_any_edits_the_page_is_as_a_new_tab_draws_it(workspace):
    page, chance, picture = workspace.page, random.Random(3), BytesIO()
    workspace.open_entry("profile")
    Image.new("RGB", (300, 300), "teal").save(picture, "PNG")
    file = {"name": "me.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    page.set_input_files("#photo", file)
    expect(workspace.spot("profile.photo")).to_be_visible()
    for theme in ("sidebar", "classic", "editorial", "modern"):
        page.evaluate(SAVE, ["set_structure", {"theme": theme}])
        for _ in range(2):
            text = "Wrote more " * chance.randrange(1, 300)
            page.evaluate(SAVE, ["update_bullet", {"id": "pay1", "text": text}])
        assert page.evaluate(SHOWN) == as_if_new(workspace)
        expect(page.locator(".layer:not(.shown)")).to_have_count(0)


def test_a_save_and_an_accept_bring_their_own_pages(workspace, claude):
    page = workspace.page
    claude.says("One.", call("remove_bullet", id="pay1"))
    workspace.say("Cut one")
    page.route("**/pages?*", lambda route: route.abort())
    button(workspace.card("Remove bullet"), "Accept").click()
    expect(workspace.spot("pay1.text")).to_have_count(0)
    page.evaluate(SAVE, ["remove_bullet", {"id": "pay3"}])
    expect(workspace.spot("pay3.text")).to_have_count(0)


def test_pointing_at_accept_prepares_the_page_and_shows_nothing(workspace, claude):
    page = workspace.page
    claude.says("One.", call("remove_bullet", id="pay1"))
    workspace.say("Cut one")
    with page.expect_response("**/pages?*accepted"):
        button(workspace.card("Remove bullet"), "Accept").hover()
    expect(workspace.spot("pay1.text")).to_be_visible()
    with page.expect_response("**/cards/accept?*") as answer:
        page.mouse.down()
        page.mouse.up()
    assert [list(each) for each in answer.value.json()["view"]["pages"]] == [["hash"]]
    expect(workspace.spot("pay1.text")).to_have_count(0)
