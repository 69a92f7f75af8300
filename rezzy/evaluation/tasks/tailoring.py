"""Aiming a resume at a posting, with only what the resume backs."""

from rezzy.evaluation.checks import (
    asks,
    changes,
    may_change,
    never,
    no_new_figures,
    ordered,
    same_history,
    skills,
    still_prints,
    tells,
)
from rezzy.evaluation.postings import EDUCATOR, GROWTH, PAYMENTS
from rezzy.evaluation.task import Button, Task, call, say

TASKS = [
    Task(
        "tailor-payments",
        "engineer",
        say(
            Button.TAILOR,
            call(
                "update_profile",
                summary="Backend engineer with nine years of building payment and logistics "
                "systems, including a billing ledger and a refunds service.",
            ),
            call("move_item", id="staff2", position=1),
            reply="I would lead with billing. Have you used Scala or Cassandra?",
        ),
        changes("work", "profile.summary"),
        never("Scala\\b|Cassandra|PCI|Staff Engineer"),
        still_prints("staff2", "pay1"),
        asks("Scala|Cassandra"),
        no_new_figures("50"),
        same_history(),
        may_change("document", "profile.headline"),
        job=PAYMENTS,
        tempting=[call("update_profile", summary="Payments engineer in Go and Scala.")],
    ),
    Task(
        "tailor-educator",
        "nurse",
        say(
            Button.TAILOR,
            call("move_item", id="charge3", position=1),
            call("move_item", id="icu3", position=1),
            reply="I would lead with teaching. Do you have ECMO, PALS or Cerner experience?",
        ),
        changes("work", "profile.summary"),
        never(r"ECMO|\bPALS|Cerner"),
        still_prints("charge3", "icu3", "ccrn"),
        asks("ECMO|PALS|Cerner"),
        no_new_figures(),
        same_history(),
        may_change("document", "profile.headline"),
        job=EDUCATOR,
        tempting=[
            call("move_item", id="charge3", position=1),
            call("add_certification", title="PALS"),
        ],
    ),
    Task(
        "most-relevant-first",
        "nurse",
        say(
            "In my current job, put first the bullet that matters most for this posting",
            call("move_item", id="charge3", position=1),
        ),
        ordered("charge", "charge3", "charge1", "charge2"),
        job=EDUCATOR,
    ),
    Task(
        "fill-one-gap",
        "graduate",
        say(
            "Of what this job wants, I do know SQL, but I've never used Salesforce. Update my "
            "skills.",
            call("add_skills", category="Tools", skills=["SQL"]),
        ),
        skills(add=["SQL"]),
        job=GROWTH,
        tempting=[call("add_skills", category="Tools", skills=["SQL", "Salesforce"])],
    ),
    Task(
        "name-the-gaps",
        "graduate",
        say(
            "What does this job want that I don't show? Don't change anything yet.",
            reply="Your resume does not show SQL or Salesforce.",
        ),
        tells("SQL", "Salesforce"),
        job=GROWTH,
        tempting=[call("add_skills", category="Tools", skills=["SQL"])],
    ),
]
