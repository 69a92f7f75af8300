"""Whose key pays for a turn, and the limits on each."""

import pytest

from accounts import allowance, keys
from accounts.models import Payer, Usage
from agent.reviews import process
from tests.support.doing import ask, at_once


def test_the_teams_key_comes_first_and_only_for_its_own_resumes(claude, team_resume, team, owner):
    keys.store_key(owner, "sk-own")
    team.guidance = "Spell out every acronym."
    team.save()
    for step in (
        lambda: None,
        lambda: keys.store_key(team, "sk-team"),
        lambda: process.set_scope(team_resume, None),
    ):
        step()
        claude.says("Hello.")
        ask(team_resume)
    assert [entry["key"] for entry in claude.log] == ["sk-own", "sk-team", "sk-own"]
    assert ["acronym" in str(request["messages"][-1]) for request in claude.requests] == [
        True,
        True,
        False,
    ]
    assert list(Usage.objects.order_by("pk").values_list("team", flat=True)) == [
        team.pk,
        team.pk,
        None,
    ]


@pytest.mark.parametrize(
    ("limit", "message"),
    [("monthly_microdollars", "Your team's budget"), ("member_monthly_microdollars", "Your share")],
)
def test_a_spent_budget_never_falls_through(claude, me, team_resume, team, owner, limit, message):
    keys.store_key(owner, "sk-own")
    keys.store_key(team, "sk-team")
    setattr(team, limit, 50_000)
    team.save()
    assert ask(team_resume).error.startswith(message)
    assert claude.log == []
    assert "key pays: $0.05 left this month" in me.get(team_resume.get_absolute_url()).text


@pytest.mark.django_db(transaction=True)
def test_parallel_members_cannot_overrun_the_teams_budget(team, join):
    team.monthly_microdollars = 350_000
    team.save()
    ten_cents = allowance.Tokens(output_tokens=10_000)
    members = [join(f"member{number}") for number in range(8)]
    outcomes = at_once(
        *(lambda m=m: allowance.reserve("team", m.user, m, ten_cents) for m in members)
    )
    assert sum(isinstance(outcome, allowance.Reservation) for outcome in outcomes) == 3
    assert allowance.team_limit(team).spent() == 300_000


@pytest.mark.django_db(transaction=True)
def test_parallel_requests_cannot_overrun_an_allowance(owner, settings):
    settings.REZZY_USER_DAILY_USD = 0.35
    ten_cents = allowance.Tokens(output_tokens=10_000)
    outcomes = at_once(*[lambda: allowance.reserve(Payer.OPERATOR, owner, None, ten_cents)] * 8)
    assert sum(isinstance(outcome, allowance.AllowanceSpent) for outcome in outcomes) == 5
