import asyncio

import pytest
from channels.db import database_sync_to_async

from accounts import teams
from accounts.models import Role
from agent.reviews import process
from resumes import copies, shelf
from tests.support.claude import call
from tests.support.doing import ask, fresh
from tests.support.sockets import socket


def opens(client, review):
    return client.get(f"/reviews/{review.public_id}/").status_code == 200


def test_an_adviser_sees_their_cohorts_and_members_without_one(
    client_of, join, review, member, team
):
    other = client_of(join("other", Role.ADVISER).user)
    queue = f"/teams/{team.public_id}/reviews"
    assert not opens(other, review) and review.public_id not in other.get(queue).text
    member.cohort = None
    member.save()
    assert opens(other, review) and review.public_id in other.get(queue).text


def test_the_next_page_of_the_waiting_queue_is_newer(advising, review, team, member):
    for _ in range(50):
        process.ask(copies.duplicate(review.resume))
    queue = f"/teams/{team.public_id}/reviews"
    assert 'page=2">Newer<' in advising.client.get(queue).text
    member.reviews.update(verdict="approved")
    assert 'page=2">Older<' in advising.client.get(f"{queue}?answered").text


def test_an_admin_sees_a_resume_only_if_picked(client_of, review, team_admin, team_resume, cohort):
    admin = client_of(team_admin.user)
    team_admin.advises.add(cohort)
    assert not opens(admin, review)
    process.ask(team_resume, manager_ids=[team_admin.public_id])
    assert opens(admin, review)


def test_the_member_sees_who_opened_it_and_the_log_has_the_sharing(advising, me, resume, team):
    advising.get("panels/edit")
    advising.get()
    process.withdraw(fresh(resume))
    dialog = me.get(f"{resume.get_absolute_url()}team")
    assert [opening.reader.name for opening in dialog.context["openings"]] == ["Adviser"]
    assert team.audit_events.filter(topic="sharing").count() == 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "end",
    [
        lambda resume, adviser: process.withdraw(resume),
        lambda resume, adviser: process.set_scope(resume, None),
        lambda resume, adviser: shelf.set_binned(resume, True),
        lambda resume, adviser: teams.leave(resume.membership, resume.owner),
        lambda resume, adviser: teams.leave(adviser, adviser.user),
    ],
    ids=["withdrawn", "made personal", "binned", "member left", "adviser left"],
)
def test_ending_access_closes_the_advisers_open_socket(advising, adviser, review, resume, end):
    async def scenario():
        async with socket(advising.client, advising.url) as opened:
            await opened.receive_json_from(10)
            await database_sync_to_async(end, thread_sensitive=False)(resume, adviser)
            return await opened.receive_output(10)

    assert asyncio.run(scenario())["code"] == 4404
    assert not opens(advising.client, review)
    assert fresh(resume).content == resume.content


def test_claudes_stream_does_not_reach_the_adviser(claude, advising, resume):
    claude.says("Private advice.", call("remove_bullet", id="pay1"))

    async def scenario():
        async with socket(advising.client, advising.url) as opened:
            await opened.receive_json_from(10)
            await database_sync_to_async(ask, thread_sensitive=False)(resume)
            return await opened.receive_nothing(0.5)

    assert asyncio.run(scenario())
