import pytest
from allauth.mfa.models import Authenticator
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.test import Client

from tests.accounts.steps import sign_in, sign_up, turn_on_two_factor, who
from tests.support.identity import app_code

ADA = "ada@example.com"


@pytest.fixture
def secrets(db, client):
    """Set up by someone whose address, on this site without mail, is not verified."""
    sign_up(client, ADA)
    return turn_on_two_factor(client)


def gets_in_with(code):
    client = Client()
    sign_in(client, ADA)
    assert not who(client)
    client.post("/accounts/2fa/authenticate/", {"code": code})
    return who(client) == ADA


def test_each_code_works_once(secrets):
    secret, recovery = secrets
    assert not gets_in_with(app_code(secret, periods_ahead=5))
    for code in (app_code(secret), recovery[0]):
        assert gets_in_with(code)
        assert not gets_in_with(code)


def test_guessing_codes_is_limited(secrets):
    for _ in range(5):
        gets_in_with("0")
    assert not gets_in_with(secrets[1][0])


def test_no_secret_is_stored_in_the_clear(secrets):
    sessions = [session.get_decoded() for session in Session.objects.all()]
    assert secrets[0] not in str([*Authenticator.objects.values(), *sessions])
    assert Authenticator.objects.get(type="recovery_codes").data["seed"].startswith("gAAAA")


def test_secrets_survive_rotation_and_a_lost_secret_lets_nobody_in(secrets, settings):
    secret, recovery = secrets
    assert gets_in_with(recovery[0])
    old, settings.SECRET_KEY = settings.SECRET_KEY, "the new secret"
    client = Client()
    sign_in(client, ADA)
    page = client.post("/accounts/2fa/authenticate/", {"code": app_code(secret)})
    assert "secret has changed" in page.text and not who(client)
    with pytest.raises(CommandError, match="cannot be read: 2"):
        call_command("rotate_keys")
    settings.SECRET_KEY_FALLBACKS = [old]
    call_command("rotate_keys")
    settings.SECRET_KEY_FALLBACKS = []
    assert gets_in_with(app_code(secret)) and gets_in_with(recovery[1])
    assert not gets_in_with(recovery[0])


def test_the_operator_can_turn_it_off(secrets):
    call_command("remove_two_factor", ADA.upper())
    sign_in(client := Client(), ADA)
    assert who(client) == ADA
    with pytest.raises(CommandError, match="No account"):
        call_command("remove_two_factor", ADA)
