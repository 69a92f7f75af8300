import csv
from datetime import date, timedelta
from itertools import pairwise
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import allowance, placements, tallies
from accounts.models import Membership, Payer, Placement, Team, User
from agent import decisions
from agent.models import Review, Verdict
from jobs.models import Posting
from resumes import copies, editing
from resumes.models import Resume
from rezzy.dashboard import units
from rezzy.dashboard.charts import MONEY, bar_chart
from rezzy.dashboard.history import Totals
from rezzy.dashboard.overview import Budget, overview
from rezzy.dashboard.periods import PERIODS, Interval
from tests.support.doing import accept, propose


def ago(**length):
    return timezone.now() - timedelta(**length)


def count_on(when, *given, **named):
    with patch("django.utils.timezone.now", return_value=when):
        tallies.count(*given, **named)


def test_a_member_stalls_after_fourteen_idle_days_and_staff_never_do(team, join):
    join("busy", last_active_at=ago(days=13, hours=23))
    join("idle", last_active_at=ago(days=14, minutes=1))
    join("coach", "adviser", last_active_at=ago(days=90))
    now = overview(team).standing
    assert (now.members, now.active, now.stalled, now.staff) == (2, 1, 1, 1)


def test_only_what_is_in_the_team_and_out_of_the_bin_counts(team, member, cohort, join, write):
    elsewhere = Membership.objects.create(team=Team.objects.create(name="Other"), user=member.user)
    write(member, posting="Ours")
    write(member, archived_at=ago(days=1))
    binned = write(member, binned_at=ago(days=1))
    Review.objects.create(resume=binned, membership=member, revision=1)
    write(member, membership=None)
    write(elsewhere, posting="Theirs")
    Posting.objects.create(owner=member.user, title="Personal", text="Mine")
    Placement.objects.create(membership=elsewhere)
    tallies.count(elsewhere, "turns")
    write(join("loose"))

    figures = overview(team)
    now = figures.standing
    assert (now.resumes, now.members_with_resume, now.postings) == (3, 2, 1)
    assert (now.reviews_waiting, now.placements, figures.history.totals.turns) == (0, 0, 0)
    assert overview(team, cohort).standing.resumes == 2


def test_a_cover_letter_is_no_resume(team, member, write, visit):
    resume = write(member, posting="Ours")
    copies.tailored_copy(resume, resume.target)
    letter = copies.duplicate(copies.letter(resume, resume.target))
    imported = editing.Origin("import", member.user, "Imported")
    editing.create(member.user, "From a file", letter.document, imported, membership=member)
    assert overview(team).standing.resumes == 2
    resume.delete()
    rows = visit("team-members", role="member").context["rows"]
    assert [row["resume_count"] for row in rows] == [1]


def test_a_placement_taken_back_leaves_its_own_day_and_cohort(team, member, cohort):
    with patch("django.utils.timezone.now", return_value=ago(days=10)):
        for employer in ("Kept", "Mistaken"):
            placements.report(member, employer, "")
    member.cohort = team.cohorts.create(name="Later")
    member.save()
    placements.remove(member.placements.get(employer="Mistaken"))
    for group, before in ((None, 1), (cohort, 1), (member.cohort, 0)):
        week = overview(team, group, PERIODS["7d"]).history
        assert (week.totals.placements, week.before.placements) == (0, before)


def test_decisions_on_real_cards_are_counted_by_tool(team, team_resume, visit):
    skills = [propose(team_resume, "add_skills", category=c, skills=[c]) for c in ("A", "B", "C")]
    accept(team_resume, *skills[:2], propose(team_resume, "update_profile", headline="Engineer"))
    decisions.reject(team_resume, [skills[2].public_id])
    tools = [(t.name, t.accepted, t.rejected) for t in overview(team).history.tools]
    assert tools == [("add_skills", 2, 1), ("update_profile", 1, 0)]
    assert "75% accepted" in visit("team-dashboard").text


def test_only_the_teams_key_counts_against_its_budget(team, member, visit):
    team.monthly_microdollars = 10_000_000
    team.save()
    used = allowance.Tokens(input_tokens=500_000)
    for payer in (Payer.TEAM, Payer.USER):
        allowance.settle(allowance.reserve(payer, member.user, member, used), used)
    figures, cost = overview(team), used.microdollars
    assert (figures.budget.spent, figures.budget.left) == (cost, 10_000_000 - cost)
    assert figures.history.microdollars_by_payer == {"team": cost, "user": cost, "operator": 0}
    assert "1,000,000 tokens" in visit("team-dashboard").text


def test_a_budget_warns_when_the_pace_would_spend_it():
    assert Budget(date(2027, 4, 10), spent=40, limit=100).projected == 120
    assert Budget(date(2027, 4, 10), spent=40, limit=100).runs_out
    assert not Budget(date(2027, 4, 20), spent=40, limit=100).runs_out
    assert not Budget(date(2027, 4, 1), spent=40, limit=100).runs_out
    assert not Budget(date(2027, 4, 10), spent=40, limit=None).runs_out


