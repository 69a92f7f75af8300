"""What a model is told about a resume as it stands, and about a card that it has just made."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from agent import prompt
from agent.cards import Cards
from agent.facts import unsupported_claims
from agent.models import ToolCall
from agent.proposals import Proposed
from resumes.matching import match_resume
from resumes.typesetting import Extent


def context_of(cards: Cards) -> str:
    resume = cards.resume
    document, target, source = cards.head, resume.target, resume.source
    parts: dict[str, Any] = {
        "today": timezone.localdate().isoformat(),
        "resume": prompt.document_data(document),
        "pages": prompt.length_of(resume.extent_of(document)),
        "open_cards": [_open_card(cards, call) for call in cards.calls.values()] or "None.",
        "posting": "None chosen.",
    }
    if document.kind == "letter" and source:
        document = source.document
        parts["source_resume"] = prompt.document_data(document) | {"layout": None}
    if target and target.text:
        match = match_resume(document, target.text)
        parts["posting"] = {"title": target.title, "company": target.company, "text": target.text}
        parts["gaps"] = {
            "required": [row.label for row in match.missing if row.required],
            "preferred": [row.label for row in match.missing if not row.required],
            "only_listed_under_skills": [row.label for row in match.listed],
        }
    if resume.membership and (team := resume.membership.team).has_house_rules:
        names = ("default_theme", "page_limit", "required_sections", "guidance")
        parts["house_rules"] = {name: getattr(team, name) for name in names if getattr(team, name)}
    return prompt.context(parts)


def results_of(cards: Cards, made: Sequence[Proposed]) -> list[str]:
    """For cards that were made together, since what they share is slow to work out."""
    with_all = cards.resume.extent_of(cards.eligible(cards.open)[1])
    return [
        prompt.proposed_result(one.placed, one.call.description, _findings(cards, one, with_all))
        for one in made
    ]


def _findings(cards: Cards, made: Proposed, with_all: Extent) -> dict[str, Any]:
    _, placed, before, after = made
    claims = unsupported_claims(placed.before, placed.after, cards.evidence)
    return {
        "held_until_the_owner_confirms": [claim.text for claim in claims],
        "pages_before": before.pages,
        "pages_after": after.pages,
        "lines_saved": before.lines_over(0) - after.lines_over(0),
        "pages_with_all_open_cards": with_all.pages,
        "last_page_lines_with_all_open_cards": with_all.last_page_lines,
    }


def _open_card(cards: Cards, call: ToolCall) -> dict[str, Any]:
    told = {"card": prompt.short_id(call.public_id), "tool": call.name, "input": call.input}
    if cards.problem(call.pk):
        return told | {"out_of_date": True}
    added = prompt.new_ids(cards.applied(call.needs), cards.applied([call.pk]))
    return told | ({"new_ids": added} if added else {})
