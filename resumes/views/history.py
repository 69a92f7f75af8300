from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from resumes import editing
from resumes.document.values import clean_line
from resumes.models import Revision, owned_resume
from resumes.operations.describe import describe

_ROWS_SHOWN = 12


def history_panel(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    revisions = resume.revisions.select_related("author").defer("content").order_by("-number")
    if named_only := bool(request.GET.get("named")):
        revisions = revisions.exclude(name="")
    asked = request.GET.get("open", "")
    opened = int(asked) if asked.isdecimal() and len(asked) < 10 else 0
    pair = [
        each.document
        for each in resume.revisions.filter(number__in=[opened - 1, opened]).order_by("number")
    ]
    rows = describe(pair[0], pair[1])["rows"] if len(pair) == 2 else []
    context = {
        "resume": resume,
        "page": Paginator(revisions, 40).get_page(request.GET.get("page")),
        "named_only": named_only,
        "opened": opened,
        "rows": rows[:_ROWS_SHOWN],
        "more_rows": len(rows[_ROWS_SHOWN:]),
    }
    return render(request, "resumes/panels/history.html", context)


@require_POST
def undo(request: UserRequest, resume_id: str) -> JsonResponse:
    return JsonResponse(
        {"notice": editing.undo(owned_resume(request.user, resume_id), request.user)}
    )


@require_POST
def redo(request: UserRequest, resume_id: str) -> JsonResponse:
    return JsonResponse(
        {"notice": editing.redo(owned_resume(request.user, resume_id), request.user)}
    )


@require_POST
def name(request: UserRequest, resume_id: str, number: int) -> JsonResponse:
    given = clean_line(request.POST.get("name", ""))[:100]
    editing.name_revision(_revision(request, resume_id, number), given)
    return JsonResponse({"notice": f"Named “{given}”." if given else "The name is removed."})


@require_POST
def restore(request: UserRequest, resume_id: str, number: int) -> JsonResponse:
    editing.restore(_revision(request, resume_id, number), request.user)
    return JsonResponse({"notice": "Restored. The later versions are still in History."})


@require_POST
def revert(request: UserRequest, resume_id: str, number: int) -> JsonResponse:
    editing.revert(_revision(request, resume_id, number), request.user)
    return JsonResponse({"notice": "That change is reverted, and the later ones are kept."})


def _revision(request: UserRequest, resume_id: str, number: int) -> Revision:
    return get_object_or_404(owned_resume(request.user, resume_id).revisions, number=number)
