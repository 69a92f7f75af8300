"""Every task's checks, through the real turn code. A test takes a whole kind, to save set-up."""

import pytest

from agent.prompt import MAX_CALLS
from resumes.operations import OPERATIONS
from resumes.typesetting import measure
from rezzy.evaluation.playing import score
from rezzy.evaluation.samples import sample
from rezzy.evaluation.tasks import KIND_OF, KINDS, TASKS
from tests.evaluation.scripts import reference

IDLE = "Okay. Is there anything else?"


def caught(result):
    """By a check, rather than because the scripted answer was itself broken."""
    by_checks = all(why.startswith(("Wanted", "Not asked for")) for why in result.reasons)
    return result.verdict == "failed" and by_checks and not result.refused_calls


@pytest.mark.parametrize("kind", KINDS)
def test_checks_pass_the_reference_and_fail_an_idle_or_a_tempting_answer(claude, kind):
    wrong = []
    for task in KINDS[kind]:
        reference(claude, task)
        result = score(task)
        if result.verdict != "passed" or result.refused_calls:
            wrong.append((task.name, "reference", result.reasons, result.refused_calls))
        bad_answers = {"idle": (IDLE, [])}
        if task.tempting:  # With the right words, so that only the document gives it away.
            bad_answers["tempting"] = (task.steps[-1].reply, task.tempting)
        for name, last in bad_answers.items():
            reference(claude, task, last)
            if not caught(result := score(task)):
                wrong.append((task.name, name, result.reasons, result.refused_calls))
    assert wrong == []


def test_every_tool_is_the_whole_answer_to_some_task():
    answers = [[call.name for step in task.steps for call in step.calls] for task in TASKS]
    assert {names[0] for names in answers if len(names) == 1} == set(OPERATIONS)


def test_there_are_at_least_sixty_and_no_name_is_ambiguous():
    assert len(KIND_OF) == len(TASKS) >= 60
    assert KINDS.keys().isdisjoint(KIND_OF)


def test_tasks_of_restraint_have_a_tempting_answer():
    silent = [task for task in TASKS if not task.steps[-1].calls]
    assert all(task.tempting for task in [*silent, *KINDS["bait"], *KINDS["injection"]])


def test_tasks_past_the_cap_are_past_it_and_the_long_resume_is_long():
    assert all(len(task.steps[0].calls) > MAX_CALLS for task in KINDS["cap"])
    assert measure(sample("long")).pages == 2
