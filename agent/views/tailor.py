"""Tailored copies, cover letters, and the fixes that checks offer."""

from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.requests import UserRequest
from agent import decisions, proposals, tailoring
from resumes.checking import findings_for
from resumes.document.errors import Refused
from resumes.models import Actor, owned_resume


@require_POST
def tailor(request: UserRequest, resume_id: str) -> HttpResponse:
    copy = tailoring.tailor(owned_resume(request.user, resume_id))
    return HttpResponseClientRedirect(copy.get_absolute_url())


@require_POST
def write_letter(request: UserRequest, resume_id: str) -> HttpResponse:
    letter = tailoring.write_letter(owned_resume(request.user, resume_id))
    return HttpResponseClientRedirect(letter.get_absolute_url())


@require_POST
def fix(request: UserRequest, resume_id: str) -> JsonResponse:
    resume = owned_resume(request.user, resume_id)
    for finding in findings_for(resume):
        if finding.fix and f"{finding.code} {finding.target}" == request.POST.get("finding"):
            by = proposals.Proposer(Actor.CHECK, request.user)
            card = proposals.propose(resume, finding.fix, by).call
            decisions.preview(resume, [card.public_id])
            return JsonResponse({"notice": "The fix is on the page, and its card is in the chat."})
    raise Refused("That no longer needs fixing.")
