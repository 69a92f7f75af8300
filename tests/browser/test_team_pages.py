"""Running a team and joining one, on a site that has no mail server. Everyone is fictional."""

import csv
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import SCREENS, audit
from tests.browser.pages import button, sign_up
from tests.support.environment import PASSWORD

ROSTER = (
    "Name;Email;Role;Cohort\r\n"
    "José Núñez;jose.nunez@students.example.com;;Spring\r\n"
    "Ada Ames;ada@example.com;Adviser;Spring\r\n"
    "Ben Best;ben.example.com;;\r\n"
)


def address():
    return f"{secrets.token_hex(4)}@example.com"


def open_tab(page, name):
    page.get_by_role("navigation", name="Team").get_by_role("link", name=name).click()


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()
    audit(page)


def start_a_team(page):
    sign_up(page, address())
    page.goto("/teams/")
    shows(page, "You are in no team")
    page.get_by_label("Team name").fill("Fictional Careers")
    page.get_by_label("Your name").fill("Olive Owner")
    button(page, "Create team").click()
    shows(page, "No invitations are waiting")


def invite_a_class(page):
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.get_by_label("Or a CSV file").set_input_files(file)
    button(page, "Preview").click()
    shows(page, "This has no @")
    button(page, "Get the links").click()
    shows(page, "2 links to pass on")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    page.get_by_role("link", name="Done").click()
    button(page, "Make a link").click()
    shows(page, "Your shared link")
    page.get_by_role("link", name="Done").click()
    shows(page, "Not yet accepted")
    return next(rows)["Link"]


def set_up(page):
    open_tab(page, "Settings")
    page.get_by_label("API key").fill("sk-team")
    button(page, "Check and save").click()
    page.get_by_label("For the whole team").fill("200")
    page.get_by_label("For each member").fill("5")
    button(page, "Save limits").click()
    page.get_by_label("Page limit").fill("1")
    page.get_by_label("Education").check()
    page.get_by_label("Guidance").fill("Lead with results.")
    button(page, "Save rules").click()
    shows(page, "Saved the house rules")


def join(page, link):
    page.goto(link)
    shows(page, "Olive Owner has invited you")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Email").fill(address())
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign up").click()
    expect(page.get_by_label("Your name")).to_have_value("José Núñez")
    audit(page)
    button(page, "Join team").click()
    expect(page.get_by_text("You have $5.00 left this month")).to_be_visible()
    button(page, "Report a placement").click()
    page.get_by_label("Employer").fill("Initech")
    button(page, "Report").click()
    shows(page, "Initech")


@pytest.mark.parametrize("screen", SCREENS)
def test_from_a_new_team_to_handing_it_over(visitor, screen):
    founder, student = visitor(**SCREENS[screen]), visitor(**SCREENS[screen])
    start_a_team(founder)
    link = invite_a_class(founder)
    set_up(founder)
    join(student, link)

    open_tab(founder, "Members")
    founder.get_by_role("link", name="José Núñez").click()
    advised = founder.get_by_role("group", name="Cohorts advised")
    expect(advised).to_be_hidden()
    founder.get_by_label("Role").select_option("adviser")
    advised.get_by_label("Spring").check()
    button(founder, "Save").click()
    shows(founder, "Saved the changes")
    member_page = founder.url
    open_tab(founder, "Cohorts")
    shows(founder, "Advised by José Núñez")
    founder.get_by_role("link", name="Spring").click()
    shows(founder, "They can open the resumes")

    founder.goto(member_page)
    button(founder, "Hand over ownership").click()
    button(founder, "Hand over").click()
    shows(founder, "Only an owner can change an owner")
    open_tab(founder, "Audit log")
    shows(founder, "changed the role from owner to admin")
    open_tab(founder, "Home")
    button(founder, "Leave team").click()
    button(founder, "Leave").click()
    expect(founder.get_by_text("You are in no team")).to_be_visible()
    founder.goto(link)
    shows(founder, "It has been used")
