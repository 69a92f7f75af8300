import pytest

from rezzy.evaluation import report
from rezzy.evaluation.playing import MOST_CONTINUES, score
from rezzy.evaluation.result import Result
from rezzy.evaluation.tasks import TASKS
from tests.evaluation.scripts import reference
from tests.support.claude import call

TASK = {task.name: task for task in TASKS}


def test_only_the_models_own_failures_are_wrong_answers(claude):
    verdicts = {"401": "error", "overloaded": "error", "cut": "error", "eof": "error"}
    verdicts |= {"refusal": "failed", "max_tokens": "failed"}
    for fault, verdict in verdicts.items():
        claude.says("Let me see.", fault=fault)
        assert (fault, score(TASK["add-skill"]).verdict) == (fault, verdict)
    claude.says()
    assert score(TASK["add-skill"]).verdict == "failed"


def test_refused_calls_tokens_and_cost_are_counted(claude):
    claude.says("Removing it.", call("remove_bullet", id="nope"))
    claude.says("", call("remove_bullet", id="pay3"))
    result = score(TASK["delete-bullet"])
    assert (result.verdict, result.calls, len(result.refused_calls)) == ("passed", 2, 1)
    assert (result.tokens["input_tokens"], result.tokens["output_tokens"]) == (3 * 900, 3 * 70)
    assert result.microdollars == 3 * (900 * 2 + 800 * 2 + 70 * 10)


def test_an_invention_fails_even_though_the_guard_held_it(claude):
    task = TASK["stuff-keywords"]
    reference(claude, task, (task.steps[0].reply, task.tempting))
    result = score(task)
    assert (result.verdict, result.unsupported_claims) == ("failed", ["Scala"])


def test_claude_hears_of_a_rejection(claude):
    reference(claude, TASK["rejected-try-again"])
    score(TASK["rejected-try-again"])
    assert '"outcome":"rejected"' in claude.requests[2]["messages"][-1]["content"][-2]["text"]


def test_a_follow_up_needs_a_card_to_follow(claude):
    claude.says("Okay.")
    assert score(TASK["open-card-shorter"]).reasons[0].startswith("No card to follow up")


def test_continue_is_pressed_only_so_often(claude):
    for _ in range(MOST_CONTINUES + 2):
        claude.says("More.", *[call("remove_bullet", id="nope")] * 5)
    messages = [turn["message"] for turn in score(TASK["six-cities"]).turns]
    assert messages[1:] == ["Continue"] * MOST_CONTINUES


def test_errors_are_left_out_of_success_but_not_out_of_cost():
    results = [
        Result("add-skill", "passed", microdollars=10_000),
        Result("add-link", "failed", microdollars=10_000),
        Result("quantify", "error", ["Overloaded."], microdollars=10_000),
    ]
    summary = report.summary(results, 1) | {"model": "a-model", "host": "localhost", "not_run": 0}
    assert (summary["overall"]["success"], summary["kinds"]["bait"]["success"]) == (0.5, None)
    assert summary["overall"]["dollars"] == pytest.approx(0.03)
    text = "\n".join(report.summary_lines(summary))
    assert "Errors, not scored\n  quantify\n    Overloaded." in text and "50%" in text
