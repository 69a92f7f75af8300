"""Export and deletion."""

import asyncio
import json
import tracemalloc
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from asgiref.sync import async_to_sync, sync_to_async
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db.models import CASCADE, SET_NULL
from django.test import Client
from django.utils import timezone

from accounts import allowance, audit, keys, teams
from accounts.models import Invitation, Membership, Payer, Role, Team, Usage, User
from agent import turns
from agent.consumer import SIGNED_OUT
from agent.models import Note, Opening, Review, ToolCall
from resumes.examples import example
from resumes.importers import rezzy_json
from resumes.models import Resume
from rezzy.account import deletion
from rezzy.account.holdings import HOLDINGS, IMPERSONAL
from rezzy.account.records import SECRET
from tests.accounts.steps import reauthenticate, sign_in, turn_on_two_factor, who
from tests.support.doing import at_once, by_hand, fresh, propose, start_resume
from tests.support.pictures import picture
from tests.support.sockets import socket

EXPORT, DELETE = "/settings/export/", "/settings/delete/"
ONLY_ERASED = {"Session", "EmailConfirmation", "SocialToken"}  # Each is nothing but a credential.


def exported(client):
    archive = ZipFile(BytesIO(b"".join(reauthenticate(client).post(EXPORT))))
    return {name: archive.read(name) for name in archive.namelist()}


def delete(client, typed):
    return reauthenticate(client).post(DELETE, {"confirmation": typed}, follow=True)


def whole_database():
    rows = [list(model._base_manager.values()) for model in apps.get_models()]
    return str([*rows, *(session.get_decoded() for session in Session.objects.all())])


@pytest.fixture
def life(owner, team_resume, member, adviser, team_owner, invitation):
    """The owner has used everything. Each text of theirs has "mine" in it."""
    resume, team = team_resume, member.team
    User.objects.filter(pk=owner.pk).update(name="mine-name")
    keys.store_key(owner, "sk-secret-key")
    owner.tokens.create(name="mine-token", digest="secret-digest")
    resume.photos.create(digest="a" * 32, jpeg=picture("JPEG"))
    by_hand(resume, "update_profile", headline="mine-headline")
    propose(resume, "add_skills", category="Tools", skills=["mine-skill"])
    turns.start(fresh(resume), owner, "mine-message")
    resume.postings.add(owner.postings.create(title="mine-posting", text="Text"))
    resume.links.create(label="mine-link", password_hash="secret-hash")
    member.placements.create(employer="mine-employer")
    for payer in (Payer.OPERATOR, Payer.TEAM):
        allowance.reserve(payer, owner, member, allowance.Tokens(output_tokens=10))
    audit.record(team, team_owner.user, "role", "changed a role", owner)
    Invitation.objects.update(email=owner.email, name="mine-invited")
    Review.objects.create(resume=resume, membership=member, revision=1)
    Note.objects.create(resume=resume, author=adviser.user, revision=1, text="mine-advice")
    Opening.objects.create(resume=resume, reader=adviser.user)

    theirs = start_resume(adviser.user, example("nurse"), "theirs-title")
    Note.objects.create(resume=theirs, author=owner, revision=1, quote="theirs-q", text="mine-note")
    propose(theirs, "add_skills", category="Tools", skills=["theirs-skill"])
    theirs.tool_calls.update(author=owner)
    team.invitations.create(
        secret_hash="0", email="theirs-@example.com", invited_by=owner, expires_at=timezone.now()
    )


def test_every_model_is_exported_and_erased_or_holds_nothing_personal():
    covered = {held.model for held in HOLDINGS if held.file or held.model.__name__ in ONLY_ERASED}
    impersonal = set(map(apps.get_model, IMPERSONAL))
    missing = set(apps.get_models()) - covered - impersonal
    assert not missing, "Give each a line in rezzy/account/holdings.py"
    for model in impersonal:
        assert not [field for field in model._meta.fields if field.related_model in covered]


def test_every_reference_to_a_user_lets_go():
    for model in apps.get_models():
        for field in model._meta.fields:
            if field.related_model is User:
                assert field.remote_field.on_delete in (CASCADE, SET_NULL), field


def test_secrets_are_known_by_name():
    secret = ["password", "password_hash", "ciphertext", "token", "token_digest", "api_key"]
    plain = ["input_tokens", "key_would_help", "keywords"]
    assert list(filter(SECRET.search, secret + plain)) == secret


@pytest.mark.parametrize("url", [EXPORT, DELETE])
def test_both_need_the_password_again(me, owner, url):
    for answer in (me.get(url), me.post(url, {"confirmation": owner.email})):
        assert answer.url.startswith("/accounts/reauthenticate/")
    assert who(me)


