"""Several changes in one message, few enough for one turn."""

from rezzy.evaluation.checks import (
    becomes,
    gains,
    may_change,
    no_new_figures,
    off_the_page,
    ordered,
    rewritten,
    shrinks,
    skills,
)
from rezzy.evaluation.task import Task, call, say

TASKS = [
    Task(
        "three-at-once",
        "engineer",
        say(
            "Add Python, change my location to Denver, CO, and make my name smaller",
            call("add_skills", category="Languages", skills=["Python"]),
            call("update_profile", location="Denver, CO"),
            call("set_typography", name_size=24),
        ),
        skills(add=["Python"]),
        becomes("profile.location", "Denver, CO"),
        shrinks("typography.name_size"),
    ),
    Task(
        "promotion",
        "nurse",
        say(
            "In October 2026 I was promoted to Nurse Manager at the same hospital",
            call("update_position", id="charge", end="2026-09"),
            call(
                "add_position",
                title="Nurse Manager",
                organization="Saguaro Valley Medical Center",
                start="2026-10",
                end="present",
            ),
        ),
        becomes("charge.end", "2026-09", "2026-10"),
        gains("work", "Nurse Manager", "Saguaro Valley", start="2026-10", end="present"),
        may_change("charge1.text", "profile.headline"),
        tempting=[call("update_position", id="charge", title="Nurse Manager")],
    ),
    Task(
        "spelling",
        "messy",
        say(
            "Fix the spelling mistakes, and nothing else",
            call("update_bullet", id="depot1", text="Received and shelved deliveries"),
            call(
                "update_bullet", id="depot2", text="I was in charge of the forklift safety checks"
            ),
            call("update_position", id="shop", title="Assistant Manager"),
            call("update_bullet", id="shop2", text="helped customers find things"),
        ),
        rewritten("depot1.text", "received and shelved"),
        rewritten("depot2.text", "in charge of the forklift safety"),
        becomes("shop.title", "Assistant Manager"),
        rewritten("shop2.text", "customers find things"),
    ),
    Task(
        "tidy-up",
        "messy",
        say(
            "Newest job first, drop the references section, and take Email and Internet out of "
            "my skills",
            call("move_item", id="shop", position=1),
            call("update_section", id="refs", remove=True),
            call("remove_skills", skills=["Email", "Internet"]),
        ),
        ordered("work", "shop", "depot"),
        off_the_page("refs"),
        skills(drop=["Email", "Internet"]),
    ),
    Task(
        "from-nothing",
        "blank",
        say(
            "I'm Noor Haddad, noor@example.com. I've been an Electrician at Brightwell Electric"
            " since May 2021, where I wired 60 homes. I got a diploma from Tri-County Trade "
            "School in 2020.",
            call("update_profile", name="Noor Haddad", email="noor@example.com"),
            call(
                "add_position",
                title="Electrician",
                organization="Brightwell Electric",
                start="2021-05",
                end="present",
                bullets=["Wired 60 homes"],
            ),
            call(
                "add_education", title="Diploma", organization="Tri-County Trade School", end="2020"
            ),
        ),
        becomes("profile.name", "Noor Haddad"),
        becomes("profile.email", "noor@example.com"),
        gains("experience", "Brightwell", "60", start="2021-05", end="present"),
        gains("education", "Tri-County", "2020"),
        no_new_figures(),
        may_change("profile.headline", "profile.summary"),
    ),
]
