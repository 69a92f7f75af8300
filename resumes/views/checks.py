from django.http import HttpResponse
from django.shortcuts import render

from accounts import keys
from accounts.requests import UserRequest
from resumes.checking import findings_for
from resumes.checks import CHECKS, parser_text
from resumes.models import owned_resume

_MOST_SHOWN = 100


def checks_panel(request: UserRequest, resume_id: str) -> HttpResponse:
    resume = owned_resume(request.user, resume_id)
    findings, document = findings_for(resume), resume.document
    context = {
        "findings": [(CHECKS[finding.code], finding) for finding in findings[:_MOST_SHOWN]],
        "problems": sum(finding.severity == "problem" for finding in findings),
        "advice": sum(finding.severity == "advice" for finding in findings),
        "has_key": keys.payer_for(request.user, resume.membership),
        "as_read": "parsed" in request.GET and parser_text(document, resume.photo_of(document)),
    }
    return render(request, "resumes/panels/checks.html", context)
