from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import Field

from accounts.models import User
from agent import conversations, turns
from agent.models import Turn
from resumes.document.errors import Refused
from resumes.models import Resume, owned_resume
from rezzy.api import card_shapes
from rezzy.api.auth import WRITE, TokenRequest
from rezzy.api.bodies import Given
from rezzy.api.paging import Page, Paging
from rezzy.api.problems import Problem

router = Router(tags=["Turns"])


class Message(Given):
    message: str = Field(examples=["Add Python to my skills"])
    nonce: str = Field(
        "", max_length=64, description="Sent again with the same nonce, a message counts once."
    )


@router.post("/resumes/{slug:resume_id}/turns", response={201: card_shapes.Turn})
def start_turn(request: TokenRequest, resume_id: str, body: Message) -> card_shapes.Turn:
    """Ask Claude, then read the turn until it is no longer `queued` or `running`.

    A token's message is not the owner's word, so it backs no claim. 409 while the last message is
    being answered.
    """
    resume = owned_resume(request.user, resume_id)
    try:
        turn = turns.start(
            resume, request.user, body.message, body.nonce, typed=False, via=request.auth.name
        )
    except Refused as refusal:
        if conversations.is_busy(resume):
            raise Problem(409, "busy", str(refusal)) from None
        raise
    return _shown(turn)


@router.get("/resumes/{slug:resume_id}/turns", response=Page[card_shapes.Turn])
def list_turns(
    request: TokenRequest, resume_id: str, paging: Query[Paging]
) -> Page[card_shapes.Turn]:
    """The newest first, whoever sent them."""
    resume = owned_resume(request.user, resume_id)
    rows = resume.turns.order_by("-pk")
    return paging.page(card_shapes.turns(resume, paging.cut(rows)), rows.count())


@router.get("/turns/{slug:turn_id}", response=card_shapes.Turn)
def get_turn(request: TokenRequest, turn_id: str) -> card_shapes.Turn:
    """Its tool calls appear one by one while it runs."""
    return _shown(_owned_turn(request.user, turn_id))


@router.post("/turns/{slug:turn_id}/cancel", response=card_shapes.Turn, auth=WRITE)
def cancel_turn(request: TokenRequest, turn_id: str) -> card_shapes.Turn:
    """Stop it. The calls that it has made stay open, and a turn that has ended is left alone."""
    turns.stop(_owned_turn(request.user, turn_id))
    return _shown(_owned_turn(request.user, turn_id))


def _owned_turn(user: User, turn_id: str) -> Turn:
    parent = get_object_or_404(Resume.objects.only("public_id"), turns__public_id=turn_id)
    return get_object_or_404(owned_resume(user, parent.public_id).turns, public_id=turn_id)


def _shown(turn: Turn) -> card_shapes.Turn:
    return card_shapes.turns(turn.resume, [turn])[0]
