"""Rezzy's own processes die, stop, repeat themselves, or wait in vain."""

import re
import signal
import sqlite3
from contextlib import contextmanager

import pytest
from celery import Celery
from playwright.sync_api import expect

from agent import turns
from tests.browser.pages import Workspace, button, sign_up
from tests.faults.steps import (
    begin,
    connect,
    retry,
    stall,
    status,
    still_works,
    stored,
    type_headline,
    will_add,
)
from tests.support.claude import call
from tests.support.person import Person
from tests.support.services import eventually
from tests.support.site import Site, scaled_only


@scaled_only
def test_a_killed_workers_turns_fail_whether_or_not_anyone_is_looking(site, workspace, claude):
    stall(workspace, claude, "Watched")
    absent = Person(site).sign_up()
    claude.says("Nobody is reading this answer.", fault="stall")
    absent.act(f"{absent.start_resume()}turns", message="Unwatched")
    eventually(lambda: len(claude.requests) == 2)

    site.worker.kill()
    site.start_worker()
    expect(workspace.last_turn).to_contain_text("stopped responding")
    eventually(lambda: status(site, "Unwatched") == "failed", 60)
    assert len(claude.requests) == 2
    retry(workspace, claude)
    still_works(workspace, claude)


@scaled_only
def test_a_worker_told_to_stop_finishes_its_turn_first(site, workspace, claude):
    will_add(claude, "Go", gap_s=0.6)
    begin(workspace, "Add Go before you go")
    site.worker.terminate()
    assert site.worker.wait(90) == 0
    assert status(site, "Add Go before you go") == "done"

    expect(workspace.last_turn).to_have_attribute("data-status", "done")
    claude.says("I am the next worker.")
    workspace.say("Is anyone there?", until="queued")
    site.start_worker()
    expect(workspace.last_turn).to_contain_text("I am the next worker.")


@scaled_only
def test_a_task_delivered_again_and_again_runs_once(site, workspace, claude):
    def deliver():
        (turn,) = stored(site, "SELECT public_id FROM agent_turn WHERE message = 'Add Go once'")
        with Celery(broker=site.redis.url, set_as_current=False, fixups=[]) as sender:
            sender.send_task(turns.TASK, [turn])

    will_add(claude, "Go", gap_s=0.4)
    begin(workspace, "Add Go once")
    deliver()
    expect(workspace.last_turn).to_have_attribute("data-status", "done")
    deliver()
    still_works(workspace, claude)  # Its task is behind the repeats in the queue.
    assert len(claude.requests) == 4
    expect(workspace.page.locator(".card")).to_have_count(2)


def test_killing_the_web_process_in_mid_accept_applies_all_or_nothing(site, workspace, claude):
    claude.says("Here.", call("add_bullet", entry_id="pay", text="Wrote the team's guide"))
    claude.says()
    workspace.say("Add that I wrote the team's guide")
    workspace.open_entry("profile")
    type_headline(workspace, "Saved before the crash")
    workspace.saved()

    with _accepts_stuck(site) as one_is_stuck:
        button(workspace.card("Add bullet"), "Accept").click()
        eventually(one_is_stuck)
        site.stop(signal.SIGKILL)
    type_headline(workspace, "Saved before the crash, typed during it")
    site.start()

    workspace.saved()
    assert "Saved before the crash, typed during it" in workspace.stored()
    assert "guide" not in workspace.stored()
    workspace.decide("Add bullet")
    assert workspace.stored().count("guide") == 1
    still_works(workspace, claude)


@contextmanager
def _accepts_stuck(site):
    """Holds an accept after it has written the revision, and before it has marked the card."""
    with connect(site) as database:
        if site.scaled:
            with database.transaction():
                database.execute("LOCK agent_toolcall IN SHARE MODE")
                yield lambda: stored(site, "SELECT pid FROM pg_locks WHERE NOT granted")
            return
        endless = ", ".join(f"auth_permission p{n}" for n in range(8))
        database.execute(
            "CREATE TRIGGER stuck BEFORE UPDATE ON agent_toolcall WHEN new.state = 'accepted' "
            f"BEGIN SELECT count(*) FROM {endless}; END"
        )
        yield lambda: _stays_locked(database)
        database.execute("DROP TRIGGER stuck")


def _stays_locked(database):
    database.execute("PRAGMA busy_timeout = 1500")
    try:
        database.executescript("BEGIN IMMEDIATE; ROLLBACK")
    except sqlite3.OperationalError:
        return True
    return False


def test_a_page_and_a_panel_that_failed_to_load_are_asked_for_again(workspace):
    page, failed, reads = workspace.page, set(), re.compile(r"/(pages|panels)\b")

    def fail(route):
        failed.add(reads.search(route.request.url)[1])
        route.fulfill(status=502, body="As a proxy answers for a process that has died.")

    workspace.open_entry("profile")
    other = workspace.second_tab()
    page.route(reads, fail)
    other.open_entry("profile")
    type_headline(other, "")
    expect(page.locator("#page-problem")).to_contain_text("could not be drawn")
    eventually(lambda: page.title() and len(failed) == 2)  # Routes run only during a call.
    page.unroute(reads)
    expect(workspace.spot("profile.headline")).to_have_count(0)
    expect(workspace.field("profile.headline")).to_be_empty()


@pytest.fixture
def one_at_a_time(visitor, api, tmp_path):
    """An embedded site with one thread for turns, and a workspace on it."""
    settings = {"ANTHROPIC_BASE_URL": api, "ANTHROPIC_API_KEY": "sk-test"}
    with Site(tmp_path, scaled=False, REZZY_WORKER_THREADS="1", **settings) as site:
        page = visitor(base_url=site.url)
        sign_up(page, "owner@example.com")
        yield site, Workspace.from_example(page)


def test_turns_queued_in_a_killed_process_run_once_when_it_is_back(one_at_a_time, claude):
    site, first = one_at_a_time
    stall(first, claude, "First")
    waiting = [Workspace.from_example(first.page.context.new_page()) for _ in range(2)]
    for workspace in waiting:
        workspace.say("Add Go", until="queued")
        will_add(claude, "Go")

    site.stop(signal.SIGKILL)
    site.start()
    expect(first.last_turn).to_contain_text("Rezzy was stopped")
    for workspace in waiting:
        expect(workspace.last_turn).to_have_attribute("data-status", "done")
        expect(workspace.page.locator(".card")).to_have_count(1)
    assert len(claude.requests) == 5
    still_works(waiting[0], claude)


def test_a_stalled_model_ends_the_turn_and_blocks_no_edit(site, workspace, claude):
    site.environment["REZZY_SILENCE_SECONDS"] = "5"
    if site.scaled:
        site.worker.kill()
        site.start_worker()
    else:
        site.stop()
        site.start()
    workspace.open_entry("profile")
    stall(workspace, claude, "Take your time")
    type_headline(workspace, "Typed during the silence")
    workspace.saved()
    expect(workspace.last_turn).to_contain_text("Claude went silent")
    assert "Typed during the silence" in workspace.stored()
    retry(workspace, claude)
