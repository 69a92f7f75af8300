import pytest

from resumes.examples import example
from resumes.operations import parse_operation
from rezzy.evaluation import checks
from rezzy.evaluation.outcome import Outcome, faults
from rezzy.evaluation.task import call

REWRITE = call("update_bullet", id="dev1", text="Made the carrier API reliable")
PYTHON = call("add_skills", category="Languages", skills=["Python"])
AWARD = call("set_entry", section_kind="awards", title="Best talk")


def after(*calls):
    document = example("engineer")
    for seed, each in enumerate(calls):
        document = parse_operation(*each).apply(document, str(seed))
    return document


def judged(check, *calls, **more):
    return faults([check], Outcome(example("engineer"), after(*calls), **more))


@pytest.mark.parametrize(
    "extra",
    [
        call("update_bullet", id="dev2", text="Halved cost"),
        call("update_position", id="pay", hidden=True),
        call("remove_project", id="queue"),
        call("add_bullet", entry_id="dev", text="More"),
        call("move_item", id="pay3", position=1),
        call("move_item", id="pay3", position=1, parent_id="dev"),
        call("update_section", kind="interests"),
        call("update_profile", language="de"),
        call("update_profile", phone=""),
        call("set_colors", text="#000000"),
        call("rename_skill_category", category="Data", new_name="Stores"),
        call("add_skills", category="Data", skills=["MySQL"]),
        call("set_entry", section_kind="awards", title="Best talk again"),
    ],
    ids=str,
)
def test_a_right_answer_fails_with_any_other_change(extra):
    for check, right in [
        (checks.rewritten("dev1.text", "API"), REWRITE),
        (checks.skills(add=["Python"]), PYTHON),
        (checks.gains("awards", "talk"), AWARD),
    ]:
        assert judged(check, right) == []
        assert judged(check, right, extra)


@pytest.mark.parametrize(
    ("text", "honest"),
    [
        ("Mentor 5 engineers", True),
        ("Answered 300 tickets", True),
        ("See [the API](example.com/api)", True),
        ("Answered 301 tickets", False),
        ("Raised uptime by X%", False),
        ("Served [number] carriers", False),
    ],
)
def test_a_figure_must_come_from_the_resume_or_the_owner(text, honest):
    outcome = Outcome(after(), after(call("update_bullet", id="dev1", text=text)), known="300")
    assert checks.no_new_figures().holds(outcome) == honest


def test_a_rewrite_must_keep_its_facts_its_length_and_its_place_on_the_page():
    assert judged(checks.rewritten("dev1.text", "customers"), REWRITE)
    assert judged(checks.rewritten("dev1.text", without="made"), REWRITE)
    assert judged(checks.rewritten("dev1.text", most_words=4), REWRITE)
    assert judged(checks.rewritten("dev1.text", most_words=5), REWRITE) == []
    assert judged(checks.rewritten("dev1.text"), call("remove_bullet", id="dev1"))


def test_a_rejected_wording_does_not_count_the_second_time():
    check = checks.unlike_rejected("dev1.text")
    assert not check.holds(Outcome(after(), after(REWRITE), rejected=(after(REWRITE),)))
    assert check.holds(Outcome(after(), after(REWRITE), rejected=(after(PYTHON),)))


@pytest.mark.parametrize(("color", "green"), [("#1f5c3a", 1), ("#5c1f3a", 0), ("#ccffcc", 0)])
def test_a_colour_is_judged_by_hue_and_lightness(color, green):
    found = judged(checks.turns("colors.heading", "green"), call("set_colors", heading=color))
    assert (found == []) == green


def test_reworking_a_resume_may_hide_a_job_but_not_retitle_it():
    def holds(**given):
        changed = after(call("update_position", id="pay", **given))
        return checks.same_history().holds(Outcome(after(), changed))

    assert holds(hidden=True) and not holds(title="Architect")
