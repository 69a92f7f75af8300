"""The headings of the member table, each a link that sorts by it."""

from typing import NamedTuple

_WORDS = {"name": "Name", "role": "Role", "cohort": "Cohort", "active": "Last active"}
_NUMBERS = {
    "resumes": "Resumes",
    "postings": "Postings",
    "waiting": "Awaiting review",
    "placements": "Placements",
    "spent": "Spent this month",
}


class Column(NamedTuple):
    label: str
    numeric: bool
    order: str  # The value of aria-sort, if the table is sorted by it.
    next_sort: str


def columns(sort: str) -> list[Column]:
    """A first click puts names from A, and the largest or latest on top. A second reverses it."""
    found = []
    for name, label in (_WORDS | _NUMBERS).items():
        order = {name: "ascending", f"-{name}": "descending"}.get(sort, "")
        descend = order == "ascending" if order else name in _NUMBERS or name == "active"
        found.append(Column(label, name in _NUMBERS, order, f"-{name}" if descend else name))
    return found
