"""Which error answers each exception."""

import logging

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from ninja.errors import HttpError, ValidationError

from agent.stacking import OutOfDate
from jobs.reading import Unreadable
from resumes.document.errors import Refused
from resumes.views.forms import Invalid
from rezzy.api.problems import Problem, not_found

log = logging.getLogger(__name__)
_MOST_FAULTS = 5


def answer(request: HttpRequest, error: object) -> HttpResponse:
    if problem := _expected(error):
        return problem.response()
    log.exception("%s %s failed", request.method, request.path)
    return Problem(500, "server_error", "Something went wrong inside Rezzy.").response()


def _expected(error: object) -> Problem | None:
    match error:
        case Problem():
            return error
        case HttpError(__cause__=Problem() as problem):  # Ninja wraps what the parser raises.
            return problem
        case Http404():
            return not_found()
        case OutOfDate():
            return Problem(409, "out_of_date", str(error))
        case Invalid():
            return Problem(422, "invalid", str(error))
        case Refused():
            return Problem(422, "refused", str(error), choices=error.choices)
        case Unreadable():
            return Problem(422, "refused", str(error))
        case ValidationError():
            return Problem(422, "invalid", _faults(error))
        case RequestDataTooBig():
            return Problem(413, "too_large", "The request is too large.")
        case SuspiciousOperation() | MultiPartParserError() | HttpError():
            return Problem(400, "malformed", "The request cannot be read.")
    return None


def _faults(error: ValidationError) -> str:
    """A place is (source, the view's parameter, field...), and the caller knows only the last."""
    faults = []
    for fault in error.errors[:_MOST_FAULTS]:
        source, *path = fault["loc"]
        fields = path[1:] if source == "body" else path[-1:]
        faults.append(f"{'.'.join(map(str, fields)) or source}: {fault['msg']}")
    return "; ".join(faults) + "."
