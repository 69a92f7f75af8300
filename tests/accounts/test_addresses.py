"""Who may sign up, names, and changing an address, with and without a mail server."""

import pytest
from django.core import mail
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.models import Invitation, User
from rezzy import checks
from tests.accounts.steps import by_provider, mailed_link, reauthenticate, sign_in, sign_up, who
from tests.support.environment import PASSWORD

ADA, NEW = "ada@example.com", "new@example.com"


def change_email(client, email):
    data = {"email": email, "action_add": ""}
    return reauthenticate(client).post("/accounts/email/", data, follow=True)


@pytest.mark.parametrize("enter", [lambda client: sign_up(client, ADA), by_provider])
@pytest.mark.parametrize(
    ("mode", "reason"), [("invited", "by invitation only"), ("open", "cannot send mail")]
)
def test_closed_sign_up_admits_only_a_live_invitation(
    provider, client, settings, invitation, enter, mode, reason
):
    settings.REZZY_SIGNUP, settings.REZZY_SIGNUP_OPEN = mode, False
    assert reason in enter(client).text
    client.get("/join/secret")
    Invitation.objects.update(expires_at=timezone.now())
    assert reason in enter(client).text and not User.objects.exists()
    invitation.save()
    enter(client)
    assert who(client) == ADA


def test_a_misspelt_sign_up_setting_is_reported(settings):
    settings.REZZY_SIGNUP = "closed"
    assert [found.id for found in checks.reachable()] == ["rezzy.E003"]


def test_a_name_is_one_clean_line(me):
    for typed in (" Ada\nFictional ", "x" * 101):
        me.post("/settings/name", {"name": typed})
        assert User.objects.get().name == "Ada Fictional"


def test_without_mail_an_address_changes_at_once(client, outsider):
    sign_up(client, ADA)
    assert "Another account has" in change_email(client, outsider.email).text
    assert "You now sign in as" in change_email(client, NEW.upper()).text
    assert mail.outbox == []
    for email, expected in ((ADA, None), (NEW, NEW)):
        sign_in(other := Client(), email)
        assert who(other) == expected


def test_with_mail_an_address_changes_when_its_link_is_opened(with_mail, me, owner):
    change_email(me, "mistyped@example.com")
    abandoned = mailed_link()
    change_email(me, NEW)
    assert who(me) == owner.email and mail.outbox[-1].to == [NEW]
    me.post(mailed_link())
    assert who(me) == NEW and mail.outbox[-1].to == [owner.email]
    assert me.post(abandoned).status_code == 404


def test_with_mail_only_its_holder_learns_that_an_address_is_taken(with_mail, me, owner, outsider):
    assert "Another account" not in change_email(me, outsider.email).text
    assert "Another account has" in me.post(mailed_link(), follow=True).text
    assert who(me) == owner.email


@pytest.mark.parametrize("mail_server", [True, False])
def test_a_superuser_signs_in_at_once(db, client, request, monkeypatch, mail_server):
    if mail_server:
        request.getfixturevalue("with_mail")
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", email="Ada@Example.com")
    sign_in(client, ADA)
    assert who(client) == ADA and mail.outbox == []


def test_mail_names_rezzy_and_its_own_host_whatever_the_request_said(with_mail, owner, settings):
    settings.REZZY_URL = "https://resumes.example.org"
    sign_up(Client(), ADA)
    sign_up(Client(), owner.email)
    for email in (owner.email, NEW):
        Client().post("/accounts/password/reset/", {"email": email})
    assert len(mail.outbox) == 4
    for letter in mail.outbox:
        assert letter.subject.startswith("Rezzy: ") and "testserver" not in letter.body
        assert "\nhttps://resumes.example.org/accounts/" in letter.body


def test_a_mail_server_that_is_down_is_said_plainly(with_mail, me, settings):
    settings.MAILERS = {"default": {"OPTIONS": {"host": "127.0.0.1", "port": 9}}}
    page = change_email(me, NEW).text
    assert "could not send you mail" in page and "email sent" not in page
