import subprocess

import pytest
from django.core.management import CommandError, call_command

from accounts import allowance, keys, tokens
from accounts.models import ApiKey, Payer, User
from tests.accounts.steps import mailed_link
from tests.support.claude import BAD_KEY
from tests.support.doing import ask, at_once
from tests.support.environment import PASSWORD, isolated_environment
from tests.support.site import REZZY

NEW = {"email": "New@Example.com", "password1": PASSWORD}
ANOTHER = {"password1": "another horse 7", "password2": "another horse 7"}


def signed_in(client):
    return client.get("/settings/").status_code == 200


def test_sign_up_out_and_in(db, client):
    client.post("/accounts/signup/", NEW)
    assert signed_in(client)
    client.post("/accounts/logout/")
    assert not signed_in(client)
    client.post("/accounts/login/", {"login": "new@example.COM", "password": PASSWORD})
    assert signed_in(client)


def test_with_mail_an_address_must_be_verified(db, client, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    client.post("/accounts/signup/", NEW)
    assert not signed_in(client)
    client.post(mailed_link())
    assert signed_in(client)


def test_a_reset_by_mail_sets_the_password_and_revokes_the_tokens(client, owner):
    secret = tokens.issue(owner, "An intruder's")
    client.post("/accounts/password/reset/", {"email": owner.email})
    form = client.get(mailed_link()).url
    page = client.post(form, ANOTHER, follow=True)
    assert User.objects.get().check_password("another horse 7")
    assert tokens.authenticate(secret) is None and "Your API token is revoked" in page.text


def test_changing_a_password_revokes_only_that_users_tokens(me, owner, outsider):
    secrets = [tokens.issue(user, "A script") for user in (owner, owner, outsider)]
    me.post("/accounts/password/change/", ANOTHER | {"oldpassword": "wrong"})
    assert owner.tokens.count() == 2
    page = me.post("/accounts/password/change/", ANOTHER | {"oldpassword": PASSWORD}, follow=True)
    assert [bool(tokens.authenticate(secret)) for secret in secrets] == [False, False, True]
    assert "Your 2 API tokens are revoked" in page.text


def test_guessing_a_password_is_limited(client, owner):
    for password in ["wrong"] * 5 + [PASSWORD]:
        page = client.post("/accounts/login/", {"login": owner.email, "password": password})
    assert "Too many failed" in page.text and not signed_in(client)


def test_closed_sign_up_says_why(db, client, settings):
    settings.REZZY_SIGNUP_OPEN = False
    assert "cannot send mail" in client.post("/accounts/signup/", NEW).text
    assert not User.objects.exists()


def setting(folder, name, **environment):
    code = f"from django.conf import settings; print(settings.{name})"
    environment = isolated_environment(REZZY_DATA_DIR=str(folder), **environment)
    done = subprocess.run(
        [*REZZY, "shell", "-v0", "-c", code], env=environment, capture_output=True, text=True
    )
    return (done.stdout + done.stderr).strip()


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, "True none"),
        ({"REZZY_SIGNUP": "invited"}, "False none"),
        ({"REZZY_HOST": "0.0.0.0"}, "False none"),
        ({"REZZY_URL": "https://resumes.example.org"}, "False none"),
        ({"REZZY_HOST": "0.0.0.0", "EMAIL_URL": "smtp://127.0.0.1:9"}, "True mandatory"),
    ],
)
def test_sign_up_is_open_on_loopback_or_with_mail(tmp_path, environment, expected):
    names = "REZZY_SIGNUP_OPEN, settings.ACCOUNT_EMAIL_VERIFICATION"
    assert setting(tmp_path, names, **environment) == expected


def test_the_secret_is_made_once_and_the_scaled_mode_demands_one(tmp_path):
    printed = setting(tmp_path, "SECRET_KEY, settings.DEBUG")
    assert printed == f"{(tmp_path / 'secret_key').read_text()} False"
    assert printed == setting(tmp_path, "SECRET_KEY, settings.DEBUG")
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0
    assert "Set SECRET_KEY" in setting(tmp_path, "DEBUG", REDIS_URL="redis://127.0.0.1:9")


def test_a_key_is_checked_encrypted_and_never_shown(claude, me, owner):
    refused = me.post("/settings/", {"key": BAD_KEY}).text
    assert "did not accept" in refused and BAD_KEY not in refused
    assert not ApiKey.objects.exists()
    saved = me.post("/settings/", {"key": " sk-good-1234 "}, follow=True).text
    assert "1234" not in saved + ApiKey.objects.get().ciphertext
    assert keys.key_of(Payer.USER, owner, None) == "sk-good-1234"
    me.post("/settings/remove-key")
    assert keys.payer_for(owner, None) == "operator"


def test_the_secret_can_be_rotated_and_a_lost_one_never_falls_to_the_operator(
    claude, resume, owner, settings
):
    keys.store_key(owner, "sk-own")
    old, settings.SECRET_KEY = settings.SECRET_KEY, "the new secret"
    assert "entered again" in ask(resume).error
    with pytest.raises(CommandError, match="cannot be read: 1"):
        call_command("rotate_keys")
    settings.SECRET_KEY_FALLBACKS = [old]
    call_command("rotate_keys")
    settings.SECRET_KEY_FALLBACKS = []
    assert keys.key_of(Payer.USER, owner, None) == "sk-own"


@pytest.mark.django_db(transaction=True)
def test_parallel_requests_cannot_overrun_an_allowance(owner, settings):
    settings.REZZY_USER_DAILY_USD = 0.35
    ten_cents = allowance.Tokens(output_tokens=10_000)
    outcomes = at_once(*[lambda: allowance.reserve(Payer.OPERATOR, owner, None, ten_cents)] * 8)
    assert sum(isinstance(outcome, allowance.AllowanceSpent) for outcome in outcomes) == 5
