from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from rezzy.middleware import from_script


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    """Answers 200 only if the database and, in the scaled mode, Redis answer too."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    cache.get("health")
    return HttpResponse("ok", content_type="text/plain")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if from_script(request):
        return JsonResponse({"error": "This page has expired. Sign in again."}, status=401)
    return render(request, "expired.html", status=403)
