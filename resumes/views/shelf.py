"""The list of resumes, and what can be done to a resume as a whole."""

from pathlib import PurePath

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from resumes import editing, importers, shelf
from resumes.document import Document, Section
from resumes.document.errors import Refused
from resumes.document.values import clean_line
from resumes.examples import EXAMPLES, example
from resumes.models import Actor, owned_resume

_SHELVES = {
    "active": Q(binned_at=None, archived_at=None),
    "archive": Q(binned_at=None, archived_at__isnull=False),
    "bin": Q(binned_at__isnull=False),
}


def resume_list(request: UserRequest, shelf_name: str = "active") -> HttpResponse:
    resumes = request.user.resumes.filter(_SHELVES[shelf_name]).select_related("target")
    resumes = resumes.defer("content", "target__text").order_by("-edited_at")
    page = Paginator(resumes, 36).get_page(request.GET.get("page"))
    return render(
        request, "resumes/list.html", {"page": page, "shelf": shelf_name, "examples": EXAMPLES}
    )


def new_resume(request: UserRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "resumes/new.html", {"examples": EXAMPLES})
    user, name = request.user, request.POST.get("example", "")
    if upload := request.FILES.get("file"):
        filename = clean_line(upload.name or "")
        try:
            found = importers.read_resume(upload.read(importers.MAX_BYTES + 1), filename)
        except Refused as refusal:
            return render(
                request, "resumes/new.html", {"examples": EXAMPLES, "error": refusal}, status=422
            )
        title = (found.document.profile.name or PurePath(filename).stem)[: shelf.MAX_TITLE]
        origin = editing.Origin(Actor.IMPORT, user, f"Imported {filename}")
        return redirect(editing.create(user, title, found.document, origin, found.photo))
    if name in EXAMPLES:
        origin = editing.Origin(Actor.OWNER, user, "Started from an example")
        return redirect(editing.create(user, f"{EXAMPLES[name]} (example)", example(name), origin))
    sections = [Section(kind="experience"), Section(kind="education"), Section(kind="skills")]
    origin = editing.Origin(Actor.OWNER, user, "Started from a blank page")
    return redirect(editing.create(user, "Untitled resume", Document(sections=sections), origin))


@require_POST
def rename(request: UserRequest, resume_id: str) -> HttpResponse:
    shelf.rename(owned_resume(request.user, resume_id), request.POST.get("title", ""))
    return JsonResponse({}) if request.htmx else redirect("resumes")


@require_POST
def duplicate(request: UserRequest, resume_id: str) -> HttpResponse:
    return redirect(shelf.duplicate(owned_resume(request.user, resume_id)))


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


def _done(request: UserRequest, message: str, then: str = "resumes") -> HttpResponse:
    messages.success(request, message)
    return redirect(then)
