"""Inviting people. A secret is mailed or shown in the answer to its POST, and never again."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import invitation_mail, invitations
from accounts.access import MANAGERS, membership_in
from accounts.invitations import Issued
from accounts.models import Invitation, Membership
from accounts.requests import UserRequest, site_of
from accounts.rosters import Row
from accounts.spreadsheets import as_csv
from accounts.team_forms import LinkForm, PreviewedForm, RosterForm
from accounts.views.refusals import explaining

_ROWS_SHOWN = 50


def invitation_list(request: UserRequest, team_id: str) -> HttpResponse:
    """A POST only previews: nothing is stored or sent until the preview is confirmed."""
    me = membership_in(request.user, team_id, MANAGERS)
    form = RosterForm(request.POST or None, request.FILES or None, me.team)
    if form.is_valid():
        return _preview(request, me, form.cleaned_data["rows"])
    search = " ".join(request.GET.get("q", "").replace("\0", "").split())
    listed = _personal(me).filter(Q(email__icontains=search) | Q(name__icontains=search))
    paginator = Paginator(listed.select_related("cohort").order_by("-pk"), _ROWS_SHOWN)
    context = {
        "form": form,
        "link_form": LinkForm(None, me.team),
        "links": me.team.invitations.filter(email="").select_related("cohort").order_by("-pk"),
        "page": paginator.get_page(request.GET.get("page")),
        "search": search,
    }
    return _render(request, me, "invitations", context)


@require_POST
def send_invitations(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    form = PreviewedForm(request.POST)
    if not form.is_valid():
        messages.error(request, "That preview cannot be read, so nothing was sent.")
        return redirect("team-invitations", team_id)
    with explaining(request, form), transaction.atomic():
        return _deliver(request, me, invitations.invite(me, form.cleaned_data["rows"]))
    return _preview(request, me, form.cleaned_data["rows"], form.non_field_errors()[0])


@require_POST
def make_link(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    form = LinkForm(request.POST, me.team)
    if not form.is_valid():
        messages.error(request, "Choose one of the team's cohorts, and when the link expires.")
        return redirect("team-invitations", team_id)
    with explaining(request):
        return _show_links(request, me, [invitations.make_link(me, **form.cleaned_data)])
    return redirect("team-invitations", team_id)


@require_POST
def resend_invitation(request: UserRequest, team_id: str, invitation_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    invitation = get_object_or_404(_personal(me), public_id=invitation_id)
    with explaining(request), transaction.atomic():
        return _deliver(request, me, [invitations.renew(me, invitation)])
    return redirect("team-invitations", team_id)


@require_POST
def revoke_invitation(request: UserRequest, team_id: str, invitation_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    invitation = get_object_or_404(me.team.invitations, public_id=invitation_id)
    return _revoke(request, me, me.team.invitations.filter(pk=invitation.pk))


@require_POST
def revoke_all(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    return _revoke(request, me, _personal(me))


def _personal(me: Membership) -> QuerySet[Invitation]:
    return me.team.invitations.exclude(email="")


def _revoke(request: UserRequest, me: Membership, chosen: QuerySet[Invitation]) -> HttpResponse:
    with explaining(request):
        number = invitations.revoke(me, chosen)
        messages.success(request, f"Revoked {number:,} invitation{pluralize(number)}.")
    return redirect("team-invitations", me.team.public_id)


def _preview(
    request: UserRequest, me: Membership, rows: list[Row], refusal: object = ""
) -> HttpResponse:
    rows = invitations.vet(me.team, rows)
    ready = [row for row in rows if not row.problem]
    known = {"", *(cohort.name.casefold() for cohort in me.team.cohorts.all())}
    named = {row.cohort.casefold(): row.cohort for row in reversed(ready)}
    context = {
        "refusal": refusal,
        "ready": ready,
        "shown": ready[:_ROWS_SHOWN],
        "skipped": [row for row in rows if row.problem],
        "admins": sum(row.role == "admin" for row in ready),
        "new_cohorts": sorted(name for key, name in named.items() if key not in known),
        "packed": PreviewedForm.pack(ready),
    }
    return _render(request, me, "preview", context)


def _deliver(request: UserRequest, me: Membership, issued: list[Issued]) -> HttpResponse:
    if not settings.EMAIL_URL or "links" in request.POST:
        return _show_links(request, me, issued)
    invitation_mail.send(request.user, issued, _link_maker(request))
    messages.success(request, f"Sending {len(issued):,} invitation{pluralize(len(issued))}.")
    return redirect("team-invitations", me.team.public_id)


def _show_links(request: UserRequest, me: Membership, issued: list[Issued]) -> HttpResponse:
    link_to = _link_maker(request)
    links = [(invitation, link_to(secret)) for invitation, secret in issued]
    rows = ((invitation.email, invitation.name, link) for invitation, link in links)
    context = {
        "first": issued[0].invitation,
        "number": len(links),
        "shown": links[:_ROWS_SHOWN],
        "csv": b64encode(as_csv(("Email", "Name", "Link"), rows).encode()).decode(),
    }
    return _render(request, me, "links", context)


def _link_maker(request: UserRequest) -> Callable[[str], str]:
    site = site_of(request)
    return lambda secret: site + reverse("join", args=[secret])


def _render(
    request: UserRequest, me: Membership, name: str, context: dict[str, Any]
) -> HttpResponse:
    shared = {"me": me, "tab": "invitations", "can_mail": bool(settings.EMAIL_URL)}
    return render(request, f"teams/{name}.html", shared | context)
