"""Importing a file or pasted text, and the page that shows the source beside the result."""

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts import keys
from accounts.access import chosen_scope
from accounts.requests import UserRequest
from resumes import importers, uploads
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.document.values import clean_line
from resumes.models import owned_upload
from resumes.operations.lookup import name_of
from resumes.typesetting import render_pages
from resumes.views import sheets
from resumes.views.shelf import show_starts

# Past these, lines are kept without a choice, and entries are not offered as homes.
_MOST_LINES, _MOST_HOMES = 200, 60


@require_POST
def upload_file(request: UserRequest) -> HttpResponse:
    membership = chosen_scope(request.user, request.POST.get("team", ""))
    if file := request.FILES.get("file"):
        data, filename = file.read(importers.MAX_BYTES + 1), clean_line(file.name or "")
    else:
        data, filename = request.POST.get("text", "").encode(), ""
    try:
        return redirect(uploads.receive(request.user, membership, data, filename))
    except Refused as refusal:
        return show_starts(request, refusal)


def review(request: UserRequest, upload_id: str) -> HttpResponse:
    try:
        upload = owned_upload(request.user, upload_id)
    except Http404:  # As after saving it and pressing Back.
        return render(request, "resumes/upload_gone.html", status=404)
    data = bytes(upload.data)
    if "source" in request.GET:
        return sheets.source_picture(request, data)
    document = Document.model_validate(upload.content or {})
    pages = render_pages(document, bytes(upload.photo or b"") or None) if upload.content else []
    if "page" in request.GET:
        return sheets.page_picture(request, pages)
    context = {
        "upload": upload,
        "has_key": keys.payer_for(request.user, upload.membership),
        "pictures": sheets.source_addresses(data),
        "pages": sheets.page_addresses(pages),
        "sections": [(name_of(section), len(section.entries)) for section in document.sections],
        "unplaced": upload.unplaced[:_MOST_LINES],
        "more_unplaced": len(upload.unplaced[_MOST_LINES:]),
        "homes": [(entry.id, name_of(entry)) for entry in document.entries()[:_MOST_HOMES]],
    }
    return render(request, "resumes/upload.html", context)


def progress(request: UserRequest, upload_id: str) -> JsonResponse:
    upload = owned_upload(request.user, upload_id)
    return JsonResponse({"working": upload.working, "percent": upload.percent})


@require_POST
def save(request: UserRequest, upload_id: str) -> HttpResponse:
    upload = owned_upload(request.user, upload_id)
    # The lines' numbers belong to one reading, and Claude's may have replaced it since.
    if request.POST.get("reading", str(upload.by_claude)) != str(upload.by_claude):
        return redirect(upload)
    homes = {at: request.POST.get(f"line-{at}", "") for at in range(_MOST_LINES)}
    return redirect(uploads.save(upload, homes))


@require_POST
def discard(request: UserRequest, upload_id: str) -> HttpResponse:
    owned_upload(request.user, upload_id).delete()
    return redirect("new-resume")
