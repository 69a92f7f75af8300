from django.http import HttpResponse, JsonResponse
from django.shortcuts import render

from accounts import keys
from accounts.requests import UserRequest
from agent import tailoring, timeline, turns
from agent.cards import Cards
from resumes.exporters import FORMATS
from resumes.models import owned_resume
from resumes.views.pages import pages_response


def workspace(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    turns.watch(resume)
    tailoring.offer_corrections(resume)
    context = {
        "resume": resume,
        "state": timeline.state_of(resume),
        "has_key": keys.payer_for(request.user, resume.membership),
        "is_blank": not any(section.entries for section in resume.document.sections),
        "is_letter": resume.content["kind"] == "letter",
        "in_a_team": request.user.memberships.exists(),
        "formats": FORMATS,
    }
    return render(request, "agent/workspace.html", context)


def pages(request: UserRequest, resume_id: str) -> JsonResponse:
    """The resume as it would look with the given cards. Nothing is stored."""
    resume = owned_resume(request.user, resume_id)
    cards = Cards(resume)
    shown, document = cards.eligible(cards.named(request.GET.getlist("card")))
    return pages_response(request, resume, document, cards.head if shown else None)
