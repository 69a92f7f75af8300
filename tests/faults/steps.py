"""What the fault tests do and check, whichever the fault."""

import sqlite3
from contextlib import closing

import psycopg
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.support.claude import call


def connect(site):
    if site.scaled:
        return closing(psycopg.connect(site.environment["DATABASE_URL"], autocommit=True))
    return closing(sqlite3.connect(site.folder / "rezzy.sqlite3", timeout=60, isolation_level=None))


def stored(site, query):
    """Straight from the database, since asking Rezzy about a turn makes it look at that turn."""
    with connect(site) as database:
        return [value for (value,) in database.execute(query)]


def status(site, message):
    (found,) = stored(site, f"SELECT status FROM agent_turn WHERE message = '{message}'")
    return found


def type_headline(workspace, text):
    workspace.field("profile.headline").fill(text)


def begin(workspace, message):
    """Sends it, and waits for Claude's first words."""
    workspace.send(message)
    expect(workspace.last_turn.locator(".asked")).to_have_text(message)
    expect(workspace.last_turn.locator(".said")).not_to_be_empty()


def stall(workspace, claude, message):
    claude.says("Thinking it over, slowly, and at some length.", fault="stall")
    begin(workspace, message)


def will_add(claude, skill, **more):
    """Scripts a whole turn: a card, then the end."""
    claude.says(f"Adding {skill}.", call("add_skills", category="Faults", skills=[skill]), **more)
    claude.says()


def retry(workspace, claude):
    will_add(claude, "Go")
    button(workspace.page, "Retry").click()
    expect(workspace.last_turn).to_have_attribute("data-status", "done")


def still_works(workspace, claude):
    """A turn streams, its card applies, and an edit in another tab shows, with no reload."""
    claude.says("One more thing.", call("remove_bullet", id="dev2"))
    claude.says()
    workspace.say("Remove the bullet about cost")
    workspace.decide("Remove bullet")
    expect(workspace.spot("dev2.text")).to_have_count(0)
    other = workspace.second_tab()
    button(other.page, "Undo").click()
    expect(workspace.spot("dev2.text")).to_be_attached()
    expect(workspace.page.locator("#connection [data-when=offline]")).to_be_hidden()
