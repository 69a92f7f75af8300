import time
from functools import partial

import pytest

from accounts import audit, invitations, teams
from accounts.models import Membership, Role, Team
from accounts.rosters import Row
from tests.support.doing import at_once


def role_of(member):
    return Membership.objects.filter(pk=member.pk).values_list("role", flat=True).first()


def test_whoever_creates_a_team_owns_it(me, owner):
    assert me.post("/teams/", {"name": " ", "your_name": "Ada"}).status_code == 200
    assert not Team.objects.exists()
    me.post("/teams/", {"name": "Fictional\nBootcamp", "your_name": "Ada"})
    made = owner.memberships.get()
    assert (made.team.name, made.role) == ("Fictional Bootcamp", Role.OWNER)
    assert "Fictional Bootcamp" in me.get("/teams/").text


def test_a_manager_sets_role_cohorts_and_limit(as_admin, url, team, member, logged, announced):
    autumn = team.cohorts.create(name="Autumn")
    sent = {"role": "adviser", "cohort": "", "advises": [autumn.public_id], "limit": "2.50"}
    as_admin.post(url("team-member", member), sent)
    member.refresh_from_db()
    assert (member.role, member.cohort, member.monthly_microdollars) == ("adviser", None, 2_500_000)
    assert list(member.advises.all()) == [autumn]
    assert logged() == [
        ("role", "changed the role from member to adviser"),
        ("cohort", "changed the cohort from Spring to none"),
        ("budget", "set a member's monthly limit to $2.50"),
        ("cohort", "assigned an adviser to Autumn"),
    ]
    assert announced == [team.public_id, member.user.public_id]
    assert 'value="2.50"' in as_admin.get(url("team-member", member)).text

    as_admin.post(url("team-member", member), sent)
    assert len(logged()) == 4
    as_admin.post(url("team-member", member), sent | {"role": "member"})
    assert not member.advises.exists()


def test_rows_of_another_team_are_out_of_reach(as_admin, url, member, cohort, outsider):
    stranger = teams.create(outsider, "Elsewhere")
    theirs = stranger.team.cohorts.create(name="Theirs")
    assert as_admin.post(url("remove-member", stranger)).status_code == 404
    assert as_admin.post(url("delete-cohort", theirs)).status_code == 404
    for chosen, status in ((theirs, 200), (cohort, 302)):
        sent = {"role": "member", "cohort": chosen.public_id}
        assert as_admin.post(url("team-member", member), sent).status_code == status


def test_only_an_owner_makes_an_owner(as_admin, as_owner, url, team_admin, member):
    as_admin.post(url("team-member", member), {"role": "owner"})
    with pytest.raises(teams.NotAllowed, match="Only an owner"):
        teams.update_member(team_admin, team_admin, Role.OWNER, None, [], None)
    assert (role_of(member), role_of(team_admin)) == ("member", "admin")
    as_owner.post(url("team-member", member), {"role": "owner"})
    assert role_of(member) == "owner"


@pytest.mark.parametrize(("page", "after"), [("team-member", "member"), ("remove-member", None)])
def test_only_an_owner_touches_an_owner(as_admin, as_owner, url, join, page, after):
    partner = join("partner", Role.OWNER)
    refused = as_admin.post(url(page, partner), {"role": "member"}, follow=True)
    assert "Only an owner can change or remove an owner" in refused.text
    assert role_of(partner) == "owner"
    as_owner.post(url(page, partner), {"role": "member"})
    assert role_of(partner) == after


@pytest.mark.parametrize("page", ["team-member", "remove-member", "leave-team"])
def test_the_last_owner_cannot_go(as_owner, url, team, team_owner, member, join, page):
    address = url(page) if page == "leave-team" else url(page, team_owner)
    assert list(teams.needing_an_heir(team_owner.user)) == [team]
    as_owner.post(address, {"role": "admin"})
    assert role_of(team_owner) == "owner"
    join("partner", Role.OWNER)
    assert not teams.needing_an_heir(team_owner.user)
    as_owner.post(address, {"role": "admin"})
    assert role_of(team_owner) != "owner"


@pytest.mark.parametrize("how", ["leave", "step down", "remove each other"])
def test_two_owners_cannot_both_go_at_once(transactional_db, monkeypatch, team, join, member, how):
    record = audit.record
    # Between the check and the write, so that without the lock both would pass the check.
    monkeypatch.setattr(audit, "record", lambda *given: (time.sleep(0.1), record(*given)))
    a, b = join("a", Role.OWNER), join("b", Role.OWNER)
    attempt = {
        "leave": lambda one, _: teams.leave(one, one.user),
        "step down": lambda one, _: teams.update_member(one, one, Role.ADMIN, None, [], None),
        "remove each other": teams.remove,
    }[how]
    outcomes = at_once(partial(attempt, a, b), partial(attempt, b, a))
    assert [type(each) for each in outcomes if isinstance(each, Exception)] == [teams.NotAllowed]
    assert team.memberships.filter(role=Role.OWNER).count() == 1


def test_handing_over(as_admin, as_owner, url, team, team_owner, adviser, announced):
    assert as_admin.post(url("hand-over-team", adviser)).status_code == 404
    as_owner.post(url("hand-over-team", team_owner))
    assert role_of(team_owner) == "owner"
    as_owner.post(url("hand-over-team", adviser))
    assert (role_of(adviser), role_of(team_owner)) == ("owner", "admin")
    assert not adviser.advises.exists()
    assert announced == [team.public_id]


@pytest.mark.parametrize("how", ["left", "removed", "team deleted"])
def test_people_keep_their_resumes(me, as_owner, url, team, member, team_resume, announced, how):
    assert me.get(url("team")).status_code == 200
    if how == "left":
        me.post(url("leave-team"))
    elif how == "removed":
        as_owner.post(url("remove-member", member))
    else:
        as_owner.post(url("delete-team"), {"name": team.name})
    team_resume.refresh_from_db()
    assert team_resume.membership is None
    assert me.get(url("team")).status_code == 404
    assert {team.public_id, member.user.public_id} <= set(announced)


def test_deleting_takes_an_owner_and_the_name(as_admin, as_owner, url, team):
    assert as_admin.post(url("delete-team"), {"name": team.name}).status_code == 404
    as_owner.post(url("delete-team"), {"name": "Another"})
    assert Team.objects.exists()
    as_owner.post(url("delete-team"), {"name": team.name})
    assert not Team.objects.exists()


def test_a_team_ends_with_its_only_member_but_not_by_the_leave_button(as_owner, url, team_owner):
    as_owner.post(url("leave-team"))
    assert Team.objects.exists()
    assert not teams.needing_an_heir(team_owner.user)
    teams.leave(team_owner, team_owner.user)
    assert not Team.objects.exists()


@pytest.mark.parametrize("page", ["remove-member", "team-member"])
def test_a_former_admin_cannot_return_by_a_kept_link(as_owner, url, team_admin, page):
    rows = [Row(1, "spare@example.com", role="admin"), Row(2, "student@example.com")]
    kept, student = invitations.invite(team_admin, rows)
    assert invitations.find(kept.secret)
    as_owner.post(url(page, team_admin), {"role": "member"})
    assert not invitations.find(kept.secret)
    assert invitations.find(student.secret)
    with pytest.raises(teams.NotAllowed):  # As for a request that was already under way.
        invitations.invite(team_admin, rows)
