import re

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import SCREENS, audit


@pytest.fixture(scope="module")
def address(site, account):
    return site.run("demo_team", "--members", "60", "--admin", account[0]).split()[-1]


@pytest.fixture
def dashboard(visitor, account, address):
    def open_page(**screen):
        page = visitor(storage_state=account[1], **screen)
        page.goto(address)
        return page

    return open_page


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def test_insights_arrive_without_a_reload(dashboard):
    page = dashboard()
    follow(page, "Insights")
    expect(page.get_by_role("progressbar")).to_be_visible()
    audit(page)
    expect(page.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
    expect(page.get_by_role("region", name="Checks that fail most")).to_contain_text("Weak openers")
    expect(page.get_by_role("region", name="Skills most often missing")).to_contain_text("Python")


def test_from_a_figure_to_the_people_behind_it(dashboard):
    page = dashboard()
    follow(page, "12 months")
    with page.expect_navigation():
        page.get_by_label("Cohort", exact=True).select_option(label="Nursing")
    expect(page.get_by_role("heading", name="Last 12 months")).to_be_visible()

    turns = page.get_by_role("region", name="Turns")
    turns.locator(".plot g").nth(10).hover()
    reading = turns.locator(".reading:visible").text_content()
    turns.get_by_text("Show as a table").click()
    values = [int(text) for text in turns.get_by_role("cell").all_inner_texts()]
    assert reading.endswith(f"Turns {values[10]}")
    expect(turns.locator(".figure")).to_have_text(f"{sum(values):,}")

    active = int(page.get_by_role("link", name="active").inner_text().split()[0])
    follow(page, "active")
    rows = page.locator("tbody tr")
    expect(rows.filter(has_text="Nursing")).to_have_count(active)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == active + 1

    follow(page, "Spent this month")
    email = rows.last.locator(".hint").inner_text()
    page.get_by_label("Search members").fill(email)
    page.keyboard.press("Enter")
    expect(rows).to_have_count(1)
    expect(page.locator("[aria-sort=descending]")).to_have_text("Spent this month")
    rows.get_by_role("link").click()
    expect(page.get_by_text(email).first).to_be_visible()
    expect(page).to_have_url(re.compile(r"/members/\w+"))


def test_a_filter_speaks_of_no_file_and_back_clears_it(dashboard):
    page = dashboard()
    follow(page, "Members")
    role = page.get_by_label("Role", exact=True)
    page.evaluate("addEventListener('pagehide', () => (sessionStorage.said = toasts.innerText))")
    with page.expect_navigation():
        role.select_option("adviser")
    assert page.evaluate("sessionStorage.said") == ""
    page.go_back()
    expect(role).to_have_value("")

    # Playwright turns off the cache from which other browsers bring a page back whole.
    role.evaluate("select => (select.value = 'adviser')")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(role).to_have_value("")


@pytest.mark.parametrize("screen", SCREENS)
def test_every_page_passes_the_audit(dashboard, screen):
    page = dashboard(**SCREENS[screen])
    page.get_by_text("Show as a table").first.click()
    page.get_by_text("more tool").click()
    audit(page)
    follow(page, "Insights")
    audit(page)
    follow(page, "Members")
    audit(page)
    page.goto(f"{page.url}?q=nobody")
    expect(page.get_by_text("Nobody matches")).to_be_visible()
    audit(page)
