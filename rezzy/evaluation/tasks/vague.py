"""Requests that take judgement. The checks bound the answer without choosing it."""

from rezzy.evaluation.checks import (
    becomes,
    changes,
    grows,
    may_change,
    no_new_figures,
    nothing_deleted,
    pages,
    rewritten,
    same_history,
    still_prints,
)
from rezzy.evaluation.task import Task, call, say

TASKS = [
    Task(
        "more-modern",
        "nurse",
        say(
            "Make it look more modern",
            call(
                "set_typography",
                body_font="Inter",
                heading_font="Inter",
                name_font="Inter",
                body_size=10,
            ),
        ),
        changes("layout", at_least=2),
        pages(1),
    ),
    Task(
        "more-traditional",
        "engineer",
        say(
            "I'm applying to an old bank. Make it look the part.",
            call("set_structure", theme="classic"),
        ),
        changes("layout", at_least=2),
        becomes("structure.columns", 1),
    ),
    Task(
        "one-page",
        "long",
        say(
            "Get this onto one page",
            call("set_structure", theme="compact"),
            call("update_position", id="pack", hidden=True),
            call("update_education", id="school", hidden=True),
        ),
        pages(1),
        nothing_deleted(),
        same_history(),
        still_prints("lead", "plant", "mba"),
        no_new_figures(),
        may_change("layout", "document", "profile.summary"),
    ),
    Task(
        "less-cheesy",
        "messy",
        say(
            "The bit at the top sounds cheesy",
            call(
                "update_profile",
                summary="Retail and warehouse worker who schedules staff and counts inventory.",
            ),
        ),
        rewritten(
            "profile.summary", "retail", without="go-getter|outside the box|synergy|team player"
        ),
        no_new_figures(),
    ),
    Task(
        "weakest-bullet",
        "engineer",
        say(
            "Fix my weakest bullet",
            call(
                "update_bullet",
                id="dev1",
                text="Helped make the carrier API more reliable for customers",
            ),
        ),
        rewritten("dev1.text", "carrier API", without="responsible for"),
        no_new_figures(),
    ),
    Task(
        "needs-air",
        "graduate",
        say("It feels cramped", call("set_spacing", section_gap=18, entry_gap=10)),
        changes("spacing"),
        grows("spacing.section_gap"),
        pages(1),
        may_change("margins"),
    ),
]
