"""The Job panel: a resume's postings, its target, and how well it covers that."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts import keys
from accounts.models import Membership, User
from accounts.requests import UserRequest
from jobs import postings
from jobs.forms import NewPostingForm
from jobs.models import Posting, owned_posting
from jobs.reading import Unreadable
from jobs.views import posting_list
from resumes import importers, shelf
from resumes.document.errors import Refused
from resumes.importers.signatures import is_pdf, is_zip
from resumes.matching import match_resume
from resumes.models import Sent, owned_resume
from resumes.views.forms import require_valid


def job_panel(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    document, target = resume.document, resume.target
    is_letter = document.kind == "letter"
    sent = Sent.objects.filter(posting__in=[target] if target else [], revision__resume=resume)
    context = {
        "resume": resume,
        "target": target,
        "is_letter": is_letter,
        "has_key": keys.payer_for(request.user, resume.membership),
        "match": match_resume(document, target.text) if target and not is_letter else None,
        "sent": sent.select_related("revision").first(),
        "comparing": "compare" in request.GET,
        "attached": resume.postings.defer("text"),
        "others": request.user.postings.exclude(resumes=resume).defer("text")[:200],
    }
    return render(request, "resumes/panels/job.html", context)


@require_POST
def add_to_list(request: UserRequest) -> HttpResponse:
    form = NewPostingForm(request.user, request.POST, request.FILES)
    if form.is_valid():
        try:
            posting = _add(form, request.user, form.cleaned_data["membership"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("posting", posting.public_id)
    return posting_list(request, form)


@require_POST
def add_and_target(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    form = NewPostingForm(request.user, request.POST, request.FILES)
    require_valid(form)
    shelf.set_target(resume, _add(form, request.user, resume.membership))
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


@require_POST
def mark_sent(request: UserRequest, resume_id: str, posting_id: str) -> JsonResponse:
    shelf.mark_sent(owned_resume(request.user, resume_id), owned_posting(request.user, posting_id))
    return JsonResponse({"notice": "Recorded. The posting keeps this exact version."})


def _add(form: NewPostingForm, user: User, membership: Membership | None) -> Posting:
    """Here rather than in `jobs`, because a PDF or Word file needs the resume importer's reader."""
    file, data = form.cleaned_data["file"], form.cleaned_data["text"].encode()
    if file is not None:
        data = file.read(importers.MAX_BYTES + 1)
        if is_pdf(data) or is_zip(data):
            data = "\n".join(importers.read_isolated(data, file.name).source).encode()
    try:
        return postings.add(user, membership, data, file.name if file is not None else "")
    except Unreadable as error:
        raise Refused(str(error)) from None
