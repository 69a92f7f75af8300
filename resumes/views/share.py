"""Making share links, and what their visitors see."""

from allauth.core import ratelimit
from django import forms
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.hashers import check_password
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest, site_of
from resumes import sharing
from resumes.exporters import FORMATS
from resumes.models import ShareLink, owned_resume
from resumes.typesetting import render_pages
from resumes.views import sheets
from resumes.views.downloads import attachment
from resumes.views.forms import require_valid


class LinkForm(forms.Form):
    label = forms.CharField(max_length=100, required=False)
    days = forms.IntegerField(min_value=1, max_value=3650, required=False)
    password = forms.CharField(max_length=200, required=False)
    follow = forms.BooleanField(required=False)


def link_list(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    links = resume.links.select_related("pinned").defer("pinned__content").order_by("-pk")
    context = {
        "resume": resume,
        "links": [(link, site_of(request) + link.get_absolute_url()) for link in links],
    }
    return render(request, "resumes/panels/links.html", context)


@require_POST
@sensitive_post_parameters()
def create_link(request: UserRequest, resume_id: str) -> JsonResponse:
    resume, form = owned_resume(request.user, resume_id), LinkForm(request.POST)
    require_valid(form)
    sharing.share(resume, **form.cleaned_data)
    return JsonResponse({})


@require_POST
def revoke_link(request: UserRequest, resume_id: str, link_id: str) -> JsonResponse:
    owned_resume(request.user, resume_id).links.filter(public_id=link_id).delete()
    return JsonResponse({"notice": "The link no longer works."})


@login_not_required
@sensitive_post_parameters()
def shared(request: HttpRequest, link_id: str, as_pdf: bool = False) -> HttpResponse:
    link = sharing.live_link(link_id)
    if link is None:
        response = render(request, "resumes/shared_gone.html", status=404)
    elif link.password_hash and link_id not in request.session.get("unlocked", []):
        response = _ask_password(request, link)
    elif as_pdf:
        document = sharing.shared_document(link)
        # Never the resume's title, which is the owner's private note.
        response = attachment(link.resume, document, "pdf", document.profile.name or "Resume")
    else:
        response = _show(request, link)
    response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
    return response


def _show(request: HttpRequest, link: ShareLink) -> HttpResponse:
    document = sharing.shared_document(link)
    pages = render_pages(document, link.resume.photo_of(document))
    if "page" in request.GET:
        return sheets.page_picture(request, pages)
    if request.method == "GET" and request.user.pk != link.resume.owner_id:
        sharing.count_view(link)
    context = {
        "link_id": link.public_id,
        "name": document.profile.name or "Resume",
        "language": document.language,
        "pages": sheets.page_addresses(pages),
        "text": FORMATS["txt"].write(document).decode(),
    }
    return render(request, "resumes/shared.html", context)


def _ask_password(request: HttpRequest, link: ShareLink) -> HttpResponse:
    error = ""
    if request.method == "POST":
        if not ratelimit.consume(request, action="share_password", key=link.public_id):
            error = "Too many tries. Wait a few minutes."
        elif check_password(request.POST.get("password", "").strip(), link.password_hash):
            request.session["unlocked"] = [
                *request.session.get("unlocked", [])[-20:],
                link.public_id,
            ]
            return redirect(link)
        else:
            error = "That is not the password."
    return render(request, "resumes/shared_locked.html", {"error": error}, status=403)
