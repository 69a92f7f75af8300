"""The same small cast for every test: an owner with a resume, a team, an outsider, and Claude."""

import pytest
from django.core.cache import cache
from django.test import Client

from accounts.models import Membership, Role, Team, User
from resumes.examples import example
from tests.support.claude import Claude, serving
from tests.support.doing import start_resume
from tests.support.environment import PASSWORD


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


@pytest.fixture
def owner(db):
    return User.objects.create_user("owner@example.com", PASSWORD)


@pytest.fixture
def outsider(db):
    return User.objects.create_user("outsider@example.com", PASSWORD)


@pytest.fixture
def resume(owner):
    return start_resume(owner, example("engineer"))


@pytest.fixture
def team(db):
    return Team.objects.create(name="Fictional Careers")


@pytest.fixture
def cohort(team):
    return team.cohorts.create(name="Spring")


@pytest.fixture
def join(team):
    """Makes a new user a member of the team, and gives the membership."""

    def add(name, role=Role.MEMBER, **fields):
        user = User.objects.create_user(f"{name}@example.com", PASSWORD, name=name.capitalize())
        return Membership.objects.create(team=team, user=user, role=role, **fields)

    return add


@pytest.fixture
def member(owner, team, cohort):
    """The resume's owner, as a plain member of the team."""
    return Membership.objects.create(team=team, user=owner, cohort=cohort)


@pytest.fixture
def adviser(join, cohort):
    membership = join("adviser", Role.ADVISER)
    membership.advises.add(cohort)
    return membership


@pytest.fixture
def team_admin(join):
    return join("admin", Role.ADMIN)


@pytest.fixture
def team_owner(join):
    return join("founder", Role.OWNER)


@pytest.fixture
def team_resume(resume, member):
    resume.membership = member
    resume.save()
    return resume


@pytest.fixture
def client_of():
    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in


@pytest.fixture
def me(client_of, owner):
    return client_of(owner)


@pytest.fixture
def claude(settings, transactional_db):
    with serving() as url:
        settings.ANTHROPIC_BASE_URL, settings.ANTHROPIC_API_KEY = url, "sk-operator"
        scripted = Claude(url)
        yield scripted
        assert scripted.refused == []
