"""The adviser's side of a review: the queue, and the owner's editor at another address."""

from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from accounts.access import MANAGERS, membership_in
from accounts.models import Role
from accounts.requests import UserRequest, site_of
from agent import proposals, timeline
from agent.models import Verdict
from agent.reviews import notices, process, suggesting
from agent.reviews.access import review_for, reviews_for
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.document.hiding import without_hidden
from resumes.models import Resume
from resumes.views import downloads, edit, pages


def queue(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, (*MANAGERS, Role.ADVISER))
    reviews = reviews_for(me).select_related("membership__user", "membership__cohort")
    if answered := "answered" in request.GET:
        reviews = reviews.exclude(verdict=Verdict.WAITING).order_by("-answered_at")
    else:
        reviews = reviews.filter(verdict=Verdict.WAITING).order_by("asked_at")
    page = Paginator(reviews, 50).get_page(request.GET.get("page"))
    context = {"me": me, "tab": "reviews", "page": page, "answered": answered}
    return render(request, "reviews/queue.html", context)


def workspace(request: UserRequest, review_id: str) -> HttpResponse:
    review = review_for(request.user, review_id)
    state = timeline.advisers_state(review, request.user)
    context = {"review": review, "team": review.membership.team, "state": state}
    process.record_opening(review, request.user)
    return render(request, "reviews/workspace.html", context)


def _working_copy(request: UserRequest, review_id: str) -> tuple[Resume, Document]:
    review = review_for(request.user, review_id)
    process.record_opening(review, request.user)
    return review.resume, suggesting.working_copy(suggesting.own_cards(review.resume, request.user))


def marked_pages(request: UserRequest, review_id: str) -> HttpResponse:
    resume, document = _working_copy(request, review_id)
    head = resume.document
    return pages.pages_response(request, resume, document, without_hidden(head, head))


def thumbnail(request: UserRequest, review_id: str) -> HttpResponse:
    return pages.thumbnail_response(request, *_working_copy(request, review_id))


def download(request: UserRequest, review_id: str) -> HttpResponse:
    resume, _ = _working_copy(request, review_id)
    document = resume.document
    return downloads.attachment(resume, document, "pdf", document.profile.name or "Resume")


def edit_panel(request: UserRequest, review_id: str) -> HttpResponse:
    return edit.show_edit_panel(request, _working_copy(request, review_id)[1], advising=True)


def design_panel(request: UserRequest, review_id: str) -> HttpResponse:
    return edit.show_design_panel(request, _working_copy(request, review_id)[1], advising=True)


def field_editor(request: UserRequest, review_id: str) -> HttpResponse:
    return edit.show_field_editor(request, _working_copy(request, review_id)[1])


@require_POST
def suggest(request: UserRequest, review_id: str) -> JsonResponse:
    review = review_for(request.user, review_id)
    response = edit.save_with(suggesting.suggest, request, review.resume)
    notices.tell_owner(review, site_of(request), f"{request.user} has suggestions for your resume")
    return response


@require_POST
def take_back(request: UserRequest, review_id: str, card_id: str) -> JsonResponse:
    resume = review_for(request.user, review_id).resume
    cards = suggesting.own_cards(resume, request.user)
    proposals.withdraw(resume, [cards.calls[number] for number in cards.named([card_id])])
    return JsonResponse({})


@require_POST
def comment(request: UserRequest, review_id: str) -> JsonResponse:
    review, form = review_for(request.user, review_id), request.POST
    process.comment(review, request.user, form.get("message", ""), form.get("target", ""))
    notices.tell_owner(review, site_of(request), f"{request.user} has comments on your resume")
    return JsonResponse({})


@require_POST
def resolve(request: UserRequest, review_id: str, note_id: str) -> JsonResponse:
    process.resolve(get_object_or_404(review_for(request.user, review_id).notes, public_id=note_id))
    return JsonResponse({})


@require_POST
def answer(request: UserRequest, review_id: str) -> JsonResponse:
    review, form = review_for(request.user, review_id), request.POST
    verdict, version = form.get("verdict"), form.get("version", "")
    if verdict not in (Verdict.APPROVED, Verdict.CHANGES) or not version.isdecimal():
        raise Refused("Choose to approve, or to ask for changes.")
    process.answer(review, request.user, Verdict(verdict), int(version[:9]), form.get("text", ""))
    news = (
        "approved your resume" if verdict == Verdict.APPROVED else "asks for changes to your resume"
    )
    notices.tell_owner(review, site_of(request), f"{request.user} {news}", topic=verdict)
    return JsonResponse({})
