"""A page is changed in place, so whatever came before must leave no trace."""

import random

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
    page, chance = workspace.page, random.Random(3)
    workspace.open_entry("profile")
    workspace.add_photo()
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


def test_a_slow_save_holds_up_no_panel_and_takes_back_no_preview(workspace, claude):
    page, held = workspace.page, []
    claude.says("One.", call("remove_bullet", id="pay3"))
    workspace.say("Cut one")
    page.route("**/save?*", lambda route: held.append(route), times=1)
    workspace.open_entry("profile")
    workspace.field("profile.headline").fill("Typed slowly")
    workspace.open_panel("History")
    expect(workspace.panel.locator("li")).to_have_count(1)
    button(workspace.card("Remove bullet"), "Preview").click()
    expect(page.locator(".shown .changed").first).to_be_visible()
    page.evaluate("""() => {
      const paper = document.getElementById("paper");
      window.views = [];
      const note = () => views.push(paper.dataset.view);
      new MutationObserver(note).observe(paper, { attributeFilter: ["data-view"] });
    }""")
    held[0].continue_()
    page.wait_for_function("() => views.length")
    assert all("card=" in view for view in page.evaluate("views"))


def test_pages_that_are_alike_are_all_shown(workspace):
    workspace.page.evaluate(SAVE, ["update_profile", {"summary": "word " * 3999}])
    workspace.page.evaluate(SAVE, ["set_spacing", {"line_height": 2}])
    pages = len(workspace.page.request.get(f"{workspace.url}pages").json()["pages"])
    assert pages > 5
    expect(workspace.page.locator(".layer.shown")).to_have_count(pages)
