import time

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.test import Client

from accounts.models import User
from rezzy import checks
from tests.accounts import steps
from tests.accounts.steps import by_provider, mailed_link, reauthenticate, sign_up, who
from tests.support.environment import NOWHERE

ADA = "ada@example.com"
CONNECT, CONFIRM = "/accounts/provider/connect", "/accounts/provider/confirm/"


def verify(user):
    EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)


def test_sign_up_then_in_again_whatever_the_address_becomes(provider, client, with_mail):
    page = by_provider(client, next="/postings/")
    assert page.request["PATH_INFO"] == "/postings/" and who(client) == ADA
    user = User.objects.get()
    assert user.name == "Ada Fictional" and not user.has_usable_password()
    assert not SocialToken.objects.exists()
    provider.be("renamed@example.com", sub=ADA)
    by_provider(again := Client())
    assert who(again) == ADA


@pytest.mark.parametrize("verified_here", [True, False])
@pytest.mark.parametrize("verified_there", [True, False])
def test_only_an_address_verified_on_both_sides_links(
    provider, client, owner, verified_here, verified_there
):
    if verified_here:
        verify(owner)
    provider.be(owner.email.upper(), verified_there)
    page = by_provider(client)
    linked = verified_here and verified_there
    assert (page.status_code, who(client)) == ((200, owner.email) if linked else (403, None))
    assert SocialAccount.objects.exists() == linked
    assert User.objects.get().password == owner.password


@pytest.mark.parametrize("process", ["login", "something else"])
def test_an_unverified_address_makes_no_account(provider, client, process):
    provider.be(ADA, verified=False)
    page = by_provider(client, "/accounts/oidc/sso/login/", process=process)
    assert "not verified" in page.text and not User.objects.exists()


def test_the_operator_may_vouch_for_a_domain(provider, client):
    provider.be("ada@staff.example.com", verified=False)
    by_provider(client)
    assert who(client) == "ada@staff.example.com"


def test_whoever_registered_an_address_first_keeps_no_way_in(provider, client, request):
    squatter = Client()
    sign_up(squatter, ADA)
    provider.be("squatter@example.com")
    by_provider(reauthenticate(squatter), CONNECT)
    assert SocialAccount.objects.exists()
    request.getfixturevalue("with_mail")

    provider.be(ADA)
    assert "never been verified here" in by_provider(client).text
    client.post("/accounts/password/reset/", {"email": ADA})
    new = dict.fromkeys(["password1", "password2"], "another horse 7")
    client.post(client.get(mailed_link()).url, new)
    client.post("/accounts/login/", {"login": ADA, "password": "another horse 7"})
    client.post(mailed_link())
    assert who(client) == ADA and not who(squatter)
    provider.be("squatter@example.com")
    by_provider(squatter)
    assert who(squatter) == "squatter@example.com"


def test_connecting_takes_the_password_and_never_another_accounts_login(provider, me, owner):
    by_provider(Client())
    assert "Confirm it is you" in by_provider(me, CONNECT).text
    assert "belongs to another" in by_provider(reauthenticate(me), CONNECT).text
    provider.be("other@example.com", verified=False)
    by_provider(me, CONNECT)
    by_provider(client := Client())
    assert who(client) == owner.email


def test_the_only_way_in_cannot_be_disconnected(provider, client):
    by_provider(client)
    page = client.post("/accounts/3rdparty/", {"account": SocialAccount.objects.get().pk})
    assert "Set a password first" in page.text and SocialAccount.objects.exists()


def test_two_factor_still_applies(provider, client, me, owner):
    verify(owner)
    _, recovery = steps.turn_on_two_factor(me)
    provider.be(owner.email)
    assert "Enter your code" in by_provider(client).text and not who(client)
    client.post("/accounts/2fa/authenticate/", {"code": recovery[0]})
    assert who(client) == owner.email


def test_without_a_password_one_reauthenticates_at_the_provider(provider, client):
    by_provider(client)
    gate = client.post("/accounts/email/", {"email": "new@example.com", "action_add": ""}).url
    assert gate.startswith(CONFIRM)
    provider.be("someone@example.com")
    assert "different login" in by_provider(client, gate).text
    provider.be(ADA, auth_time=time.time() - 3600)
    assert "too old" in by_provider(client, gate).text
    assert who(client) == ADA and client.get("/settings/export/").status_code == 302
    provider.be(ADA)
    by_provider(client, gate)
    assert provider.asked["prompt"] == "login"
    assert who(client) == "new@example.com" and client.get("/settings/export/").status_code == 200


@pytest.mark.parametrize("claim", [{"aud": "another"}, {"iss": NOWHERE}, {"exp": 1}])
def test_a_token_for_someone_else_is_refused(provider, client, claim):
    provider.be(ADA, **claim)
    assert by_provider(client).status_code == 401 and not User.objects.exists()


def test_the_same_subject_at_another_issuer_is_another_person(provider, client, settings):
    by_provider(Client())
    settings.OIDC_ISSUER += "/another"
    provider.be("grace@example.com", sub=ADA)
    by_provider(client)
    assert who(client) == "grace@example.com"


def test_a_provider_that_is_down_or_absent_is_no_crash(provider, client, settings):
    settings.SOCIALACCOUNT_PROVIDERS["openid_connect"]["APPS"][0]["settings"]["server_url"] = (
        NOWHERE
    )
    assert "could not reach" in client.post("/accounts/provider/sign-in").text
    settings.OIDC_ISSUER = ""
    assert client.post("/accounts/provider/sign-in").status_code == 404
    assert "Continue with" not in client.get("/accounts/login/").text


def test_half_or_unsafe_settings_are_reported(provider, settings):
    assert checks.identity_provider() == []
    settings.OIDC_ISSUER, settings.OIDC_CLIENT_ID = "http://id.example.org", ""
    assert [found.id for found in checks.identity_provider()] == ["rezzy.E004", "rezzy.E005"]
