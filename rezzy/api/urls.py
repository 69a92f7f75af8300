from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, include, path, re_path
from django.views.decorators.csrf import csrf_exempt

from rezzy.api import problems, reference, token_page
from rezzy.api.v1 import api

View = Callable[..., HttpResponse]


def _outside_the_site(view: View) -> View:
    """Tokens replace the login and the CSRF check, and a 405 is an error like the rest."""

    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        if response.status_code == 405:
            return problems.wrong_method(response["Allow"]).response()
        return response

    return login_not_required(csrf_exempt(answer))


def _unknown(request: HttpRequest) -> HttpResponse:
    return problems.not_found().response()


_patterns, _app, _namespace = api.urls
for _pattern in _patterns:
    assert isinstance(_pattern, URLPattern)
    is_root = _pattern.name == "api-root"
    _pattern.callback = _outside_the_site(_unknown if is_root else _pattern.callback)

urlpatterns = [
    path("settings/tokens/", token_page.token_list, name="tokens"),
    path("settings/tokens/<slug:token_id>/revoke", token_page.revoke, name="revoke-token"),
    path("api/v1/docs", reference.page, name="api-reference"),
    path("api/v1/", include((_patterns, _app), _namespace)),
    re_path(r"^api/", _outside_the_site(_unknown), name="api-unknown"),
]
