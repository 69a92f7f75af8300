import pytest
from django.core.management import CommandError, call_command

from accounts import keys
from accounts.models import ApiKey, Payer
from tests.support.claude import BAD_KEY
from tests.support.doing import ask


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
