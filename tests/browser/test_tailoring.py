from playwright.sync_api import expect

from resumes.examples import example
from resumes.exporters import FORMATS
from tests.browser.auditing import SCREENS, audit
from tests.browser.pages import Workspace, button
from tests.support.claude import call

POSTING = "Platform Engineer\n\nRequirements\n- Experience with Go\n- Kafka\n- Python\n"


def test_import_then_tailor_confirm_and_take_a_correction(visitor, account, claude):
    page = visitor(storage_state=account[1])
    page.goto("/new/")
    pdf = FORMATS["pdf"].write(example("engineer"))
    page.set_input_files(
        "[type=file]", {"name": "cv.pdf", "mimeType": "application/pdf", "buffer": pdf}
    )
    expect(page.get_by_alt_text("Page 1 of the source")).to_be_visible()
    for screen in SCREENS.values():
        other = visitor(storage_state=account[1], **screen)
        other.goto(page.url)
        audit(other)
    button(page, "Save and open").click()
    source = Workspace(page)
    source.open_panel("Job")
    page.get_by_label("The posting").fill(POSTING)
    button(page, "Save and target").click()
    expect(page.locator("#terms-missing")).to_contain_text("Python")
    audit(page)

    claude.says("One addition.", call("add_skills", category="Languages", skills=["Python"]))
    button(page, "Tailor for this job").click()
    page.wait_for_url(lambda url: url != source.url)
    copy = Workspace(page)
    card = copy.card("Add skills")
    expect(card.locator("mark")).to_have_text("Python")
    expect(card).to_contain_text("Takes coverage from")
    expect(button(card, "Accept")).to_have_count(0)
    button(card, "This is true").click()
    copy.decide("Add skills")
    copy.open_panel("Job")
    expect(page.locator("#terms-listed")).to_contain_text("Python")
    button(page, "Compare").click()
    expect(page.locator(".shown .changed")).to_have_count(1)
    button(page.locator("#revision-bar"), "Close").click()

    original = page.context.new_page()
    original.goto(source.url)
    Workspace(original).click_text("profile.phone")
    original.locator("#in-place textarea").fill("+1 503 555 0199")
    copy.decide("Update phone")
    assert "0199" in copy.stored()


def test_a_check_points_at_the_page_and_its_fix_is_a_card(workspace):
    workspace.open_entry("pay")
    workspace.field("pay.start").fill("2020-07")
    workspace.field("pay.end").fill("2017-07")
    workspace.saved()
    workspace.open_panel("Checks")
    finding = workspace.panel.locator(".finding", has_text="Reversed dates")
    button(finding, "Show me").click()
    button(finding, "Preview a fix").click()
    expect(workspace.page.locator(".shown .changed").first).to_be_visible()
    button(workspace.page.locator("#preview-bar"), "Accept").click()
    expect(finding).to_have_count(0)
