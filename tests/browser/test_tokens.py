import pytest
from playwright.sync_api import expect

from tests.browser.auditing import SCREENS, audit
from tests.browser.pages import button
from tests.support.callers import rest_client, with_mcp
from tests.support.environment import PASSWORD


def make_token(page, name):
    page.goto("/settings/")
    page.get_by_role("link", name="Manage tokens").click()
    page.wait_for_url(lambda url: "tokens" in url)
    if "reauthenticate" in page.url:  # Only the first time in five minutes.
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
    page.get_by_label("Name", exact=True).fill(name)
    button(page, "Make token").click()
    return page.locator("#secret").inner_text()


def test_outside_calls_appear_live_as_cards_named_after_the_token(site, workspace):
    settings = workspace.page.context.new_page()
    secret = make_token(settings, "My Claude")
    settings.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(settings, "Copy token").click()
    expect(settings.get_by_text("Copied.")).to_be_visible()
    assert settings.evaluate("navigator.clipboard.readText()") == secret

    resume_id = workspace.url.rstrip("/").rpartition("/")[2]
    claim = {"resume_id": resume_id, "id": "pay1", "text": "Cut costs by 73%"}
    with_mcp(site.url, secret, lambda client: client.call_tool("update_bullet", claim))
    expect(workspace.page.get_by_text("Proposed through “My Claude”")).to_be_visible()
    card = workspace.card("73%")
    assert "73%" not in workspace.stored()
    button(card, "This is true").click()
    workspace.decide("73%")
    assert "73%" in workspace.stored()

    with rest_client(site.url, secret) as rest:
        removal = {"name": "remove_bullet", "input": {"id": "pay2"}}
        made = rest.post(f"/resumes/{resume_id}/tool-calls", json=removal).json()
        rest.post(f"/tool-calls/{made['id']}/preview")
        card = workspace.page.locator(f"#card-{made['id']}")
        expect(card).to_have_attribute("data-state", "previewing")

        settings.reload()
        expect(settings.locator("#secret")).to_have_count(0)
        expect(settings.get_by_text("Last used just now")).to_be_visible()
        button(settings, "Revoke My Claude").click()
        expect(settings.get_by_text("no longer works")).to_be_visible()
        assert rest.get("/me").status_code == 401


@pytest.mark.parametrize("screen", SCREENS)
def test_the_token_page_and_the_reference_are_accessible(visitor, account, screen):
    page = visitor(storage_state=account[1], **SCREENS[screen])
    make_token(page, "W" * 100)
    audit(page)
    page.get_by_role("link", name="API reference").click()
    expect(page.get_by_role("heading", name="Accept tool call")).to_be_visible()
    audit(page)
