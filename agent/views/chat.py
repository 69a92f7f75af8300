from django.db.models import Count, Max, OuterRef, Subquery
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from agent import conversations, turns
from agent.models import Turn
from resumes.models import owned_resume


@require_POST
def send(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    nonce = slugify(request.POST.get("nonce", ""))[:64]
    turn = turns.start(
        resume,
        request.user,
        request.POST.get("message", ""),
        nonce,
        typed="prepared" not in request.POST,
    )
    return JsonResponse({"turn": turn.public_id})


@require_POST
def stop(request: UserRequest, resume_id: str, turn_id: str) -> JsonResponse:
    turns.stop(get_object_or_404(owned_resume(request.user, resume_id).turns, public_id=turn_id))
    return JsonResponse({})


@require_POST
def retry(request: UserRequest, resume_id: str, turn_id: str) -> JsonResponse:
    # The first of two clicks may have replaced the turn already.
    if turn := owned_resume(request.user, resume_id).turns.filter(public_id=turn_id).first():
        turns.retry(turn)
    return JsonResponse({})


def conversation_list(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    first = Turn.objects.filter(conversation=OuterRef("pk")).order_by("pk").values("message")[:1]
    listed = resume.conversations.annotate(
        opening=Subquery(first), length=Count("turns"), last_at=Max("turns__created_at")
    )
    context = {
        "conversations": listed.filter(length__gt=0).order_by("-last_at")[:100],
        "current": conversations.current(resume),
    }
    return render(request, "agent/conversations.html", context)


@require_POST
def open_conversation(
    request: UserRequest, resume_id: str, conversation_id: str = ""
) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    chosen = (
        get_object_or_404(resume.conversations, public_id=conversation_id)
        if conversation_id
        else None
    )
    conversations.open_conversation(resume, chosen)
    return JsonResponse({})