def test_the_export_has_all_of_mine_and_no_secret_or_text_of_theirs(life, me, owner, resume):
    app_secret, _ = turn_on_two_factor(me)
    files = exported(me)
    everything = b"".join(files.values()).decode(errors="replace")
    mine = ("name", "headline", "skill", "message", "posting", "link", "employer", "advice", "note")
    assert [word for word in mine if f"mine-{word}" not in everything] == []
    factors = Authenticator.objects.values_list("data", flat=True)
    hidden = [owner.password, app_secret, "secret-key", "secret-hash", "theirs-", "adviser@"]
    hidden += [keys.stored_key(owner).get().ciphertext]
    hidden += [data.get("secret") or data["seed"] for data in factors]
    assert [text for text in hidden if text in everything] == []

    data = {name[5:-5]: json.loads(text) for name, text in files.items() if name[:5] == "data/"}
    assert data["notes"][0]["author"] == "Adviser"
    assert data["memberships"][0]["team"] == "Fictional Careers"
    assert data["resumes"][0]["postings"] == [data["postings"][0]["public_id"]]
    assert len(data["usage"]) == len(data["allowances"]) == 2

    folder = f"resumes/my-resume-{resume.public_id}"
    documents = {f"revisions/{each.number:04}": each.document for each in resume.revisions.all()}
    assert len(documents) == 2
    for name, document in (documents | {"resume": fresh(resume).document}).items():
        assert rezzy_json.read(json.loads(files[f"{folder}/{name}.json"])).document == document
    assert files[f"{folder}/photos/{'a' * 32}.jpg"] == bytes(resume.photos.get().jpeg)


def test_an_unverified_address_exports_no_invitation(life, me, owner):
    assert b"mine-invited" not in exported(me)["data/invitations-received.json"]
    EmailAddress.objects.create(user=owner, email=owner.email, verified=True)
    assert b"mine-invited" in exported(me)["data/invitations-received.json"]


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_an_export_is_never_whole_in_memory(me, resume):
    for number in range(40):
        resume.photos.create(digest=str(number), jpeg=Random(number).randbytes(500_000))
    reauthenticate(me).get(EXPORT)

    async def length(response):
        return sum([len(piece) async for piece in response])

    tracemalloc.start()
    size = async_to_sync(length)(me.post(EXPORT))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert size > 20_000_000 and peak < size / 3


def test_deletion_leaves_no_trace_and_spares_the_others(life, me, owner, client_of, adviser):
    elsewhere, colleague = client_of(owner), client_of(adviser.user)
    turn_on_two_factor(me)
    sign_in(Client(), owner.email)  # Left waiting for a code.
    assert "Nothing was deleted" in delete(me, "delete").text and who(elsewhere)
    traces = ["mine-", owner.email, owner.public_id, f"'_auth_user_id': '{owner.pk}'"]
    assert all(trace in whole_database() for trace in traces)

    assert "have been erased" in delete(me, owner.email.upper()).text
    assert [trace for trace in traces if trace in whole_database()] == []
    assert not any(held.rows(owner).exists() for held in HOLDINGS)
    assert not who(me) and not who(elsewhere) and who(colleague)
    assert Resume.objects.get().title == "theirs-title" and ToolCall.objects.get().author is None
    assert Usage.objects.filter(user=None).count() == 2
    assert allowance.team_limit(adviser.team).spent() > 0


def test_the_last_owner_must_hand_over_and_an_empty_team_goes(me, owner, team, join):
    alone = teams.create(owner, "Fictional Solo").team
    shared = teams.create(owner, "Fictional Shared").team
    heir = shared.memberships.create(user=join("heir").user)
    assert "last owner of Fictional Shared" in delete(me, owner.email).text
    assert who(me) and Team.objects.filter(pk=alone.pk).exists()
    Membership.objects.filter(pk=heir.pk).update(role=Role.OWNER)
    delete(me, owner.email)
    assert not who(me) and set(Team.objects.all()) == {team, shared}


@pytest.mark.django_db(transaction=True)
def test_two_owners_who_go_at_once_leave_one(join):
    first, second, _ = join("first", Role.OWNER), join("second", Role.OWNER), join("member")
    outcomes = at_once(*(lambda m=m: deletion.delete_account(m.user) for m in (first, second)))
    assert {type(outcome) for outcome in outcomes} == {type(None), teams.NotAllowed}
    assert Membership.objects.filter(role=Role.OWNER).count() == 1


@pytest.mark.django_db(transaction=True)
def test_deletion_closes_open_sockets(me, owner, resume):
    async def watch():
        async with socket(me, resume) as opened:
            await opened.receive_output(10)
            await sync_to_async(deletion.delete_account, thread_sensitive=False)(owner)
            return await opened.receive_output(10)

    assert asyncio.run(watch())["code"] == SIGNED_OUT
