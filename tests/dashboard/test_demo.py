from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import Sum
from django.utils import timezone

from accounts.models import Placement, Team, Usage, User
from agent.models import Review, ToolCall, Turn
from resumes.models import Resume
from rezzy.dashboard.overview import overview
from rezzy.dashboard.periods import PERIODS


def demo(*arguments):
    output = StringIO()
    call_command("demo_team", *arguments, stdout=output)
    return output.getvalue()


def test_the_named_user_owns_a_team_of_people_who_cannot_sign_in(transactional_db, owner, me):
    demo("--members=5")
    address = demo("--members=5", "--admin=Owner@example.com").split()[-1]
    assert "(fictional)" in me.get(address).text
    assert owner.memberships.get().role == "owner"
    for user in User.objects.exclude(pk=owner.pk):
        assert user.email.endswith("@example.com") and not user.has_usable_password()
    assert all(resume.document == resume.head().document for resume in Resume.objects.all())
    assert all(call.operation for call in ToolCall.objects.all())


def test_its_tallies_agree_with_its_rows(transactional_db):
    demo("--members=40")
    team = Team.objects.get()
    assert ToolCall.objects.count() == 800
    for period in PERIODS.values():
        for cohort in (None, *team.cohorts.all()):
            history = overview(team, cohort, period).history
            users = (cohort.members if cohort else team.memberships).values("user")

            def rows(model, who, when, users=users, days=history.whole):
                return model.objects.filter(**{f"{who}__in": users, f"{when}__date__range": days})

            totals, calls = history.totals, rows(ToolCall, "author", "decided_at")
            assert totals.turns == rows(Turn, "author", "created_at").count()
            assert totals.decided == calls.count()
            for tool in history.tools:
                assert tool.accepted == calls.filter(name=tool.name, state="accepted").count()
            usage = rows(Usage, "user", "created_at")
            assert totals.microdollars == sum(each.microdollars for each in usage)
            assert totals.placements == rows(Placement, "membership__user", "reported_at").count()
            assert totals.reviews_asked == rows(Review, "resume__owner", "asked_at").count()
            assert totals.reviews_answered == rows(Review, "resume__owner", "answered_at").count()
    this_month = Usage.objects.filter(created_at__date__gte=timezone.localdate().replace(day=1))
    assert (
        overview(team).budget.spent == this_month.aggregate(t=Sum("microdollars", default=0))["t"]
    )


@pytest.mark.parametrize("argument", ["--members=0", "--admin=nobody@example.com"])
def test_a_bad_argument_creates_nothing(transactional_db, argument):
    with pytest.raises(CommandError):
        demo(argument)
    assert not Team.objects.exists()
