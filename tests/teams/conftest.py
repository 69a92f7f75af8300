import pytest
from django.urls import reverse

from accounts import live, mail


@pytest.fixture
def url(team):
    """The address of one of the team's pages, for the rows that it names."""
    return lambda name, *rows: reverse(name, args=[each.public_id for each in (team, *rows)])


@pytest.fixture
def as_admin(client_of, team_admin):
    return client_of(team_admin.user)


@pytest.fixture
def as_owner(client_of, team_owner):
    return client_of(team_owner.user)


@pytest.fixture
def logged(team):
    return lambda: list(team.audit_events.order_by("pk").values_list("topic", "action"))


@pytest.fixture
def announced(monkeypatch):
    """The public ids whose open sockets were told to check their access again."""
    ids = []
    monkeypatch.setattr(live, "announce", lambda subject: ids.append(subject.public_id))
    return ids


@pytest.fixture
def outbox(transactional_db, settings, monkeypatch, mailoutbox):
    """A site with a mail server, and a worker that sends at once."""
    settings.EMAIL_URL = "memorymail://"
    monkeypatch.setattr(mail.deliver, "delay", mail.deliver)
    return mailoutbox
