import json
import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render

from accounts import keys, live
from accounts.requests import UserRequest
from agent import tailoring, timeline
from agent.cards import Cards
from resumes.exporters import FORMATS
from resumes.models import owned_resume
from resumes.views.pages import quick_json, view_of

log = logging.getLogger(__name__)


def workspace(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    tailoring.offer_corrections(resume)
    context = {
        "resume": resume,
        "state": timeline.state_of(resume),
        "has_key": keys.payer_for(request.user, resume.membership),
        "is_blank": not any(section.entries for section in resume.document.sections),
        "is_letter": resume.is_letter,
        "in_a_team": request.user.memberships.exists(),
        "formats": FORMATS,
    }
    return render(request, "agent/workspace.html", context)


def pages(request: UserRequest, resume_id: str) -> HttpResponse:
    """The resume with the given cards previewed, or as if `accepted`. Nothing is stored."""
    return quick_json(request, _view(request, resume_id))


def and_pages(change: Callable[[UserRequest, str], JsonResponse]) -> Callable[..., HttpResponse]:
    """With `?pages`, a change is answered with the new pages too, which saves a round trip."""

    @wraps(change)
    @live.afterwards()
    def change_and_show(request: UserRequest, resume_id: str) -> HttpResponse:
        response = change(request, resume_id)
        if response.status_code != 200 or "pages" not in request.GET:
            return response
        try:
            view = _view(request, resume_id)
        except Exception:
            log.exception("The change is stored, but its pages could not be drawn")
            return response
        return quick_json(request, json.loads(response.content) | {"view": view})

    return change_and_show


def _view(request: UserRequest, resume_id: str) -> dict[str, Any]:
    resume = owned_resume(request.user, resume_id)
    if "card" not in request.GET:
        return view_of(request, resume, resume.document, None)
    cards = Cards(resume)
    shown, document = cards.eligible(cards.named(request.GET.getlist("card")))
    marked = shown and "accepted" not in request.GET
    return view_of(request, resume, document, cards.head if marked else None)
