import pytest
from django.db import connection
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext

from accounts import allowance, audit, invitations, keys, teams
from accounts.models import Payer, Role, Span, Tally
from accounts.rosters import Row
from tests.support.claude import BAD_KEY

MANAGED = ["team-invitations", "team-cohorts", "team-settings", "team-audit"]


@pytest.mark.parametrize("page", MANAGED)
def test_only_managers_see_a_managers_page(page, url, client_of, member, adviser, team_admin):
    for viewer, status in ((member, 404), (adviser, 404), (team_admin, 200)):
        client = client_of(viewer.user)
        assert client.get(url(page)).status_code == status
        assert (url(page) in client.get(url("team")).text) == (status == 200)


@pytest.mark.parametrize("page", ["teams", "team", "team-member", *MANAGED])
def test_queries_do_not_grow_with_the_team(page, as_admin, url, team, team_admin, join):
    def queries_after_adding(numbers):
        for n in numbers:
            cohort = team.cohorts.create(name=f"Cohort {n}")
            adviser = join(f"adviser{n}", Role.ADVISER, cohort=cohort)
            adviser.advises.add(cohort)
            invitations.invite(team_admin, [Row(1, f"p{n}@example.com", cohort=cohort.name)])
            invitations.make_link(team_admin, cohort, 7)
            audit.record(team, team_admin.user, "role", "did something", adviser.user)
            team_admin.placements.create()
            teams.create(team_admin.user, f"Team {n}")
        rows = [team_admin] if page == "team-member" else []
        with CaptureQueriesContext(connection) as queries:
            assert (
                as_admin.get("/teams/" if page == "teams" else url(page, *rows)).status_code == 200
            )
        return len(queries)

    assert queries_after_adding([0]) == queries_after_adding(range(1, 8)) <= 14


def test_cohorts(as_admin, url, team, cohort, member, adviser, logged, announced):
    assert "already a cohort" in as_admin.post(url("team-cohorts"), {"name": "SPRING"}).text
    as_admin.post(url("team-cohorts"), {"name": "Autumn", "advisers": [member.public_id]})
    assert team.cohorts.count() == 1
    as_admin.post(url("team-cohorts"), {"name": "Autumn", "advisers": [adviser.public_id]})
    assert "already a cohort" in as_admin.post(url("team-cohort", cohort), {"name": "autumn"}).text
    as_admin.post(url("team-cohort", cohort), {"name": "Summer"})
    assert [each.name for each in adviser.advises.all()] == ["Autumn"]
    as_admin.post(url("delete-cohort", cohort))
    member.refresh_from_db()
    assert member.cohort is None
    assert [action for _, action in logged()] == [
        "created the cohort Autumn",
        "assigned an adviser to Autumn",
        "renamed the cohort Spring to Summer",
        "took an adviser off Summer",
        "deleted the cohort Summer",
    ]
    assert announced == [team.public_id] * 3


def test_home_names_the_advisers_who_can_be_reached(me, url, member, adviser, join):
    other = join("other", Role.ADVISER)
    assert list(me.get(url("team")).context["advisers"]) == [adviser]
    member.cohort.delete()
    assert list(me.get(url("team")).context["advisers"]) == [adviser, other]


def test_home_says_whose_key_pays(me, url, settings, team, owner, member):
    assert "The team has no key" in me.get(url("team")).text
    settings.ANTHROPIC_API_KEY = "sk-operator"
    assert "<b>$2.00</b> left today" in me.get(url("team")).text
    keys.store_key(owner, "sk-own")
    assert "Your own key pays" in me.get(url("team")).text
    keys.store_key(team, "sk-team")
    assert "There is no limit" in me.get(url("team")).text