def test_reviews_show_the_longest_and_the_mean_wait(member, write, visit):
    for days, verdict in ((3, Verdict.WAITING), (1, Verdict.WAITING), (9, Verdict.APPROVED)):
        asked = {"asked_at": ago(days=days), "verdict": verdict, "revision": 1}
        Review.objects.create(resume=write(member), membership=member, **asked)
    tallies.count(member, "reviews_answered", amount=2)
    tallies.count(member, "review_wait_seconds", amount=10 * 3600)
    page = visit("team-dashboard").text
    assert "Longest for 3.0 days" in page
    assert "answered in 5 hours on average" in page


def test_an_event_falls_in_its_own_bar_and_period(team, member):
    for days, amount in ((0, 1), (6, 10), (7, 100), (13, 1_000), (14, 10_000), (800, 100_000)):
        count_on(ago(days=days), member, "turns", amount=amount)
    week = overview(team, period=PERIODS["7d"]).history
    assert [step.turns for step in week.steps.values()] == [10, 0, 0, 0, 0, 0, 1]
    assert (week.totals.turns, week.before.turns) == (11, 1_100)
    weeks = overview(team, period=PERIODS["13w"]).history
    assert [step.turns for step in weeks.steps.values()][-3:] == [10_000, 1_100, 11]
    year = overview(team, period=PERIODS["12m"]).history
    assert (year.totals.turns, year.before.turns) == (11_111, 0)


@pytest.mark.parametrize("today", [date(2027, 1, 1), date(2028, 2, 29), date(2027, 12, 31)])
@pytest.mark.parametrize("period", PERIODS.values())
def test_intervals_leave_no_day_out(period, today):
    intervals = [period.before(today), *period.intervals(today)]
    assert (len(intervals), intervals[-1].last) == (period.length + 1, today)
    assert all(b.first - a.last == timedelta(1) for a, b in pairwise(intervals))


@pytest.mark.parametrize("peak", [1, 3, 7, 999, 25_001, 123_456_789])
def test_a_chart_is_drawn_to_scale(peak):
    days = [Interval(date(2027, 3, n), date(2027, 3, n)) for n in (1, 2)]
    steps = {days[0]: Totals(), days[1]: Totals(turns=peak, microdollars=peak)}
    chart = bar_chart(steps, "day", {"turns": "Turns"})
    (floor, _), _, (ceiling, mark) = chart.marks
    top = float(mark.replace("k", "e3").replace("M", "e6"))
    assert peak <= top <= 2 * peak
    assert chart.bars[0].segments == []
    drawn = float(chart.bars[1].segments[0].height)
    assert drawn == pytest.approx(peak / top * (floor - ceiling), abs=0.1)
    money = bar_chart(steps, "day", {"microdollars": "Cost"}, MONEY)
    assert len({mark for _, mark in money.marks}) == 3


def test_a_change_is_worded_without_a_negative_zero_or_a_division_by_it():
    pairs = (150, 100), (50, 100), (999, 1_000), (5, 0)
    assert [units.change(*pair) for pair in pairs] == ["+50%", "−50%", "Level", ""]


def test_the_export_follows_the_filters(member, cohort, join, visit):
    tallies.count(member, "accepted", "add_skills", 3)
    tallies.count(member, "microdollars", "team", 1_234_567)
    tallies.count(join("loose"), "accepted", "add_skills")
    count_on(ago(days=10), member, "accepted", "add_skills")
    file = visit("team-dashboard-csv", cohort=cohort.public_id, period="7d")
    rows = list(csv.DictReader(file.content.decode("utf-8-sig").splitlines()))
    values = {(row["section"], row["figure"], row["detail"]): row["value"] for row in rows}
    assert values["now", "members", ""] == "1"
    assert values["tool", "accepted", "add_skills"] == "3"
    assert values["period", "cost_usd", ""] == "1.234567"
    assert sum(row["section"] == "day" and row["figure"] == "turns" for row in rows) == 7


def test_a_new_team_is_told_what_to_do(visit, join):
    assert "Nothing to count yet" in visit("team-dashboard").text
    join("first")
    assert "No messages in this period" in visit("team-dashboard", period="nonsense").text


def test_five_thousand_members_take_as_many_queries_as_five(team, cohort, visit):
    def grow_to(size):
        numbers = range(cohort.members.count(), size)
        users = User.objects.bulk_create(User(email=f"m{n}@example.com") for n in numbers)
        members = Membership.objects.bulk_create(
            Membership(team=team, user=user, cohort=cohort) for user in users
        )
        held = [{"owner": each.user, "membership": each} for each in members]
        Posting.objects.bulk_create(Posting(**fields) for fields in held)
        resumes = Resume.objects.bulk_create(Resume(**fields, content={}) for fields in held)
        Review.objects.bulk_create(
            Review(resume=each, membership=each.membership, revision=1) for each in resumes
        )
        Placement.objects.bulk_create(Placement(membership=each) for each in members)
        tallies.count(members[-1], "accepted", f"tool_{size}")

    def queries():
        counts = []
        for name in ("dashboard", "dashboard-csv", "members", "members-csv", "insights"):
            with CaptureQueriesContext(connection) as captured:
                visit(f"team-{name}", cohort=cohort.public_id)
            counts.append(len(captured))
        return counts

    grow_to(5)
    few = queries()
    grow_to(5_000)
    assert queries() == few
    assert "5,000 active" in visit("team-dashboard").text
