"""Many clients change one resume at once, each sending everything twice."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random

from playwright.sync_api import expect

from tests.browser.pages import Workspace
from tests.faults.steps import stored
from tests.support.person import Person

WORDS = ["alder", "birch", "cedar", "hazel", "larch", "maple", "rowan", "willow"]


def test_racing_accepts_edits_and_undos_each_apply_once(site, visitor):
    person = Person(site).sign_up().take_token()
    resume = person.start_resume()
    page = visitor()
    page.context.add_cookies(
        [{"name": name, "value": value, "url": site.url} for name, value in person.cookies.items()]
    )
    page.goto(resume)
    workspace = Workspace(page)

    def propose(word):
        body = {"name": "add_bullet", "input": {"entry_id": "pay", "text": f"proposed {word}"}}
        card = person.rest(f"{resume}tool-calls", body)["id"]
        person.act(f"{resume}cards/confirm", card=card)
        return partial(person.act, f"{resume}cards/accept", card=card)

    def by_hand(word):
        given = {"entry_id": "dev", "text": f"typed {word}"}
        return partial(person.edit, resume, "add_bullet", tab=word, **given)

    undo = partial(person.act, f"{resume}undo")
    actions = [*map(propose, WORDS), *map(by_hand, WORDS)] * 2 + [undo] * 6
    Random(1).shuffle(actions)
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda action: action(), actions))

    undos = [answer for action, answer in zip(actions, answers, strict=True) if action is undo]
    assert all(answer.is_success for answer in answers if answer not in undos)
    assert {answer.status_code for answer in undos} <= {200, 422}  # Or nothing was left to undo.

    # Each revision is the one before it plus one bullet, or is an undo of the newest bullet.
    contents = stored(site, "SELECT CAST(content AS text) FROM resumes_revision ORDER BY number")
    added, standing, undone = [], [], 0
    for before, after in pairwise(map(_new_bullets, contents)):
        if len(after) > len(before):
            (new,) = set(after) - set(before)
            added.append(new)
            standing.append(new)
        else:
            standing.pop()
            undone += 1
        assert sorted(after) == sorted(standing)
    assert sorted(added) == [f"{how} {word}" for how in ("proposed", "typed") for word in WORDS]
    assert undone == sum(answer.is_success for answer in undos)

    assert sorted(_new_bullets(person.get(f"{resume}download/json").text)) == sorted(standing)
    expect(page.locator(".card")).to_have_count(len(WORDS))
    expect(page.locator(".card[data-state=pending]")).to_have_count(0)
    workspace.open_entry("dev")
    typed = [text for text in standing if text.startswith("typed")]
    expect(workspace.panel.locator(".outline-bullet textarea")).to_have_count(2 + len(typed))


def _new_bullets(content):
    entries = json.loads(content)["sections"][0]["entries"]
    texts = [bullet["text"] for entry in entries for bullet in entry["bullets"]]
    return [text for text in texts if text.startswith(("proposed ", "typed "))]
