"""How tool calls and turns look from outside."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field

from agent import models
from agent.cards import Cards
from resumes.models import Actor, Resume


class Change(BaseModel):
    label: str
    old: str
    new: str


class ToolCall(BaseModel):
    id: str
    name: str
    input: dict[str, Any]
    state: models.State
    unsupported: list[str] = Field(
        description="What it claims that nothing of the owner's backs, with the claims of the "
        "open calls that it builds on."
    )
    out_of_date: str | None = Field(description="Why it can no longer be accepted, if so.")
    title: str
    changes: list[Change]
    pages_before: int
    pages_after: int
    source: Actor
    via: str = Field(description="The name of the token that proposed it, if one did.")
    stamp: int = Field(description="Rises whenever the open call is reworded.")
    created_at: datetime

    @classmethod
    def of(cls, call: models.ToolCall, cards: Cards | None) -> Self:
        """`cards` is needed only for an open call."""
        problem, claims = "", []
        if cards and call.state in models.OPEN and call.pk in cards.open:
            problem = cards.problem(call.pk)
            included = [] if problem else cards.with_needs([call.pk])
            claims = [claim.text for number in included for claim in cards.claims(number)]
        return cls(
            id=call.public_id,
            name=call.name,
            input=call.input,
            state=models.State(call.state),
            unsupported=list(dict.fromkeys(claims)),
            out_of_date=problem or None,
            title=call.label,
            changes=call.description["rows"],
            pages_before=call.pages_before,
            pages_after=call.pages_after,
            source=Actor(call.source),
            via=call.via,
            stamp=call.stamp,
            created_at=call.created_at,
        )


def tool_calls(resume: Resume, calls: Sequence[models.ToolCall]) -> list[ToolCall]:
    cards = Cards(resume) if any(call.state in models.OPEN for call in calls) else None
    return [ToolCall.of(call, cards) for call in calls]


class Turn(BaseModel):
    id: str
    status: models.Status
    message: str
    text: str = Field(description="The answer so far.")
    tool_calls: list[ToolCall]
    refusals: list[str] = Field(description="Why each call that made no card was refused.")
    capped: bool = Field(description="True if it stopped at the limit of calls for a turn.")
    error: str = Field(description="Why it failed or, without an API key, could do nothing.")
    created_at: datetime


def turns(resume: Resume, rows: Sequence[models.Turn]) -> list[Turn]:
    calls = list(resume.tool_calls.filter(turn__in=rows))
    shown = list(zip(calls, tool_calls(resume, calls), strict=True))
    return [
        Turn(
            id=turn.public_id,
            status=models.Status(turn.status),
            message=turn.message,
            text=turn.text,
            tool_calls=[shape for call, shape in shown if call.turn_id == turn.pk],
            refusals=turn.refusals,
            capped=turn.capped,
            error=turn.error,
            created_at=turn.created_at,
        )
        for turn in rows
    ]
