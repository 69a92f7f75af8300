"""Editing by hand: the Edit and Design panels, and the saves that they make."""

from collections.abc import Callable
from typing import get_args

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from accounts.models import User
from accounts.requests import UserRequest
from resumes import autosave, controls, design_controls, editing
from resumes.document import Document
from resumes.document.content import ProfileField
from resumes.document.errors import Refused, refusal_for
from resumes.document.kinds import KINDS
from resumes.document.languages import LANGUAGES
from resumes.document.photo import MAX_BYTES, prepare_photo
from resumes.document.themes import THEMES
from resumes.models import Resume, owned_resume

Saver = Callable[[Resume, User, autosave.Save], list[str]]


def edit_panel(request: UserRequest, resume_id: str) -> HttpResponse:
    return show_edit_panel(request, owned_resume(request.user, resume_id).document)


def field_editor(request: UserRequest, resume_id: str) -> HttpResponse:
    return show_field_editor(request, owned_resume(request.user, resume_id).document)


def design_panel(request: UserRequest, resume_id: str) -> HttpResponse:
    return show_design_panel(request, owned_resume(request.user, resume_id).document)


@require_POST
def save(request: UserRequest, resume_id: str) -> JsonResponse:
    return save_with(autosave.save, request, owned_resume(request.user, resume_id))


@require_POST
def upload_photo(request: UserRequest, resume_id: str) -> JsonResponse:
    """Stores the picture. The page then sets it on the profile, like any other edit."""
    resume = owned_resume(request.user, resume_id)
    if not (upload := request.FILES.get("photo")):
        raise Refused("Choose a picture first.")
    jpeg = prepare_photo(upload.read(MAX_BYTES + 1))
    return JsonResponse({"photo": editing.store_photo(resume, jpeg)})


def show_edit_panel(
    request: UserRequest, document: Document, advising: bool = False
) -> HttpResponse:
    """An outline with one item open, so that the panel stays small for a long CV."""
    opened = request.GET.get("open", "")
    context = {
        "document": document,
        "advising": advising,
        "opened": opened,
        "profile_fields": controls.profile_fields(document),
        "links": [link.model_dump() for link in document.profile.links],
        "hideable": get_args(ProfileField),
        "sections": controls.outline(document, opened),
        "kinds": KINDS,
        "languages": LANGUAGES,
    }
    template = "letter" if document.kind == "letter" else "edit"
    return render(request, f"resumes/panels/{template}.html", context)


def show_field_editor(request: UserRequest, document: Document) -> HttpResponse:
    """The small editor that opens on the page, at the text that was clicked."""
    target = request.GET.get("target", "")
    item_id, _, field = target.partition(".")
    if not (found := controls.fields_at(document, item_id, field)):
        raise Http404
    return render(request, "resumes/panels/in_place.html", found._asdict() | {"target": target})


def show_design_panel(
    request: UserRequest, document: Document, advising: bool = False
) -> HttpResponse:
    context = {
        "advising": advising,
        "theme": document.layout.structure.theme,
        "themes": THEMES,
        "gallery_version": design_controls.gallery_version(document),
        "groups": design_controls.design_groups(document),
    }
    return render(request, "resumes/panels/design.html", context)


def save_with(saver: Saver, request: UserRequest, resume: Resume) -> JsonResponse:
    try:
        added = saver(resume, request.user, autosave.Save.model_validate_json(request.body))
    except ValidationError as error:
        raise refusal_for(error) from None
    except autosave.EditedElsewhere as conflict:
        return JsonResponse({"error": str(conflict), "current": conflict.current}, status=409)
    return JsonResponse({"added": added})
