from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from agent import structuring
from resumes.models import owned_upload


@require_POST
def ask_claude(request: UserRequest, upload_id: str) -> HttpResponse:
    upload = owned_upload(request.user, upload_id)
    structuring.start(upload)
    return redirect(upload)
