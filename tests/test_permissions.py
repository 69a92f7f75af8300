"""Every route and socket against every role. A route that is not listed here fails."""

import asyncio
import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from accounts import invitations
from accounts.models import Invitation, Token
from agent import turns
from agent.reviews import process
from agent.urls import sockets
from jobs.models import Posting
from resumes import copies, editing, sharing, shelf
from resumes.document.photo import prepare_photo
from resumes.models import Upload
from tests.support.doing import SCRIPT, by_hand, fresh, propose
from tests.support.pictures import picture
from tests.support.sockets import first_word

# "owner" owns the resume and is a plain member of the team; "founder" owns the team.
OWNER, ADVISER, FOUNDER = {"owner"}, {"adviser"}, {"founder"}
MANAGERS = {"admin", "founder"}
TEAM = OWNER | ADVISER | MANAGERS | {"teammate"}
SIGNED_IN = TEAM | {"outsider"}
ANYONE = SIGNED_IN | {"nobody"}

TABLE = [
    (ANYONE, "health shared shared-pdf join"),
    (
        SIGNED_IN,
        """resumes archive bin new-resume example-thumbnail import postings add-posting teams
        settings remove-key set-name export-account delete-account tokens""",
    ),
    (
        OWNER,
        """workspace pages thumbnail download photo comparison field save upload-photo undo redo
        rename duplicate archive-resume unarchive-resume bin-resume unbin-resume destroy
        edit-panel design-panel job-panel checks-panel history-panel
        revision-pages revision-pdf name-revision restore revert links create-link revoke-link
        posting delete-posting add-and-target set-target detach mark-sent
        send stop retry conversations new-conversation open-conversation
        preview unpreview accept reject reword reopen confirm fit fix tailor letter
        team-dialog scope ask-for-review pick-managers withdraw-review comment resolve
        upload upload-progress upload-save upload-discard upload-claude remove-placement
        revoke-token""",
    ),
    (
        ADVISER,
        """review review-pages review-thumbnail review-download review-edit-panel
        review-design-panel review-field suggest take-back review-comment review-resolve verdict""",
    ),
    (TEAM, "team leave-team report-placement"),
    (ADVISER | MANAGERS, "review-queue"),
    (
        MANAGERS,
        """team-dashboard team-dashboard-csv team-insights team-members team-members-csv
        team-member remove-member team-cohorts team-cohort delete-cohort team-invitations
        send-invitations make-invitation-link revoke-all-invitations resend-invitation
        revoke-invitation team-settings remove-team-key team-audit""",
    ),
    (FOUNDER, "hand-over-team delete-team"),
    (set(), "provider-sign-in provider-connect provider-reauthenticate"),  # No provider is set.
]
ALLOWED = {name: roles for roles, names in TABLE for name in names.split()}
SOCKETS = {"resumes/<slug:resume_id>/socket": OWNER, "reviews/<slug:review_id>/socket": ADVISER}


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield pattern, prefix + str(pattern.pattern)


def is_ours(pattern, route):
    """Allauth's pages touch only one's own account, and REST and MCP have a table in tests/api."""
    from_allauth = pattern.lookup_str.startswith(("allauth.", "django.views.generic"))
    return not (
        route.startswith(("api/", "^api/", "mcp"))
        or (route.startswith("accounts/") and from_allauth)
    )


ROUTES = {pattern.name: route for pattern, route in routes() if is_ours(pattern, route)}


@pytest.fixture
def clients(client_of, owner, outsider, adviser, team_admin, team_owner, join):
    users = {"owner": owner, "outsider": outsider, "teammate": join("teammate").user}
    users |= {"adviser": adviser.user, "admin": team_admin.user, "founder": team_owner.user}
    return {role: client_of(user) for role, user in users.items()} | {"nobody": Client()}


@pytest.fixture
def ids(team_resume, owner, member, adviser, team_admin, team, cohort):
    """A real row for every parameter, so that a refusal is never just a missing object."""
    posting = Posting.objects.create(owner=owner, title="Job", text="Go")
    resume = copies.tailored_copy(team_resume, posting)
    by_hand(resume, "remove_bullet", id="pay1")
    turn, review = turns.start(resume, owner, "Hello"), process.ask(resume)
    _, secret = invitations.make_link(team_admin, None, 7)
    personal = Invitation.objects.create(
        team=team, email="new@example.com", secret_hash="x", expires_at="2999-01-01T00:00Z"
    )
    rows = {
        "resume": resume,
        "posting": posting,
        "turn": turn,
        "conversation": turn.conversation,
        "card": propose(resume, "remove_bullet", id="pay2"),
        "link": sharing.share(resume),
        "review": review,
        "note": review.notes.get(),
        "upload": Upload.objects.create(owner=owner, data=b"x", content={}),
        "token": Token.objects.create(user=owner, name="Mine"),
        "team": team,
        "member": member,
        "cohort": cohort,
        "invitation": personal,
        "placement": member.placements.create(),
    }
    return {f"{name}_id": row.public_id for name, row in rows.items()} | {
        "digest": editing.store_photo(fresh(resume), prepare_photo(picture())),
        "secret": secret,
        "number": 2,
        "format_name": "txt",
        "name": "nurse",
    }


def address(route, ids):
    return "/" + re.sub(r"<\w+:(\w+)>", lambda found: str(ids[found[1]]), route)


def gets_in(client, url):
    with transaction.atomic():
        response = client.get(url, {"target": "profile.name"}, headers=SCRIPT)
        if response.status_code == 405:
            response = client.post(url, headers=SCRIPT)
        transaction.set_rollback(True)
    return response.status_code not in (401, 403, 404)


def test_every_route_and_socket_is_in_the_table():
    assert ROUTES.keys() == ALLOWED.keys()
    assert {str(socket.pattern) for socket in sockets} == SOCKETS.keys()


def test_each_route_admits_exactly_its_roles(clients, ids, owner):
    admitted = {}
    for name, route in ROUTES.items():
        shelf.set_binned(
            owner.resumes.get(public_id=ids["resume_id"]), name in ("unbin-resume", "destroy")
        )
        admitted[name] = {
            role for role, each in clients.items() if gets_in(each, address(route, ids))
        }
    assert admitted == ALLOWED


@pytest.mark.django_db(transaction=True)
def test_each_socket_admits_exactly_its_roles(clients, ids):
    for route, roles in SOCKETS.items():
        page = address(route, ids).removesuffix("socket")
        heard = {role: asyncio.run(first_word(each, page)) for role, each in clients.items()}
        assert {role for role, word in heard.items() if isinstance(word, str)} == roles


def test_ones_own_resume_is_no_door_to_anothers_rows(client_of, outsider, ids):
    client = client_of(outsider)
    own = client.post("/new/").url.split("/")[2]
    for route in ROUTES.values():
        names = re.findall(r"<\w+:(\w+)>", route)
        if names[:1] == ["resume_id"] and names[-1] not in ("resume_id", "format_name"):
            url = address(route, ids | {"resume_id": own})
            answer = client.post(url, headers=SCRIPT)
            assert answer.status_code in (404, 422) or route.endswith(("retry", "revoke")), route
    assert sharing.live_link(ids["link_id"])


def test_pages_carry_a_strict_policy_and_are_not_cached(me, client, resume):
    for response in (me.get(resume.get_absolute_url()), client.get("/accounts/login/")):
        policy = response["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
        assert "no-store" in response["Cache-Control"]
