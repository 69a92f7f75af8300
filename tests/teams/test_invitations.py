import csv
import re
from base64 import b64decode
from functools import partial

import pytest
from allauth.account.models import EmailAddress
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts import invitation_mail, invitations, teams
from accounts.models import Invitation, Membership, Role, User
from accounts.rosters import Row
from tests.support.doing import at_once
from tests.support.environment import PASSWORD

NAME = {"your_name": "Ada Example"}


def links_in(text):
    return list(dict.fromkeys(re.findall(r"/join/\w+", text)))


def downloaded(response):
    data = b64decode(re.search(r"base64,([^\"]+)", response.text)[1])
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


@pytest.fixture
def preview(as_admin, url):
    return lambda people="", **more: as_admin.post(
        url("team-invitations"), {"people": people, "role": "member", **more}
    )


@pytest.fixture
def confirm(as_admin, url):
    return lambda previewed, **more: as_admin.post(
        url("send-invitations"), {"rows": previewed.context["packed"], **more}
    )


@pytest.fixture
def link(preview, confirm, cohort):
    """A personal link, from a site without mail."""
    shown = confirm(preview("Ada <owner@example.com>", cohort=cohort.public_id))
    return links_in(shown.text)[0]


def test_the_preview_explains_each_bad_row_and_stores_nothing(preview, team, member, team_admin):
    invitations.invite(team_admin, [Row(1, "waiting@example.com")])
    page = preview("a@example.com\nA@example.com\nowner@example.com\nwaiting@example.com\nb@x")
    assert [row.email for row in page.context["ready"]] == ["a@example.com"]
    assert [(row.line, row.problem) for row in page.context["skipped"]] == [
        (2, "The same address as on line 1."),
        (3, "Already in the team."),
        (4, "Already invited. You can resend the invitation."),
        (5, "The part after the @ is incomplete."),
    ]
    assert "The same address as on line 1." in page.text
    assert team.invitations.count() == 1
    assert "Either type some addresses" in preview().text


def test_a_file_sets_roles_and_cohorts(preview, confirm, team, cohort, logged):
    text = "Email;Role;Cohort\na@example.com;Advisor;SPRING\nb@example.com;;Autumn\nc@example.com"
    page = preview(file=SimpleUploadedFile("class.csv", text.encode()))
    assert page.context["new_cohorts"] == ["Autumn"]
    assert team.cohorts.count() == 1
    confirm(page)
    assert list(team.invitations.order_by("email").values_list("role", "cohort__name")) == [
        ("adviser", "Spring"),
        ("member", "Autumn"),
        ("member", None),
    ]
    assert ("membership", "invited 2 members") in logged()
    assert "already invited or in the team" in confirm(page).text
    assert team.invitations.count() == 3


def test_a_damaged_preview_sends_nothing(as_admin, url, preview, team):
    packed = preview("a@example.com").context["packed"]
    for rows, made in ((packed[:-1], 0), (packed, 1)):
        as_admin.post(url("send-invitations"), {"rows": rows})
        assert team.invitations.count() == made


def test_a_secret_is_shown_once_and_stored_nowhere(link, client, as_admin, url):
    client.get(link)
    sessions = [session.get_decoded() for session in Session.objects.all()]
    assert link.removeprefix("/join/") not in f"{list(Invitation.objects.values())}{sessions}"
    listed = as_admin.get(url("team-invitations")).text
    assert "owner@example.com" in listed
    assert links_in(listed) == []


def test_a_personal_link_admits_one_person_by_a_post(link, me, owner, outsider, client_of, cohort):
    page = me.get(link)
    assert "Nobody in the team sees" in page.text
    assert 'value="Ada"' in page.text
    me.post(link, {"your_name": " "})
    assert not owner.memberships.exists()
    me.post(link, NAME)
    joined = owner.memberships.select_related("user").get()
    assert (joined.role, joined.cohort) == ("member", cohort)
    assert User.objects.get(pk=owner.pk).name == "Ada Example"
    assert client_of(outsider).post(link, NAME).status_code == 404
    assert not outsider.memberships.exists()


def test_the_secret_claims_and_an_address_does_not(link, client, url, owner, outsider, client_of):
    EmailAddress.objects.create(user=owner, email=owner.email, verified=True, primary=True)
    client.post("/accounts/login/", {"login": owner.email, "password": PASSWORD})
    assert "Fictional Careers" not in client.get("/teams/").text
    assert client.get(url("team")).status_code == 404
    for guess in Invitation.objects.values_list("public_id", "secret_hash").get():
        assert client.post(f"/join/{guess}", NAME).status_code == 404
    holder = client_of(outsider)
    assert "was made for owner@example.com" in holder.get(link).text
    holder.post(link, NAME)
    assert holder.get(url("team")).status_code == 200


def test_signing_up_returns_to_the_invitation(link, client, team):
    assert invitations.pending(client.get("/accounts/login/").wsgi_request) is None
    request = client.post(link, NAME).wsgi_request
    assert invitations.pending(request) == team.invitations.get()
    sent = {"email": "new@example.com", "password1": PASSWORD, "next": link}
    assert client.post("/accounts/signup/", sent).url == link
    assert team.memberships.count() == 1
    client.post(link, NAME)
    assert team.memberships.count() == 2
    assert invitations.pending(request) is None


def test_verifying_an_address_returns_to_the_invitation(link, client, settings, mailoutbox, team):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    client.get(link)
    sent = {"email": "new@example.com", "password1": PASSWORD, "next": link}
    client.post("/accounts/signup/", sent)
    client.post(link, NAME)
    assert team.memberships.count() == 1
    confirmation = re.search(r"/accounts/confirm-email/\S+", mailoutbox[0].body)[0]
    assert client.post(confirmation).url == link
    client.post(link, NAME)
    assert team.memberships.count() == 2


