"""More changes than one turn can hold, so that the owner has to press Continue."""

from rezzy.evaluation.checks import becomes, deleted, rewritten, skills
from rezzy.evaluation.task import Task, call, say

_CITIES = {
    "lead": "Milwaukee",
    "plant": "Madison",
    "lean": "Racine",
    "shift": "Oshkosh",
    "lab": "Wausau",
    "pack": "Beloit",
}
_OLD_BULLETS = (
    "plant1",
    "plant2",
    "plant3",
    "plant4",
    "lean1",
    "lean2",
    "lean3",
    "shift1",
    "shift2",
    "shift3",
    "lab1",
    "lab2",
)

TASKS = [
    Task(
        "six-cities",
        "long",
        say(
            f"Add a city to each job. From newest to oldest: {', '.join(_CITIES.values())}.",
            *(call("update_position", id=id, location=city) for id, city in _CITIES.items()),
        ),
        *(rewritten(f"{id}.location", city) for id, city in _CITIES.items()),
    ),
    Task(
        "twelve-bullets",
        "long",
        say(
            "Hide every bullet under Oxbow, Thistledown, Greywater and Fennick. Keep the jobs.",
            *(call("update_bullet", id=id, hidden=True) for id in _OLD_BULLETS),
        ),
        *(becomes(f"{id}.hidden", True) for id in _OLD_BULLETS),
    ),
    Task(
        "seven-errands",
        "engineer",
        say(
            "Add Python, delete the playbook bullet, hide my projects, rename Data to "
            "Databases, switch to A4, use dashes for bullets, and change my email to "
            "mo@example.com",
            call("add_skills", category="Languages", skills=["Python"]),
            call("remove_bullet", id="pay3"),
            call("update_section", id="built", hidden=True),
            call("rename_skill_category", category="Data", new_name="Databases"),
            call("set_margins", paper="a4"),
            call("set_structure", bullet_style="dash"),
            call("update_profile", email="mo@example.com"),
        ),
        skills(add=["Python"]),
        deleted("pay3"),
        becomes("built.hidden", True),
        becomes("data.title", "Databases"),
        becomes("margins.paper", "a4"),
        becomes("structure.bullet_style", "dash"),
        becomes("profile.email", "mo@example.com"),
    ),
]
