"""The pages, in the words that a user would use."""

from playwright.sync_api import expect

from tests.support.environment import PASSWORD
from tests.support.pictures import picture

_MIDDLE_OF_SPOT = """(target) => {
  const spot = document.querySelector(`.shown .spot[data-target="${target}"]`);
  spot.scrollIntoViewIfNeeded();
  const { x, y, width, height } = spot.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def sign_up(page, email, key=None):
    page.goto("/accounts/signup/")
    page.get_by_label("Email").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign up").click()
    page.wait_for_url("/")
    if key:
        page.goto("/settings/")
        page.get_by_label("API key").fill(key)
        button(page, "Check and save").click()
        expect(page.get_by_text("Your key works")).to_be_visible()


def sign_in(page, email):
    page.get_by_label("Email").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()


class Workspace:
    def __init__(self, page):
        self.page = page
        self.panel = page.locator("#panel")
        self.last_turn = page.locator(".item[data-status]").last
        page.wait_for_selector(".layer.shown", state="attached")
        self.url = page.url

    @classmethod
    def from_example(cls, page, name="Software engineer"):
        page.goto("/new/")
        button(page, name).click()
        return cls(page)

    def second_tab(self):
        page = self.page.context.new_page()
        page.goto(self.url)
        return Workspace(page)

    def send(self, message):
        self.page.get_by_label("Message", exact=True).fill(message)
        self.page.keyboard.press("Enter")

    def say(self, message, until="done"):
        self.send(message)
        expect(self.last_turn.locator(".asked")).to_have_text(message)
        expect(self.last_turn).to_have_attribute("data-status", until)

    def card(self, title):
        return self.page.locator(".card", has_text=title).last

    def decide(self, title, action="Accept"):
        card = self.card(title)
        button(card, action).click()
        expect(card).to_have_attribute("data-state", f"{action.lower()}ed")

    def spot(self, target):
        return self.page.locator(f'.shown .spot[data-target="{target}"]').first

    def click_text(self, target):
        """At its place, whichever layer is there: a newer page may be painted at any moment."""
        self.spot(target).wait_for()
        self.page.mouse.click(*self.page.evaluate(_MIDDLE_OF_SPOT, target))

    def field(self, key):
        return self.panel.locator(f'[data-key="{key}"]')

    def add_photo(self):
        file = {"name": "me.png", "mimeType": "image/png", "buffer": picture()}
        self.page.set_input_files("#photo", file)
        expect(self.spot("profile.photo")).to_be_visible()

    def open_panel(self, name):
        button(self.page.locator(".tabs"), name).click()

    def open_entry(self, id):
        self.panel.locator(f"#entry-{id} .choice").click()
        expect(self.panel.locator(f"#form-{id}")).to_be_visible()

    def saved(self):
        expect(self.page.locator("#save-state")).to_have_text("Saved")

    def stored(self, format="txt"):
        """What the server holds, whatever the page shows."""
        return self.page.request.get(f"{self.url}download/{format}").text()

    def download(self, title):
        self.page.get_by_text("Download", exact=True).click()
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=title).click()
        return download.value
