"""Each page and action, at the usual size and at ten times the resume, history, chat and list."""

import logging
import os
import secrets
import tracemalloc
from itertools import count
from statistics import median
from time import perf_counter

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext, setup_test_environment  # noqa: E402

from accounts.models import User  # noqa: E402
from benchmarks.harness import POSTING, table  # noqa: E402
from resumes import copies, editing, shelf  # noqa: E402
from tests.support.doing import SCRIPT, accept, ask, by_hand, fresh, propose  # noqa: E402
from tests.typesetting.samples import career  # noqa: E402

ROUNDS = 7
PAGES = {
    "Workspace": "",
    "Typeset pages": "pages",
    "Edit panel": "panels/edit",
    "Design panel": "panels/design",
    "Job panel": "panels/job",
    "Checks panel": "panels/checks",
    "History panel": "panels/history?open=2",
    "PDF": "download/pdf",
    "Word": "download/docx",
    "Thumbnail": "thumbnail.png",
}


def actions(times):
    """For a user with two pages, ten turns, ten revisions and five resumes, `times` over."""
    user = User.objects.create_user(f"{secrets.token_hex(4)}@example.com")
    resume = editing.create(
        user, "Fictional", career(jobs=7 * times), editing.Origin("owner", user, "Made")
    )
    shelf.set_target(resume, user.postings.create(title="Platform Engineer", text=POSTING))
    for number in range(10 * times):
        accept(resume, *ask(resume, f"set my headline to Engineer {number}").tool_calls.all())
    for _ in range(5 * times):
        copies.duplicate(resume)
    client, url, numbers = Client(), resume.get_absolute_url(), count(1)
    client.force_login(user)

    def page(address):
        by_hand(
            resume, "update_profile", location=secrets.token_hex(4)
        )  # So that nothing is cached.
        return lambda: client.get(address)

    def save():
        edit = {
            "tab": "a",
            "number": next(numbers),
            "name": "update_profile",
            "input": {"location": secrets.token_hex(4)},
        }
        return lambda: client.post(f"{url}save", edit, "application/json", headers=SCRIPT)

    def accept_one():
        card = propose(fresh(resume), "set_colors", accent=f"#{secrets.token_hex(3)}")
        return lambda: client.post(f"{url}cards/accept", {"card": card.public_id}, headers=SCRIPT)

    named = {name: lambda path=path: page(url + path) for name, path in PAGES.items()}
    return named | {"Resume list": lambda: page("/"), "Save": save, "Accept": accept_one}


def measured(prepare):
    seconds = []
    for _ in range(ROUNDS):
        act, started = prepare(), perf_counter()
        assert act().status_code == 200
        seconds.append(perf_counter() - started)
    act = prepare()
    tracemalloc.start()
    with CaptureQueriesContext(connection) as queries:
        act()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return median(seconds) * 1000, peak, len(queries)


def main():
    setup_test_environment()
    logging.disable(logging.INFO)
    name = connection.creation.create_test_db(verbosity=0)
    try:
        usual, large = (
            {action: measured(prepare) for action, prepare in actions(times).items()}
            for times in (1, 10)
        )
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
    rows = [
        [
            action,
            f"{a[0]:.0f}",
            f"{b[0]:.0f}",
            f"{b[0] / a[0]:.1f}×",
            f"{b[1] / a[1]:.1f}×",
            f"{a[2]}, {b[2]}",
        ]
        for action, a, b in zip(usual, usual.values(), large.values(), strict=True)
    ]
    table(["", "Usual (ms)", "Ten times (ms)", "Time", "Python memory", "Queries"], rows)


if __name__ == "__main__":
    main()
