import re
import secrets
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.gzip import GZipMiddleware
from django.shortcuts import redirect
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts import tracing
from resumes.document.errors import Refused
from rezzy import lanes

_REQUEST_ID = re.compile(r"[0-9a-fA-F-]{16,64}")


def from_script(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


class NameRequests:
    """An id for the log and the response: the proxy's if it sent one, so that both logs agree."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: Any) -> HttpResponseBase:
        given = request.headers.get("X-Request-ID", "")
        request_id = given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8)
        request.log_subject = f"request={request_id}"
        with tracing.about(request.log_subject):
            response = self.get_response(request)
        response["X-Request-ID"] = request_id
        return response


class RequireLogin(LoginRequiredMiddleware):
    """Every view needs a login unless it says otherwise, and no cache keeps what it shows."""

    def process_view(self, request: Any, view_func: Callable[..., Any], *given: Any) -> Any:
        if getattr(view_func, "login_required", True) and request.user.is_authenticated:
            lanes.name_sender(request, request.user)
        return super().process_view(request, view_func, *given)

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        # A script that followed the redirect would take the sign-in page for a successful save.
        if from_script(request):
            return JsonResponse({"error": "You have been signed out."}, status=401)
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response


class ExplainRefusals(MiddlewareMixin):
    """Views let a refusal rise, and the person sees its reason."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refused):
            return None
        if from_script(request):
            return JsonResponse({"error": str(error)}, status=422)
        messages.error(request, str(error))
        return redirect("resumes")


class CompressText(GZipMiddleware):
    """PDFs, pictures and Word files are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> Any:
        if response.get("Content-Type", "").startswith(("text/", "font/", "application/json")):
            return super().process_response(request, response)
        return response
