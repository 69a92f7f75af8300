"""Taking all of one's data, and erasing it."""

from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from typing import Any

from allauth.account.decorators import reauthentication_required
from allauth.core import ratelimit
from asgiref.sync import sync_to_async
from django.contrib import auth, messages
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone

from accounts import teams
from accounts.models import Team
from accounts.requests import UserRequest
from rezzy.account import deletion, export
from rezzy.account.forms import DeletionForm


class PiecewiseFile(FileResponse):
    """Under ASGI, Django's own reads the whole file into a list before it sends any."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        pieces: Any = iter(self)
        while piece := await sync_to_async(lambda: next(pieces, b""))():
            yield piece


@reauthentication_required  # type: ignore[untyped-decorator]
def export_data(request: UserRequest) -> HttpResponseBase:
    if request.method != "POST":
        return render(request, "settings/export.html")
    refusal: HttpResponse | None = ratelimit.consume_or_429(request, action="export")
    if refusal:
        return refusal
    file = TemporaryFile()  # noqa: SIM115  The response closes it.
    export.write(request.user, file)
    file.seek(0)
    return PiecewiseFile(file, as_attachment=True, filename=f"rezzy-{timezone.localdate()}.zip")


@reauthentication_required  # type: ignore[untyped-decorator]
def delete_account(request: UserRequest) -> HttpResponse:
    user = request.user
    form = DeletionForm(user, request.POST or None)
    if form.is_valid():
        try:
            deletion.delete_account(user)
        except teams.NotAllowed as refusal:
            form.add_error(None, str(refusal))
        else:
            auth.logout(request)
            messages.success(request, "Your account and everything in it have been erased.")
            return redirect("account_login")
    joined = Team.objects.filter(pk__in=user.memberships.values("team"))
    context = {
        "form": form,
        "needing_an_heir": teams.needing_an_heir(user),
        "ending": [team for team in joined if team.memberships.count() == 1],
    }
    return render(request, "settings/delete.html", context)
