from accounts import tokens
from accounts.models import User
from tests.accounts.steps import mailed_link, who
from tests.support.environment import PASSWORD

NEW = {"email": "New@Example.com", "password1": PASSWORD}
ANOTHER = {"password1": "another horse 7", "password2": "another horse 7"}


def test_sign_up_out_and_in(db, client):
    client.post("/accounts/signup/", NEW)
    assert who(client)
    client.post("/accounts/logout/")
    assert not who(client)
    client.post("/accounts/login/", {"login": "new@example.COM", "password": PASSWORD})
    assert who(client)


def test_with_mail_an_address_must_be_verified(db, client, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    client.post("/accounts/signup/", NEW)
    assert not who(client)
    client.post(mailed_link())
    assert who(client)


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
    assert "Too many failed" in page.text and not who(client)


def test_closed_sign_up_says_why(db, client, settings):
    settings.REZZY_SIGNUP_OPEN = False
    assert "cannot send mail" in client.post("/accounts/signup/", NEW).text
    assert not User.objects.exists()
