from itertools import count

import pytest

from agent.reviews import process
from tests.support.doing import SCRIPT


@pytest.fixture
def review(team_resume, adviser):
    return process.ask(team_resume, "Please look at my bullets")


class Advising:
    """An adviser at their editor."""

    def __init__(self, client, review):
        self.client, self.url, self.numbers = client, f"/reviews/{review.public_id}/", count(1)

    def get(self, path=""):
        return self.client.get(self.url + path)

    def post(self, path, **fields):
        return self.client.post(self.url + path, fields, headers=SCRIPT)

    def edit(self, name, /, was=None, moved_to=None, **given):
        save = {
            "tab": "a",
            "number": next(self.numbers),
            "name": name,
            "input": given,
            "was": was or {},
        } | ({"moved_to": moved_to} if moved_to else {})
        return self.client.post(f"{self.url}save", save, "application/json", headers=SCRIPT)


@pytest.fixture
def advising(client_of, adviser, review):
    return Advising(client_of(adviser.user), review)
