from playwright.sync_api import expect

from tests.browser.auditing import SCREENS, audit
from tests.browser.pages import Workspace, button, sign_up


def invite(founder, team_url):
    founder.goto(f"{team_url}invitations")
    button(founder, "Make a link").click()
    return founder.locator(".secret-link").first.inner_text()


def join(page, email, name, link):
    sign_up(page, email)
    page.goto(link)
    page.get_by_label("name").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("heading", name="Fictional Careers")).to_be_visible()


def test_invite_join_share_suggest_accept(visitor, site):
    founder, member, adviser = visitor(), visitor(), visitor()
    sign_up(founder, "review-founder@example.com")
    founder.goto("/teams/")
    founder.get_by_label("Team name").fill("Fictional Careers")
    founder.get_by_label("Your name").fill("Flo")
    founder.get_by_role("button", name="Create").click()
    expect(founder.get_by_role("heading", name="Fictional Careers")).to_be_visible()
    team_url = "/".join(founder.url.split("/")[:5]) + "/"
    link = invite(founder, team_url)
    join(member, "review-member@example.com", "Mel", link)
    join(adviser, "review-adviser@example.com", "Ada", link)
    founder.goto(f"{team_url}members")
    founder.get_by_role("link", name="Ada").click()
    founder.get_by_label("Role").select_option("adviser")
    founder.get_by_role("button", name="Save").click()

    mine = Workspace.from_example(member)
    button(member, "Team").click()
    member.get_by_label("This resume belongs to").select_option(label="Fictional Careers")
    expect(member.get_by_text("Your adviser, Ada")).to_be_visible()
    button(member, "Share for review").click()
    expect(button(member, "Withdraw")).to_be_visible()
    audit(member)
    member.keyboard.press("Escape")

    adviser.goto(site.mailed_link("/reviews"))
    audit(adviser)
    adviser.get_by_role("link", name="Open the resume of Mel").click()
    theirs = Workspace(adviser)
    theirs.click_text("dev1.text")
    adviser.locator("#in-place textarea").fill("Made the carrier API")
    expect(mine.card("Rewrite bullet")).to_be_visible()
    adviser.keyboard.press("End")
    adviser.keyboard.type(" more reliable", delay=30)
    theirs.saved()
    expect(adviser.locator(".shown .changed").first).to_be_visible()
    adviser.get_by_label("Comment on this line").fill("Can you put a number on it?")
    button(adviser, "Comment").click()
    expect(member.locator(".note").last).to_contain_text("put a number")
    expect(member.locator(".shown .commented").first).to_be_visible()
    expect(member.locator(".card")).to_have_count(1)
    assert "Was responsible" in mine.stored()
    for screen in SCREENS.values():
        other = visitor(storage_state=adviser.context.storage_state(), **screen)
        other.goto(theirs.url)
        audit(Workspace(other).page)

    button(mine.card("Rewrite bullet"), "Preview").click()
    mine.decide("Rewrite bullet")
    assert "Made the carrier API more reliable" in mine.stored()
    expect(theirs.card("Rewrite bullet")).to_contain_text("Accepted")
    theirs.click_text("pay1.text")
    expect(adviser.locator("#in-place textarea")).to_be_focused()
    for key in ("Control+ArrowLeft", "Enter", "Escape"):
        adviser.keyboard.press(key)
    expect(mine.card("Rewrite bullet")).to_contain_text("Includes: Add bullet")
    button(adviser, "Finish review").click()
    button(adviser, "Approve").click()
    expect(member.locator(".note").last).to_contain_text("Approved")

    button(member, "Team").click()
    expect(member.locator("#openings")).to_contain_text("Ada")
    button(member, "Withdraw").click()
    expect(adviser.get_by_text("no longer shared with you")).to_be_visible()
    expect(adviser.locator("#paper")).to_be_hidden()

    button(member, "Share for review").click()
    expect(button(member, "Withdraw")).to_be_visible()
    with member.expect_response("**/review/managers"):
        member.get_by_label("Flo").check()
    founder.goto(site.mailed_link("/reviews"))
    founder.get_by_role("link", name="Open the resume of Mel").click()
    Workspace(founder)
    member.get_by_label("Flo").uncheck()
    expect(founder.get_by_text("no longer shared with you")).to_be_visible()
