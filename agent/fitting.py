"""Fit to N pages, offered as cards."""

from typing import NamedTuple

from accounts.models import User
from agent import decisions, proposals
from agent.models import OPEN, Turn
from resumes.document.errors import Refused
from resumes.models import Actor, Resume
from resumes.operations import parse_operation
from resumes.typesetting import fit


class Outcome(NamedTuple):
    cards: int
    lines_over: int


def propose_fit(resume: Resume, pages: int, user: User, turn: Turn | None = None) -> Outcome:
    """One card for each group of layout values that must change, all previewing together."""
    if not 1 <= pages <= 50:
        raise Refused("Choose between 1 and 50 pages.")
    document = resume.document
    found = fit(document, pages, resume.photo_of(document))
    if found.layout is None:
        return Outcome(0, found.lines_over)
    proposals.withdraw(resume, list(resume.tool_calls.filter(source=Actor.FIT, state__in=OPEN)))
    present = document.layout.model_dump()
    ids = []
    for group, values in found.layout.model_dump().items():
        if changed := {name: v for name, v in values.items() if v != present[group][name]}:
            operation = parse_operation(f"set_{group}", changed)
            ids.append(
                proposals.propose(
                    resume, operation, proposals.Proposer(Actor.FIT, user), turn
                ).call.public_id
            )
    decisions.preview(resume, ids)
    return Outcome(len(ids), 0)
