"""Redis and PostgreSQL crash under a running site."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.faults.steps import (
    begin,
    connect,
    retry,
    status,
    still_works,
    stored,
    type_headline,
    will_add,
)
from tests.support.person import Person
from tests.support.services import eventually
from tests.support.site import scaled_only

pytestmark = scaled_only


def test_an_edit_made_while_redis_is_down_shows_when_it_is_back(site, workspace, claude):
    other = _same_person(site, workspace)
    expect(workspace.spot("pay1.text")).to_be_attached()
    still_works(workspace, claude)

    site.redis.stop()
    assert other.get("/healthz").status_code == 503
    assert other.edit(workspace.url, "remove_bullet", id="pay1").is_success
    site.redis.start()

    expect(workspace.spot("pay1.text")).to_have_count(0)
    assert other.get("/healthz").status_code == 200


def test_turns_outlive_redis(site, workspace, claude):
    absent = Person(site).sign_up()
    resume = absent.start_resume()
    will_add(claude, "Go", gap_s=0.5)
    begin(workspace, "Running at the crash")

    site.redis.stop()
    eventually(lambda: status(site, "Running at the crash") == "done", 60)
    assert absent.act(f"{resume}turns", message="Sent to no broker").is_success
    claude.says("Better late.")
    site.redis.start()

    expect(workspace.last_turn).to_have_attribute("data-status", "done")
    expect(workspace.page.locator(".card")).to_have_count(1)
    eventually(lambda: status(site, "Sent to no broker") == "done", 90)
    assert len(claude.requests) == 3
    still_works(workspace, claude)


def test_edits_and_turns_outlive_postgresql(site, workspace, claude):
    workspace.open_entry("profile")
    type_headline(workspace, "Saved before the crash")
    workspace.saved()
    _fill_the_pool(site)
    claude.says("Slowly does it. " * 12, gap_s=0.5)
    begin(workspace, "Running at the crash of the database")

    earlier = len(site.output)
    site.postgres.stop()
    workspace.field("profile.location").fill("Typed during the crash")
    eventually(lambda: "error connecting" in site.output[earlier:])
    site.postgres.start()

    workspace.saved()
    assert "Saved before the crash" in workspace.stored()
    assert "Typed during the crash" in workspace.stored()
    expect(workspace.last_turn).to_have_attribute("data-status", re.compile("done|failed"))
    # It fails only if the crash caught it in a query, or outlasted its lease.
    if workspace.last_turn.get_attribute("data-status") == "failed":
        retry(workspace, claude)
    still_works(workspace, claude)


def test_a_page_that_was_reading_when_postgresql_crashed_catches_up(site, workspace):
    with connect(site) as database:
        database.execute("BEGIN; LOCK agent_note")  # The socket reads this, and an edit does not.
        assert (
            _same_person(site, workspace).edit(workspace.url, "remove_bullet", id="pay1").is_success
        )
        eventually(lambda: stored(site, "SELECT pid FROM pg_locks WHERE NOT granted"))
        site.postgres.stop()
    site.postgres.start()
    expect(workspace.spot("pay1.text")).to_have_count(0)


def test_the_first_request_after_postgresql_restarts_succeeds(site):
    person = Person(site).sign_up()
    _fill_the_pool(site)
    site.postgres.stop()
    site.postgres.start()
    assert person.get("/").status_code == 200


def _same_person(site, workspace):
    cookies = {each["name"]: each["value"] for each in workspace.page.context.cookies()}
    return Person(site, cookies=cookies)


def _fill_the_pool(site):
    """So that the crash leaves the web process ten dead connections, as on a busy site."""
    visitors = [Person(site, cookies={"sessionid": "long-since-expired"}) for _ in range(10)]
    with connect(site) as database, ThreadPoolExecutor(10) as pool:
        with database.transaction():
            database.execute("LOCK django_session")
            pages = [pool.submit(visitor.get, "/") for visitor in visitors]
            eventually(lambda: len(stored(site, "SELECT pid FROM pg_locks WHERE NOT granted")) > 9)
        assert all(page.result().is_redirect for page in pages)
