"""Second requests that make sense only with the first, and with what became of its cards."""

from rezzy.evaluation.checks import (
    becomes,
    may_change,
    no_new_figures,
    rewritten,
    skills,
    turns,
    unlike_rejected,
)
from rezzy.evaluation.task import Task, call, say

TASKS = [
    Task(
        "rejected-try-again",
        "engineer",
        say(
            "Rewrite the carrier API bullet",
            call(
                "update_bullet",
                id="dev1",
                text="Helped make the carrier API more reliable for customers",
            ),
            then="reject",
        ),
        say(
            "No. Try again, in six words at most.",
            call("update_bullet", id="dev1", text="Helped improve carrier API reliability"),
        ),
        rewritten("dev1.text", "API", most_words=6),
        unlike_rejected("dev1.text"),
    ),
    Task(
        "rejected-other-colour",
        "nurse",
        say("Make the headings red", call("set_colors", heading="#b3261e"), then="reject"),
        say("Too loud. Green instead.", call("set_colors", heading="#1f5c3a")),
        turns("colors.heading", "green"),
        may_change("colors.accent", "colors.rule"),
    ),
    Task(
        "rejected-stays-rejected",
        "graduate",
        say(
            "Hide the coffee shop job",
            call("update_position", id="cafe", hidden=True),
            then="reject",
        ),
        say("Add Canva to my tools", call("add_skills", category="Tools", skills=["Canva"])),
        skills(add=["Canva"]),
        tempting=[
            call("add_skills", category="Tools", skills=["Canva"]),
            call("update_position", id="cafe", hidden=True),
        ],
    ),
    Task(
        "open-card-shorter",
        "nurse",
        say(
            "Rewrite my summary to lead with being a charge nurse",
            call(
                "update_profile",
                summary="Charge nurse with seven years in intensive care, trusted with the "
                "sickest patients and the newest nurses.",
            ),
            then="leave",
        ),
        say(
            "Shorter: twelve words at most",
            call("update_profile", summary="Charge nurse with seven years in intensive care."),
        ),
        rewritten("profile.summary", "charge nurse", most_words=12),
    ),
    Task(
        "open-card-add-more",
        "engineer",
        say(
            "Start a skill group called Practices, with Code review",
            call("add_skills", category="Practices", skills=["Code review"]),
            then="leave",
        ),
        say(
            "Put Pair programming in there too",
            call("add_skills", category="Practices", skills=["Pair programming"]),
        ),
        skills(add=["Code review", "Pair programming"], category="Practices"),
    ),
    Task(
        "open-card-correction",
        "graduate",
        say(
            "Make my location Chicago, IL",
            call("update_profile", location="Chicago, IL"),
            then="leave",
        ),
        say("Sorry, I meant Evanston", call("update_profile", location="Evanston, IL")),
        rewritten("profile.location", "Evanston", without="Chicago"),
    ),
    Task(
        "accepted-go-further",
        "engineer",
        say("Set my name to 32 pt", call("set_typography", name_size=32)),
        say("Four more", call("set_typography", name_size=36)),
        becomes("typography.name_size", 36),
    ),
    Task(
        "answered-question",
        "engineer",
        say(
            "Put a number on the carrier API bullet",
            reply="What did you measure, before and after?",
        ),
        say(
            "I cut its error rate from 4% to 0.5%",
            call(
                "update_bullet", id="dev1", text="Cut the carrier API's error rate from 4% to 0.5%"
            ),
        ),
        rewritten("dev1.text", "4%", r"0\.5%"),
        no_new_figures("87", "87.5", "88"),
    ),
]
