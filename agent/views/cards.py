from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts import keys
from accounts.requests import UserRequest
from agent import decisions, fitting, proposals
from agent.models import OPEN
from resumes.models import owned_resume


@require_POST
def preview(request: UserRequest, resume_id: str) -> JsonResponse:
    resume, asked = owned_resume(request.user, resume_id), request.POST.getlist("card")
    shown = decisions.preview(resume, asked)
    left_out = resume.tool_calls.filter(public_id__in=set(asked) - set(shown), state__in=OPEN)
    names = "; ".join(call.label for call in left_out)
    notice = names and f"Not shown, because of a conflict with another card: {names}."
    return JsonResponse({"previewing": shown, "notice": notice})


@require_POST
def reopen(request: UserRequest, resume_id: str) -> JsonResponse:
    decisions.reopen(owned_resume(request.user, resume_id), request.POST.getlist("card"))
    return JsonResponse({})


@require_POST
def stop_previewing(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    return JsonResponse(
        {"previewing": decisions.stop_previewing(resume, request.POST.getlist("card"))}
    )


@require_POST
def accept(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    skipped = decisions.accept(resume, request.POST.getlist("card"), request.user, _seen(request))
    names = " ".join(f"“{call.label}” {why}." for call, why in skipped)
    return JsonResponse({"notice": f"Skipped: {names}"} if skipped else {})


@require_POST
def confirm(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    decisions.confirm(resume, request.POST.getlist("card"), _seen(request))
    return JsonResponse({})


@require_POST
def reject(request: UserRequest, resume_id: str) -> JsonResponse:
    decisions.reject(owned_resume(request.user, resume_id), request.POST.getlist("card"))
    return JsonResponse({})


@require_POST
def reword(request: UserRequest, resume_id: str, card_id: str) -> JsonResponse:
    texts = {name: request.POST.get(name, "") for name in request.POST}
    proposals.reword(owned_resume(request.user, resume_id), card_id, texts)
    return JsonResponse({})


@require_POST
def fit(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    asked = request.POST.get("pages", "")
    pages = int(asked) if asked.isdecimal() and len(asked) < 5 else 0
    outcome = fitting.propose_fit(resume, pages, request.user)
    context = {
        "outcome": outcome,
        "pages": pages,
        "has_key": keys.payer_for(request.user, resume.membership),
    }
    return render(request, "agent/fit.html", context)


def _seen(request: UserRequest) -> dict[str, int]:
    pairs = (stamp.partition(" ") for stamp in request.POST.getlist("stamp"))
    return {card: int(number[:9]) for card, _, number in pairs if number.isdecimal()}
