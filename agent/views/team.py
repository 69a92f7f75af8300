"""The owner's side of a team: whose resume it is, who pays, and sharing it for review."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from accounts import allowance, keys
from accounts.access import chosen_scope
from accounts.requests import UserRequest, site_of
from agent.reviews import access, notices, process
from resumes.document.errors import Refused
from resumes.models import owned_resume


def team_dialog(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    member, review = resume.membership, process.review_of(resume)
    payer = keys.payer_for(request.user, member)
    context = {
        "resume": resume,
        "memberships": request.user.memberships.select_related("team"),
        "team": member and member.team,
        "payer": payer,
        "left": payer and allowance.dollars_left(payer, request.user, member),
        "review": review,
        "advisers": member and [each.user for each in access.advisers_of(member)],
        "managers": member and access.managers_of(member)[:20],
        "picked": review and review.also_with.all(),
        "openings": resume.openings.select_related("reader").order_by("-pk")[:100],
    }
    return render(request, "reviews/team.html", context)


@require_POST
def set_scope(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    process.set_scope(resume, chosen_scope(request.user, request.POST.get("team", "")))
    return JsonResponse({})


@require_POST
def ask_for_review(request: UserRequest, resume_id: str) -> JsonResponse:
    resume, form = owned_resume(request.user, resume_id), request.POST
    review = process.ask(resume, form.get("text", ""), form.getlist("manager"))
    notices.tell_readers(review, site_of(request), f"{request.user} asks for a review")
    return JsonResponse({"notice": "Shared for review."})


@require_POST
def pick_managers(request: UserRequest, resume_id: str) -> JsonResponse:
    process.pick_managers(owned_resume(request.user, resume_id), request.POST.getlist("manager"))
    return JsonResponse({})


@require_POST
def withdraw_review(request: UserRequest, resume_id: str) -> JsonResponse:
    process.withdraw(owned_resume(request.user, resume_id))
    return JsonResponse({"notice": "Withdrawn. Nobody else can open this resume now."})


@require_POST
def comment(request: UserRequest, resume_id: str) -> JsonResponse:
    review, form = process.review_of(owned_resume(request.user, resume_id)), request.POST
    if review is None:
        raise Refused("This resume is not shared for review, so nobody would read the comment.")
    process.comment(review, request.user, form.get("message", ""), form.get("target", ""))
    notices.tell_readers(review, site_of(request), f"{request.user} has replied in a review")
    return JsonResponse({})


@require_POST
def resolve(request: UserRequest, resume_id: str, note_id: str) -> JsonResponse:
    notes = owned_resume(request.user, resume_id).notes
    process.resolve(get_object_or_404(notes, public_id=note_id))
    return JsonResponse({})
