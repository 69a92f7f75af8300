import re
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import tokens
from accounts.models import Token
from tests.accounts.steps import reauthenticate

PAGE = "/settings/tokens/"


def test_a_token_is_shown_once_and_stored_nowhere(me):
    assert "reauthenticate" in me.post(PAGE, {"name": "Laptop"})["Location"]
    assert not Token.objects.exists()
    page = reauthenticate(me).post(PAGE, {"name": "Laptop"})
    secret = re.search(r"rezzy_[\w-]{43}", page.text)[0]
    assert "no-store" in page["Cache-Control"]
    assert (tokens.authenticate(secret).name, Token.objects.get().can_write) == ("Laptop", False)
    kept = [*Token.objects.values(), *(each.get_decoded() for each in Session.objects.all())]
    assert secret not in str(kept) + me.get(PAGE).text
    assert tokens.authenticate(Token.objects.get().digest) is None


@pytest.mark.parametrize("name", ["", " ", "\x01", "a\0b", "x" * 101])
def test_a_token_needs_a_name(me, name):
    assert "field-error" in reauthenticate(me).post(PAGE, {"name": name}).text
    assert not Token.objects.exists()


def test_only_its_owner_revokes_a_token(me, client_of, outsider, reader):
    path = f"{PAGE}{Token.objects.get().public_id}/revoke"
    assert client_of(outsider).post(path).status_code == 404
    assert reader.get("/me").status_code == 200
    me.post(path)
    assert reader.get("/me").status_code == 401


def test_a_token_stops_with_its_user_and_opens_no_page(owner, reader):
    assert reader.client.get("/settings/", headers=reader.headers).status_code == 302
    owner.is_active = False
    owner.save()
    assert reader.get("/me").status_code == reader.rpc("ping", {}).status_code == 401


def test_use_is_noted_without_a_write_for_each_request(reader):
    assert Token.objects.get().last_used_at is None
    reader.get("/me")
    assert Token.objects.get().last_used_at
    with CaptureQueriesContext(connection) as queries:
        reader.get("/me")
    assert len(queries) == 1


@pytest.mark.parametrize("flags", [[], ["--write"]])
def test_the_command_prints_a_token_and_nothing_else(owner, flags):
    call_command("token", "OWNER@example.com", *flags, stdout=(printed := StringIO()))
    token = tokens.authenticate(printed.getvalue().removesuffix("\n"))
    assert (token.user, token.can_write) == (owner, bool(flags))
    with pytest.raises(CommandError, match="No active account"):
        call_command("token", "nobody@example.com", *flags)
