import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import Placement, Role, Team
from agent.models import Conversation, Note, Review
from jobs.models import Posting
from resumes.models import Resume
from rezzy.dashboard.urls import urlpatterns
from rezzy.models import Assessment
from tests.support.doing import accept, propose

ROUTES = [route.name for route in urlpatterns[0].url_patterns]


@pytest.mark.parametrize("route", ROUTES)
def test_only_owners_and_admins_get_in(route, team, join, outsider, client_of, client):
    address = reverse(route, args=[team.public_id])
    statuses = {r: client_of(join(r, r).user).get(address).status_code for r in Role.values}
    assert statuses == {"owner": 200, "admin": 200, "adviser": 404, "member": 404}
    assert client_of(outsider).get(address).status_code == 404
    assert client.get(address).status_code == 302


@pytest.mark.parametrize("route", ROUTES)
def test_another_teams_cohort_is_not_found(route, cohort, visit):
    theirs = Team.objects.create(name="Other").cohorts.create(name="Theirs")
    visit(route, 404, cohort=theirs.public_id)
    visit(route, 200, cohort=cohort.public_id)


def test_an_admin_sees_counts_and_no_private_word(join, write, visit, worker):
    for number in range(6):
        member = join(f"m{number}")
        text = "Requirements\n- Experience with Kubernetes\n- Experience with SecretWare"
        resume = write(member, posting=text, company="Secret Employer")
        accept(resume, propose(resume, "update_profile", headline="Secret headline"))
        chat = Conversation.objects.create(resume=resume)
        resume.turns.create(
            conversation=chat, author=member.user, message="Secret chat", lease_until=timezone.now()
        )
        review = Review.objects.create(resume=resume, membership=member, revision=1)
        Note.objects.create(
            resume=resume, review=review, author=member.user, revision=1, text="Secret note"
        )
        Placement.objects.create(membership=member, employer="Secret Employer", title="Secret job")
    Resume.objects.update(title="Secret title")
    Posting.objects.update(title="Secret posting")
    visit("team-insights")
    worker.run()

    seen = "".join(visit(route).text for route in ROUTES)
    assert "Kubernetes" in seen and "Update profile" in seen and "m5@example.com" in seen
    seen += str(list(Assessment.objects.values()))
    for private in ("secret", "saguaro", "daniel", resume.public_id):
        assert private not in seen.casefold()
    assert "Nobody matches" in visit("team-members", q="Secret").text
