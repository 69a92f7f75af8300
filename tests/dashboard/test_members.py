import csv
import io
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts import allowance
from accounts.models import Membership, Payer, Placement, User
from agent.models import Review
from rezzy.dashboard.roster import SORTS


def names(response):
    return [row["name"] for row in response.context["rows"]]


def exported(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


@pytest.fixture
def people(join, cohort, write):
    zoe = join("zoe", cohort=cohort)
    join("émile", last_active_at=timezone.now() - timedelta(days=15))
    Review.objects.create(resume=write(zoe, posting="A job"), membership=zoe, revision=1)
    write(zoe)
    write(zoe, binned_at=timezone.now())
    write(zoe, membership=None)
    Placement.objects.create(membership=zoe)
    used = allowance.Tokens(output_tokens=25_000)
    allowance.settle(allowance.reserve(Payer.TEAM, zoe.user, zoe, used), used)
    return zoe


def test_a_row_counts_what_its_member_has_in_the_team(people, team, visit):
    [row] = exported(visit("team-members-csv", q="zoe"))
    assert list(row.values())[:5] == ["Zoe", "zoe@example.com", "member", "Spring", "active"]
    assert list(row.values())[7:] == ["2", "1", "1", "1", "0.25"]
    link = reverse("team-member", args=[team.public_id, people.public_id])
    assert f'href="{link}"' in visit("team-members").text


def test_search_and_filters(people, cohort, outsider, visit):
    assert names(visit("team-members", q=" ZO  example.com ")) == ["Zoe"]
    assert names(visit("team-members", q="Émi")) == ["Émile"]
    assert names(visit("team-members", cohort=cohort.public_id)) == ["Zoe"]
    assert names(visit("team-members", cohort="none", role="member")) == ["Émile"]
    assert names(visit("team-members", role="admin")) == ["Admin"]
    assert names(visit("team-members", activity="stalled")) == ["Émile"]
    assert names(visit("team-members", activity="active")) == ["Zoe"]
    for search in ("outsider", "%", "_"):
        assert "Nobody matches" in visit("team-members", q=search).text


def test_nonsense_in_the_address_gives_the_plain_table(people, visit):
    odd = {"q": "\0", "sort": "user__password", "role": "x", "activity": "x", "page": "-1x"}
    assert names(visit("team-members", **odd)) == names(visit("team-members"))
    visit("team-members", 404, cohort="\0")


def test_every_column_sorts_both_ways(people, visit):
    for sort in SORTS.keys() - {"name", "role", "cohort", "active"}:
        assert names(visit("team-members", sort=f"-{sort}"))[0] == "Zoe"
        assert names(visit("team-members", sort=sort))[-1] == "Zoe"
    for sort, first in {"name": "Admin", "role": "Admin", "active": "Émile"}.items():
        assert names(visit("team-members", sort=sort))[0] == first
        assert names(visit("team-members", sort=f"-{sort}"))[-1] == first
    for sort in ("cohort", "-cohort"):  # Those without one come last.
        assert names(visit("team-members", sort=sort))[0] == "Zoe"


def test_pages_of_tied_rows_hold_everyone_once_and_the_export_holds_all(team, visit):
    users = User.objects.bulk_create(User(email=f"m{n}@example.com") for n in range(110))
    Membership.objects.bulk_create(Membership(team=team, user=user) for user in users)
    pages = [visit("team-members", sort="resumes", page=n).context["rows"] for n in (1, 2, 3)]
    assert [len(rows) for rows in pages] == [50, 50, 11]
    assert len({row["email"] for rows in pages for row in rows}) == 111
    assert len(exported(visit("team-members-csv", page=2))) == 111


def test_both_exports_guard_what_users_typed(member, cohort, visit):
    User.objects.filter(pk=member.user_id).update(name='=1,"é";=2\n@3')
    cohort.name = "-cohort"
    cohort.save()
    [row] = exported(visit("team-members-csv", role="member"))
    assert (row["name"], row["cohort"]) == ("'=1,\"é\";'=2\n'@3", "'-cohort")
    assert exported(visit("team-dashboard-csv", cohort=cohort.public_id))[0]["cohort"] == "'-cohort"
