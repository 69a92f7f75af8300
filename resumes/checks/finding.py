"""What a check reports."""

from typing import Literal, NamedTuple

from resumes.operations import Operation

# Dashboards store these codes: add to them, and never rename one.
CHECKS = {
    "missing-contact": "Missing contact details",
    "invalid-email": "Mistyped email address",
    "empty": "Nothing written",
    "placeholder": "Leftover template text",
    "missing-glyph": "Characters with no font",
    "parser-misreads": "Text that a parser misreads",
    "parser-order": "Columns that a parser mixes",
    "reversed-dates": "Reversed dates",
    "mixed-dates": "Mixed date styles",
    "mixed-tense": "Mixed tense",
    "weak-opener": "Weak openers",
    "repeated-opener": "Repeated openers",
    "long-bullet": "Overlong bullets",
    "short-last-line": "Nearly empty last line",
    "short-last-page": "Nearly empty last page",
    "low-contrast": "Poor contrast",
    "page-limit": "Over the page limit",
    "required-section": "Missing a required section",
}


class Finding(NamedTuple):
    """It has a `fix` or a `request`, or neither where only the owner can supply the fact."""

    code: str
    message: str
    target: str  # "<id>.<field>", or "" if it has no place on the page.
    severity: Literal["problem", "advice"]
    fix: Operation | None = None
    request: str = ""
