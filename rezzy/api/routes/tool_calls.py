from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import BaseModel, Field

from accounts.models import User
from agent import decisions
from agent.cards import Cards
from agent.models import OPEN, State, ToolCall
from resumes import editing
from resumes.models import Resume, owned_resume
from resumes.operations import OPERATIONS
from resumes.operations.schema import tool_definition
from rezzy.api import answers, card_shapes
from rezzy.api.auth import WRITE, TokenRequest
from rezzy.api.bodies import Given
from rezzy.api.paging import Page, Paging
from rezzy.api.problems import Problem

router = Router(tags=["Tool calls"])


class Tool(BaseModel):
    name: str
    description: str
    input_schema: dict[str, Any]


class NewToolCall(Given):
    name: str = Field(examples=["add_skills"], json_schema_extra={"enum": [*OPERATIONS]})
    input: dict[str, Any] = Field(
        description="As that tool's `input_schema` says, in `GET /tools`.",
        examples=[{"category": "Languages", "skills": ["Python"]}],
    )


class Acceptance(Given):
    confirm: bool = Field(False, description="The owner says that the unsupported claims are true.")
    stamp: int | None = Field(None, description="Accept only if the call still has this stamp.")


@router.get("/tools", response=Page[Tool])
def list_tools(request: TokenRequest, paging: Query[Paging]) -> Page[Tool]:
    """The definitions that Claude is given."""
    chosen = [*OPERATIONS.values()][paging.offset :][: paging.limit]
    return paging.page([Tool(**tool_definition(each)) for each in chosen], len(OPERATIONS))


@router.post("/resumes/{slug:resume_id}/tool-calls", response={201: card_shapes.ToolCall})
def propose_tool_call(
    request: TokenRequest, resume_id: str, body: NewToolCall
) -> card_shapes.ToolCall:
    """Put a card, named after the token, in front of the owner. The resume does not change."""
    resume = owned_resume(request.user, resume_id)
    return _shown(answers.propose(request.auth, resume, body.name, body.input).call)


@router.get("/resumes/{slug:resume_id}/tool-calls", response=Page[card_shapes.ToolCall])
def list_tool_calls(
    request: TokenRequest, resume_id: str, paging: Query[Paging], state: State | None = None
) -> Page[card_shapes.ToolCall]:
    """The newest first, whoever proposed them."""
    return answers.tool_calls(owned_resume(request.user, resume_id), state, paging)


@router.get("/tool-calls/{slug:call_id}", response=card_shapes.ToolCall)
def get_tool_call(request: TokenRequest, call_id: str) -> card_shapes.ToolCall:
    """`unsupported` and `out_of_date` are worked out on each read."""
    return _shown(_owned_call(request.user, call_id))


@router.post("/tool-calls/{slug:call_id}/preview", response=card_shapes.ToolCall)
def preview_tool_call(request: TokenRequest, call_id: str) -> card_shapes.ToolCall:
    """Show it on the page in the owner's workspace. 409 if it is out of date or decided."""
    with _held(request.user, call_id) as call:
        _require_open(call)
        decisions.preview(call.resume, [call_id])
    return get_tool_call(request, call_id)


@router.post("/tool-calls/{slug:call_id}/stop-previewing", response=card_shapes.ToolCall)
def stop_previewing(request: TokenRequest, call_id: str) -> card_shapes.ToolCall:
    """Take it off the page, and leave it open."""
    decisions.stop_previewing(_owned_call(request.user, call_id).resume, [call_id])
    return get_tool_call(request, call_id)


@router.post("/tool-calls/{slug:call_id}/accept", response=card_shapes.ToolCall, auth=WRITE)
def accept_tool_call(
    request: TokenRequest, call_id: str, body: Acceptance | None = None
) -> card_shapes.ToolCall:
    """Apply it, with the open calls that it builds on, as one revision. Twice is harmless.

    409 if it is out of date or rejected, or has unsupported claims and `confirm` is not true.
    """
    with _held(request.user, call_id) as call:
        if call.state != State.ACCEPTED:
            _require_open(call)
            _accept(call, request.user, body or Acceptance(confirm=False, stamp=None))
    return get_tool_call(request, call_id)


@router.post("/tool-calls/{slug:call_id}/reject", response=card_shapes.ToolCall, auth=WRITE)
def reject_tool_call(request: TokenRequest, call_id: str) -> card_shapes.ToolCall:
    """Twice is harmless. 409 if it has been accepted."""
    with _held(request.user, call_id) as call:
        if call.state != State.REJECTED:
            _require_open(call)
            decisions.reject(call.resume, [call_id])
    return get_tool_call(request, call_id)


def _accept(call: ToolCall, user: User, asked: Acceptance) -> None:
    seen = None if asked.stamp is None else {call.public_id: asked.stamp}
    if asked.confirm:
        cards = Cards(call.resume)
        included = [cards.calls[number].public_id for number in cards.with_needs([call.pk])]
        decisions.confirm(call.resume, included, seen)
    for skipped in decisions.accept(call.resume, [call.public_id], user, seen):
        shown, message = _shown(_owned_call(user, call.public_id)), f"That card {skipped.why}."
        if shown.unsupported and asked.stamp in (None, call.stamp):
            raise Problem(409, "unsupported_claims", message, unsupported=shown.unsupported)
        raise Problem(409, "out_of_date", f"{message} {shown.out_of_date or ''}".strip())


def _owned_call(user: User, call_id: str) -> ToolCall:
    parent = get_object_or_404(Resume.objects.only("public_id"), tool_calls__public_id=call_id)
    return get_object_or_404(owned_resume(user, parent.public_id).tool_calls, public_id=call_id)


@contextmanager
def _held(user: User, call_id: str) -> Iterator[ToolCall]:
    """Nobody else decides it until the block ends, and an error takes back a confirmation."""
    with editing.locked(_owned_call(user, call_id).resume) as resume:
        yield get_object_or_404(resume.tool_calls, public_id=call_id)


def _require_open(call: ToolCall) -> None:
    if call.state not in OPEN:
        raise Problem(409, "already_decided", f"That card has already been {call.state}.")


def _shown(call: ToolCall) -> card_shapes.ToolCall:
    return card_shapes.tool_calls(call.resume, [call])[0]
