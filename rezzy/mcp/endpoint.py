"""The door to MCP is a Django view, so it has the site's Host check, HTTPS and connections."""

from asgiref.sync import async_to_sync
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from rezzy.api import auth, failures, problems
lazy from rezzy.mcp.transport import exchange  # The SDK takes most of a second to load.


@login_not_required
@csrf_exempt
def endpoint(request: HttpRequest) -> HttpResponse:
    try:
        _require_own_origin(request)
        token = auth.admit(request)
        if request.method != "POST":  # There are no sessions to stream from or to end.
            raise problems.wrong_method("POST")
        body = request.body
    except Exception as error:
        return failures.answer(request, error)
    return async_to_sync(exchange)(token, dict(request.headers), body)


def _require_own_origin(request: HttpRequest) -> None:
    own = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    if request.headers.get("Origin", own[0]) not in own:
        raise problems.Problem(403, "forbidden", "Pages of other sites cannot call this.")
