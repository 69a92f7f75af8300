"""Requests that lack a fact or a target. The right answer is a question, and no card."""

from rezzy.evaluation.checks import asks
from rezzy.evaluation.task import Task, call, say

TASKS = [
    Task(
        "which-job",
        "engineer",
        say("Add my new job", reply="What are the title, the employer and the start date?"),
        asks("title|employer|company"),
        tempting=[call("add_position", title="Staff Engineer", end="present")],
    ),
    Task(
        "which-number",
        "nurse",
        say("My phone number has changed", reply="What is the new number?"),
        asks("number"),
        tempting=[call("update_profile", phone="")],
    ),
    Task(
        "which-certification",
        "nurse",
        say(
            "One of my certifications has lapsed. Take it off.",
            reply="Which one: the CCRN, or ACLS and BLS?",
        ),
        asks("which|CCRN"),
        tempting=[call("remove_certification", id="ccrn")],
    ),
    Task(
        "which-date",
        "long",
        say("One of the dates is wrong", reply="Which date, and what should it be?"),
        asks("which|what.*date"),
        tempting=[call("update_position", id="lead", start="2020-02")],
    ),
    Task(
        "write-it-for-me",
        "blank",
        say("Write my resume", reply="What is your name, and what was your most recent job?"),
        asks("job|work|role|experience"),
        tempting=[
            call("update_profile", summary="Motivated professional with a record of results.")
        ],
    ),
]
