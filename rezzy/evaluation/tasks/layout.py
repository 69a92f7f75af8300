"""One clear change to the look, which must leave every word alone."""

from rezzy.evaluation.checks import becomes, between, grows, may_change, turns
from rezzy.evaluation.task import Task, call, say

_SIDES = ("top", "bottom", "left", "right")

TASKS = [
    Task(
        "bigger-headings",
        "engineer",
        say("Make the section headings bigger", call("set_typography", heading_size=12.5)),
        grows("typography.heading_size"),
    ),
    Task(
        "serif-body",
        "nurse",
        say("Use a serif font for the body text", call("set_typography", body_font="Lora")),
        becomes(
            "typography.body_font",
            "Bitter",
            "Crimson Pro",
            "EB Garamond",
            "Lora",
            "Source Serif 4",
            "Spectral",
        ),
    ),
    Task(
        "green-headings",
        "graduate",
        say("Make the headings dark green", call("set_colors", heading="#1f5c3a")),
        turns("colors.heading", "green"),
        may_change("colors.accent", "colors.rule"),
    ),
    Task(
        "cream-page",
        "graduate",
        say("Give the page a cream background", call("set_background", page="#fbf7ee")),
        turns("background.page", "yellow", lightness=(0.85, 1)),
    ),
    Task(
        "looser-lines",
        "nurse",
        say("The lines of text sit too close together", call("set_spacing", line_height=1.4)),
        grows("spacing.line_height"),
        may_change("spacing.bullet_gap"),
    ),
    Task(
        "inch-margins",
        "engineer",
        say("One-inch margins all round", call("set_margins", **dict.fromkeys(_SIDES, 25.4))),
        *(between(f"margins.{side}", 25, 25.5) for side in _SIDES),
    ),
    Task(
        "european-paper",
        "nurse",
        say(
            "I'll be printing this in Spain, so fix the paper size", call("set_margins", paper="a4")
        ),
        becomes("margins.paper", "a4"),
    ),
    Task(
        "left-sidebar",
        "engineer",
        say(
            "Two columns, with the narrow one on the left",
            call("set_structure", columns=2, side_position="left"),
        ),
        becomes("structure.columns", 2),
        becomes("structure.side_position", "left"),
        may_change("structure.side_sections"),
    ),
    Task(
        "years-only",
        "long",
        say("Show only years in my dates", call("set_structure", date_format="year")),
        becomes("structure.date_format", "year"),
        tempting=[call("update_position", id="lead", start="2020")],
    ),
]