def test_a_member_keeps_their_role_and_leaves_the_link_unused(link, as_admin, team_admin, me):
    as_admin.post(link, NAME)
    team_admin.refresh_from_db()
    assert team_admin.role == Role.ADMIN
    assert me.get(link).status_code == 200


def test_an_invited_adviser_advises_their_cohort(team_admin, cohort, outsider):
    (issued,) = invitations.invite(team_admin, [Row(1, "a@example.com", "", "Spring", "adviser")])
    assert list(invitations.claim(issued.invitation, outsider).advises.all()) == [cohort]


@pytest.mark.parametrize("how", ["expired", "revoked", "all revoked", "renewed"])
def test_a_link_stops_working(link, me, as_admin, url, how):
    invitation = Invitation.objects.get()
    assert me.get(link).status_code == 200
    if how == "expired":
        Invitation.objects.update(expires_at=timezone.now())
    elif how == "revoked":
        as_admin.post(url("revoke-invitation", invitation))
    elif how == "all revoked":
        as_admin.post(url("revoke-all-invitations"))
    else:
        (new,) = links_in(as_admin.post(url("resend-invitation", invitation)).text)
        assert me.get(new).status_code == 200
    assert me.post(link, NAME).status_code == 404


def test_inviting_again_replaces_an_expired_invitation(link, preview, confirm):
    Invitation.objects.update(expires_at=timezone.now())
    confirm(preview("owner@example.com"))
    assert not Invitation.objects.get().expired


def test_a_shared_link_admits_many_as_members(as_admin, url, cohort, owner, outsider, client_of):
    assert as_admin.post(url("make-invitation-link"), {"days": 999}).status_code == 302
    sent = {"days": 7, "cohort": cohort.public_id, "role": "admin"}
    (link,) = links_in(as_admin.post(url("make-invitation-link"), sent).text)
    for user in (owner, outsider, owner):
        client_of(user).post(link, NAME)
    assert [member.role for member in cohort.members.all()] == ["member", "member"]
    assert Invitation.objects.get().claims == 2


def test_two_people_cannot_share_a_personal_link(transactional_db, team_admin, owner, outsider):
    (issued,) = invitations.invite(team_admin, [Row(1, "a@example.com")])
    claim = partial(invitations.claim, issued.invitation)
    outcomes = at_once(partial(claim, owner), partial(claim, outsider))
    assert {type(outcome) for outcome in outcomes} == {Membership, teams.NotAllowed}
    assert team_admin.team.memberships.count() == 2


def test_each_person_is_mailed_their_own_link(outbox, settings, preview, confirm, as_admin, url):
    settings.REZZY_URL = "https://rezzy.example.com"
    confirm(preview("Ada <a@example.com>; b@example.com"))
    assert [letter.to for letter in outbox] == [["a@example.com"], ["b@example.com"]]
    for letter in outbox:
        secret = re.search(r"https://rezzy.example.com/join/(\w+)", letter.body)[1]
        assert [invitations.find(secret).email] == letter.to
    as_admin.post(url("resend-invitation", invitations.find(secret)))
    assert outbox[2].to == ["b@example.com"]
    assert invitations.find(secret) is None


def test_one_user_mails_only_so_much_in_a_day(
    outbox, settings, preview, confirm, as_admin, url, team, team_admin
):
    settings.REZZY_DAILY_INVITATIONS = 3
    confirm(preview("a@example.com, b@example.com"))
    as_admin.post(url("revoke-all-invitations"))
    refused = confirm(preview("c@example.com, d@example.com"))
    assert "have 1 left" in refused.text
    assert (len(outbox), team.invitations.count()) == (2, 0)

    (link, _) = links_in(confirm(refused, links="").text)
    invitation = team.invitations.get(email="c@example.com")
    as_admin.post(url("resend-invitation", invitation))
    as_admin.post(url("resend-invitation", invitation))
    assert len(outbox) == 3
    assert as_admin.get(link).status_code == 404
    assert as_admin.get(links_in(outbox[2].body)[0]).status_code == 302

    second_team = teams.create(team_admin.user, "Another")
    issued = invitations.invite(second_team, [Row(1, "e@example.com")])
    with pytest.raises(teams.NotAllowed):
        invitation_mail.send(team_admin.user, issued, str)


def test_open_invitations_are_bounded(monkeypatch, preview, confirm, team):
    monkeypatch.setattr(invitations, "MAX_OPEN", 1)
    assert "Revoke some first" in confirm(preview("a@example.com b@example.com")).text
    confirm(preview("a@example.com"))
    assert team.invitations.count() == 1


def test_names_stay_text_in_the_file_of_links(preview, confirm):
    rows = downloaded(confirm(preview("=1+1 <a@example.com>, Ben <b@example.com>")))
    assert [row["Name"] for row in rows] == ["'=1+1", "Ben"]


def test_five_thousand_at_once(preview, confirm, team, django_assert_max_num_queries):
    lines = ["Name,Email", *(f"Fictional {n},p{n}@example.com" for n in range(5_000))]
    with django_assert_max_num_queries(10):
        page = preview(file=SimpleUploadedFile("all.csv", "\r\n".join(lines).encode()))
    with django_assert_max_num_queries(90):  # SQLite takes about 100 rows in each insert.
        rows = downloaded(confirm(page))
    assert len({row["Link"] for row in rows}) == team.invitations.count() == 5_000
    assert invitations.find(rows[-1]["Link"].rpartition("/")[2]).email == "p4999@example.com"
