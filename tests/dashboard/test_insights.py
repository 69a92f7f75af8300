from itertools import count

import pytest
from django.utils import timezone

from accounts.models import Membership, Team
from jobs.models import Posting
from resumes.examples import example
from resumes.models import Resume
from resumes.operations import parse_operation
from rezzy.dashboard import assessing, tasks
from rezzy.dashboard.insights import insights
from rezzy.models import Assessment
from tests.support.doing import by_hand


def asking(*skills):
    return "Requirements\n" + "".join(f"- Experience with {skill}\n" for skill in skills)


def weak():
    change = parse_operation("update_bullet", {"id": "icu1", "text": "Responsible for patients"})
    return change.apply(example("nurse"), "test")


@pytest.fixture
def group(join, write):
    numbers = count()

    def add(size, cohort=None, **resume):
        return [write(join(f"m{next(numbers)}", cohort=cohort), **resume) for _ in range(size)]

    return add


@pytest.fixture
def refreshed(team, worker):
    def look(cohort=None):
        tasks.refresh_if_stale(team)
        worker.run()
        return insights(team, cohort)

    return look


def test_the_page_queues_one_pass_and_checks_nothing_itself(group, visit, worker, monkeypatch):
    monkeypatch.setattr(tasks, "_BATCH", 2)
    group(5, document=weak())
    visit("team-insights")
    assert "0 of 5 are up to date" in visit("team-insights").text
    assert (len(worker), Assessment.objects.count()) == (1, 0)
    tasks.assess_resumes(*worker.pop())
    assert "2 of 5 are up to date" in visit("team-insights").text
    worker.run()
    page = visit("team-insights").text
    assert "Weak openers" in page and "up to date" not in page
    assert worker == []


def test_members_are_counted_not_resumes(group, write, refreshed):
    [first, *_] = group(3, document=weak(), posting=asking("kubernetes"))
    write(first.membership, weak(), posting=asking("K8s"))
    group(2, posting=asking("Spanish"))
    found = refreshed()
    assert (found.checks.members, dict(found.checks.rows)["Weak openers"]) == (5, 3)
    assert found.skills.rows == [("Kubernetes", 3)]


def test_skills_are_named_as_people_write_them(group, refreshed):
    group(
        5, posting=asking("search engine optimization", "graphql", "html", "WOUND CARE", "dev ops")
    )
    labels = [row.label for row in refreshed().skills.rows]
    assert labels == ["DevOps", "GraphQL", "HTML", "SEO", "Wound care"]


def test_a_result_goes_stale_with_whatever_it_depends_on(team, group, refreshed):
    [resume, _] = group(2, posting=asking("Rust"))

    def stale():
        current, resumes = assessing.progress(team)
        refreshed()
        return resumes - current

    assert (stale(), stale()) == (2, 0)
    by_hand(resume, "add_skills", category="Tools", skills=["Rust"])
    assert stale() == 1
    assert Assessment.objects.get(resume=resume).missing_skills == []
    Posting.objects.filter(pk=resume.target_id).update(text=asking("Java"))
    assert stale() == 1
    Posting.objects.filter(pk=resume.target_id).update(membership=None)
    assert stale() == 1
    assert Assessment.objects.get(resume=resume).missing_skills is None
    team.required_sections = ["publications"]
    team.save()
    assert stale() == 2
    assert "required-section" in Assessment.objects.get(resume=resume).failed_checks


def test_a_group_under_five_is_hidden(team, group, refreshed):
    [first, *_] = group(4, posting=asking("Rust"))
    assert (refreshed().checks, refreshed().skills) == (None, None)
    group(1)
    assert (refreshed().checks.members, refreshed().skills) == (5, None)
    Resume.objects.filter(pk=first.pk).update(binned_at=timezone.now())
    assert insights(team).checks is None


def test_subtracting_a_cohort_from_the_team_reveals_no_small_group(team, cohort, group, refreshed):
    small = team.cohorts.create(name="Small")
    group(5, cohort, posting=asking("Rust"))
    group(3, small, document=weak(), posting=asking("Java"))
    assert refreshed(small).checks is None
    assert refreshed() == refreshed(cohort)
    group(2, posting=asking("Rust"))
    assert refreshed().skills == (10, [("Rust", 7), ("Java", 3)])


def test_no_skill_is_named_that_could_point_at_an_employer(group, refreshed):
    group(3, posting=asking("Salesforce", "ZorblatWorks", "Rust"), company="Salesforce, Inc.")
    group(2, posting=asking("Haskell"))
    assert refreshed().skills.rows == [("Rust", 3)]
    group(3, posting=asking("Salesforce"), company="Fictional Co")
    assert ("Salesforce", 3) in refreshed().skills.rows


def test_a_result_does_not_follow_its_resume_to_another_team(team, group, refreshed):
    resumes = group(5, posting=asking("Rust"))
    assert refreshed().skills
    other = Team.objects.create(name="Other")
    for resume in resumes:
        resume.membership = Membership.objects.create(team=other, user=resume.owner)
        resume.save()
    assert (insights(team).skills, insights(other).skills) == (None, None)


def test_an_unreadable_resume_does_not_stop_the_rest(team, group, refreshed, caplog):
    group(1, content={"sections": "Private words"})
    group(5)
    assert refreshed().checks.members == 5
    assert assessing.progress(team).finished
    assert "was not assessed" in caplog.text and "Private" not in caplog.text


def test_a_resume_deleted_while_it_is_checked_is_passed_over(
    transactional_db, group, refreshed, monkeypatch
):
    [first, second] = group(2)
    check = assessing.run_checks

    def deleting(*given, **named):
        Resume.objects.filter(pk=first.pk).delete()
        return check(*given, **named)

    monkeypatch.setattr(assessing, "run_checks", deleting)
    refreshed()
    assert Assessment.objects.get().resume == second
