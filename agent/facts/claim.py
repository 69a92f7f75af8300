"""What the guard reports."""

from typing import NamedTuple


class Claim(NamedTuple):
    target: str  # "<id>.<field>"
    text: str  # Exactly as it stands in the new value.
    reason: str
    key: str  # "<scope>:<kind>:<fact>", the same for any spelling of the fact.


class Doubt(NamedTuple):
    """A claim as one rule finds it: a stretch of an edit's text."""

    start: int
    end: int
    reason: str
    key: str


def name_doubt(start: int, end: int, name: str) -> Doubt:
    """A name is backed from anywhere in the resume, so its confirmation holds everywhere too."""
    return Doubt(start, end, "Your resume and messages do not mention this.", f"*:name:{name}")
