"""The list of resumes, and what can be done to a resume as a whole."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.access import chosen_scope
from accounts.requests import UserRequest
from resumes import copies, editing, shelf
from resumes.document import Document, Section
from resumes.document.errors import Refused
from resumes.examples import EXAMPLES, example
from resumes.models import UNTITLED, Actor, owned_resume

_SHELVES = {
    "active": Q(binned_at=None, archived_at=None),
    "archive": Q(binned_at=None, archived_at__isnull=False),
    "bin": Q(binned_at__isnull=False),
}


def resume_list(request: UserRequest, shelf_name: str = "active") -> HttpResponse:
    resumes = request.user.resumes.filter(_SHELVES[shelf_name]).select_related(
        "target", "membership__team"
    )
    resumes = resumes.defer("content", "source_content", "target__text").order_by("-edited_at")
    page = Paginator(resumes, 36).get_page(request.GET.get("page"))
    return render(
        request, "resumes/list.html", _starts(request) | {"page": page, "shelf": shelf_name}
    )


def new_resume(request: UserRequest) -> HttpResponse:
    if request.method != "POST":
        return show_starts(request)
    user, name = request.user, request.POST.get("example", "")
    membership = chosen_scope(user, request.POST.get("team", ""))
    if name in EXAMPLES:
        title, document, how = f"{EXAMPLES[name]} (example)", example(name), "an example"
    else:
        sections = [Section(kind="experience"), Section(kind="education"), Section(kind="skills")]
        title, document, how = UNTITLED, Document(sections=sections), "a blank page"
    origin = editing.Origin(Actor.OWNER, user, f"Started from {how}")
    return redirect(shelf.start(user, membership, title, document, origin))


def show_starts(request: UserRequest, refusal: Refused | None = None) -> HttpResponse:
    context = _starts(request) | {"error": refusal, "pasted": request.POST.get("text", "")}
    return render(request, "resumes/new.html", context, status=422 if refusal else 200)


@require_POST
def rename(request: UserRequest, resume_id: str) -> HttpResponse:
    shelf.rename(owned_resume(request.user, resume_id), request.POST.get("title", ""))
    return JsonResponse({}) if request.htmx else redirect("resumes")


@require_POST
def duplicate(request: UserRequest, resume_id: str) -> HttpResponse:
    return redirect(copies.duplicate(owned_resume(request.user, resume_id)))


@require_POST
def archive(request: UserRequest, resume_id: str, archived: bool) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    shelf.set_archived(resume, archived)
    return _done(request, f"“{resume.title}” is {'in' if archived else 'out of'} the archive.")


@require_POST
def move_to_bin(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    shelf.set_binned(resume, True)
    return _done(request, f"“{resume.title}” is in the bin. You can restore it from there.")


@require_POST
def take_from_bin(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id, binned=True)
    shelf.set_binned(resume, False)
    return _done(
        request, f"“{resume.title}” is restored.", "archive" if resume.archived_at else "resumes"
    )


@require_POST
def destroy(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id, binned=True)
    resume.delete()
    return _done(request, f"“{resume.title}” is deleted for good.", "bin")


def _starts(request: UserRequest) -> dict[str, Any]:
    return {
        "examples": EXAMPLES,
        "memberships": request.user.memberships.select_related("team"),
        "team": request.POST.get("team") or request.GET.get("team", ""),
    }


def _done(request: UserRequest, message: str, then: str = "resumes") -> HttpResponse:
    messages.success(request, message)
    return redirect(then)