def test_limits_and_spend(as_admin, me, url, team, owner, member, logged):
    keys.store_key(team, "sk-team")
    for bad in ("-1", "1.005", "NaN", "1e99"):
        assert (
            as_admin.post(url("team-settings"), {"part": "limits", "each": bad}).status_code == 200
        )
    as_admin.post(url("team-settings"), {"part": "limits", "whole": "1200", "each": "5"})
    assert logged() == [
        ("budget", "changed the team's monthly limit from no limit to $1,200.00"),
        ("budget", "changed each member's monthly limit from no limit to $5.00"),
    ]
    allowance.reserve(Payer.TEAM, owner, member, allowance.Tokens(output_tokens=150_000))
    assert "<b>$1.50</b> of $1,200.00" in as_admin.get(url("team-settings")).text
    assert "<b>$3.50</b> left this month" in me.get(url("team")).text
    as_admin.post(url("team-member", member), {"role": "member", "limit": "0"})
    assert "Nothing is left this month" in me.get(url("team")).text


def test_the_key_is_checked_and_never_shown(claude, as_admin, url, team, team_admin, logged):
    refused = as_admin.post(url("team-settings"), {"part": "key", "key": BAD_KEY})
    assert "The key was not saved" in refused.text
    assert BAD_KEY not in refused.text
    saved = as_admin.post(url("team-settings"), {"part": "key", "key": "sk-team-1"}, follow=True)
    assert keys.key_of(Payer.TEAM, team_admin.user, team_admin) == "sk-team-1"
    assert "sk-team-1" not in saved.text
    as_admin.post(url("remove-team-key"))
    assert not keys.stored_key(team).exists()
    assert logged() == [("key", "added the team's key"), ("key", "removed the team's key")]


def test_members_read_the_house_rules(as_admin, me, url, member, logged):
    rules = {"part": "rules", "page_limit": 1, "required_sections": ["skills"], "guidance": "<Be>"}
    for bad in ({"default_theme": "none"}, {"page_limit": 0}, {"required_sections": ["none"]}):
        assert as_admin.post(url("team-settings"), rules | bad).status_code == 200
    for _ in range(2):
        as_admin.post(url("team-settings"), rules)
    assert [topic for topic, _ in logged()] == ["rules"] * 3
    as_admin.post(url("team-settings"), {"part": "name", "name": "Fictional Futures"})
    page = me.get(url("team")).text
    for words in ("At most 1 page", "Skills", "&lt;Be&gt;", "Fictional Futures"):
        assert words in page


def test_a_placement_is_counted_and_its_employer_is_private(me, as_owner, url, member):
    counted = Tally.objects.filter(metric="placements", span=Span.DAY, cohort=None)
    me.post(url("report-placement"), {"employer": "x" * 201})
    me.post(url("report-placement"), {"employer": "Initech", "title": "Analyst"})
    assert counted.aggregate(n=Sum("amount")) == {"n": 1}
    assert "Initech" in me.get(url("team")).text
    for page in (url("team"), url("team-member", member), *map(url, MANAGED)):
        assert "Initech" not in as_owner.get(page).text
    remove = url("remove-placement", member.placements.get())
    assert as_owner.post(remove).status_code == 404
    assert me.post(remove).status_code == 302
    assert not counted.exists()


def test_the_audit_log_pages_filters_and_forgets(as_admin, url, team, outsider):
    teams.create(outsider, "Elsewhere")
    audit.record(team, outsider, "key", "added the team's key")
    for _ in range(50):
        audit.record(team, outsider, "role", "changed a role")
    assert len(as_admin.get(url("team-audit")).context["page"]) == 50
    for query in ("?page=2", "?topic=key"):
        assert [e.topic for e in as_admin.get(url("team-audit") + query).context["page"]] == ["key"]
    assert outsider.email in as_admin.get(url("team-audit")).text
    outsider.delete()
    assert outsider.email not in as_admin.get(url("team-audit")).text


def test_invitations_can_be_searched(as_admin, url, team_admin):
    invitations.invite(team_admin, [Row(1, "a@example.com", "Ada"), Row(2, "b@example.com")])
    found = as_admin.get(url("team-invitations"), {"q": "ADA"}).context["page"]
    assert [each.email for each in found] == ["a@example.com"]
