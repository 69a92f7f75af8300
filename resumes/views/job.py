"""The Job panel: the postings attached to a resume, and which of them is the target."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from jobs.forms import PostingForm
from jobs.models import Posting, owned_posting
from resumes import shelf
from resumes.document.errors import Refused
from resumes.models import owned_resume


def job_panel(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    context = {
        "resume": resume,
        "attached": resume.postings.defer("text"),
        "others": request.user.postings.exclude(resumes=resume).defer("text"),
        "form": PostingForm(),
    }
    return render(request, "resumes/panels/job.html", context)


@require_POST
def paste_posting(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    form = PostingForm(request.POST, instance=Posting(owner=request.user))
    if not form.is_valid():
        raise Refused(
            " ".join(f"{field.label}: {error}" for field in form for error in field.errors)
        )
    shelf.set_target(resume, form.save())
    return JsonResponse({})


@require_POST
def set_target(request: UserRequest, resume_id: str) -> JsonResponse:
    resume, chosen = owned_resume(request.user, resume_id), request.POST.get("posting")
    shelf.set_target(resume, owned_posting(request.user, chosen) if chosen else None)
    return JsonResponse({})


@require_POST
def detach(request: UserRequest, resume_id: str, posting_id: str) -> JsonResponse:
    shelf.detach(owned_resume(request.user, resume_id), owned_posting(request.user, posting_id))
    return JsonResponse({})
