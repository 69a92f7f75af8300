from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from redis import RedisError

from rezzy.middleware import from_script


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    """Answers 200 only if the database and, in the scaled mode, Redis answer too."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        cache.get("health")
    except Error:
        return HttpResponse("The database does not answer.", "text/plain", 503)
    except RedisError:
        return HttpResponse("Redis does not answer.", "text/plain", 503)
    return HttpResponse("ok", "text/plain")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if from_script(request):
        return JsonResponse({"error": "This page has expired. Sign in again."}, status=401)
    return render(request, "expired.html", status=403)
