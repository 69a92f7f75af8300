from dataclasses import fields
from datetime import timedelta
from functools import partial
from threading import Barrier
from typing import get_args

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts import tallies
from accounts.models import Cohort, Membership, Tally
from rezzy.dashboard.history import Totals, history
from rezzy.dashboard.periods import PERIODS
from tests.support.doing import at_once


def totals(team, cohort=None, period="7d"):
    return history(team, cohort, PERIODS[period]).totals


def test_the_dashboard_knows_every_metric():
    assert {field.name for field in fields(Totals)} == set(get_args(tallies.Metric))


def test_more_events_make_no_more_rows(member, team, cohort):
    tallies.count(member, "turns")
    rows = Tally.objects.count()
    for _ in range(5):
        tallies.count(member, "turns", amount=2)
    tallies.count(None, "turns")
    assert Tally.objects.count() == rows
    assert {totals(team, c, p).turns for c in (None, cohort) for p in PERIODS} == {11}


def test_a_count_is_rolled_back_with_its_event(member, team):
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        tallies.count(member, "turns")
        raise ZeroDivisionError
    assert totals(team).turns == 0


def test_the_team_keeps_what_a_deleted_cohort_did(transactional_db, member, team):
    tallies.count(member, "tokens", amount=5)
    Cohort.objects.all().delete()
    tallies.count(member, "tokens", amount=2)  # A turn that was running still holds the old cohort.
    assert totals(team).tokens == 7


def test_parallel_writers_lose_nothing(transactional_db, member, team, cohort):
    def work(names):
        for _ in range(5):
            with transaction.atomic():
                for name in names:
                    tallies.count(member, "accepted", name)

    orders = [("add_bullet", "add_skills"), ("add_skills", "add_bullet")] * 3
    assert at_once(*(partial(work, names) for names in orders)) == [None] * 6
    for scope in (None, cohort):
        assert [tool.accepted for tool in history(team, scope, PERIODS["12m"]).tools] == [30, 30]


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time")
def test_writers_that_each_hold_what_the_other_wants_both_finish(transactional_db, member, team):
    Membership.objects.update(last_active_at=timezone.now() - timedelta(days=1))
    tallies.count(member, "turns")
    tallies.count(member, "tokens")
    both_here = Barrier(2, timeout=20)

    @transaction.atomic
    def work(first, second):
        tallies.count(member, first)
        tallies.mark_active(member.pk)
        both_here.wait()
        tallies.count(member, second)
        both_here.wait()

    crossed = partial(work, "turns", "tokens"), partial(work, "tokens", "turns")
    assert at_once(*crossed) == [None, None]
    tallies.count(member, "turns")
    assert (totals(team).turns, totals(team).tokens) == (4, 3)


def test_activity_is_marked_for_that_member_alone(member, join):
    long_ago = timezone.now() - timedelta(days=20)
    other = join("other")
    Membership.objects.update(last_active_at=long_ago)
    tallies.mark_active(member.pk)
    tallies.mark_active(member.pk)
    assert list(Membership.objects.filter(last_active_at=long_ago)) == [other]
