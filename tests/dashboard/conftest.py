from unittest.mock import Mock

import pytest
from django.urls import reverse

from jobs.models import Posting
from resumes.examples import example
from resumes.models import Resume
from rezzy.dashboard import tasks
from tests.support.doing import start_resume


@pytest.fixture
def visit(client_of, team_admin):
    """Gets one of the team's pages as its admin."""
    client = client_of(team_admin.user)

    def get(name, status=200, **query):
        response = client.get(reverse(name, args=[team_admin.team.public_id]), query)
        assert response.status_code == status
        return response

    return get


@pytest.fixture
def write():
    """Gives a member a resume in the team, aimed at a posting if there is text for one."""

    def add(member, document=None, posting="", company="", **fields):
        made = start_resume(member.user, document or example("nurse"))
        if posting:
            fields["target"] = Posting.objects.create(
                owner=member.user, membership=member, title="A job", company=company, text=posting
            )
        Resume.objects.filter(pk=made.pk).update(**{"membership": member} | fields)
        return Resume.objects.get(pk=made.pk)

    return add


class Worker(list):
    """Holds the tasks that were queued, until a test runs them."""

    def run(self):
        while self:
            tasks.assess_resumes(*self.pop(0))


@pytest.fixture(autouse=True)
def worker(monkeypatch):
    queue = Worker()
    monkeypatch.setattr(tasks.assess_resumes, "delay", lambda *given: queue.append(given))
    # Closing the connection would end the test's transaction.
    monkeypatch.setattr(tasks, "connection", Mock())
    return queue
