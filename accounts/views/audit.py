from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from accounts.access import MANAGERS, membership_in
from accounts.requests import UserRequest

_TOPICS = ("membership", "role", "cohort", "sharing", "key", "budget", "rules", "team")


def audit_log(request: UserRequest, team_id: str) -> HttpResponse:
    me = membership_in(request.user, team_id, MANAGERS)
    events = me.team.audit_events.select_related("actor", "subject").order_by("-pk")
    topic = next((each for each in _TOPICS if each == request.GET.get("topic")), "")
    if topic:
        events = events.filter(topic=topic)
    page = Paginator(events, 50).get_page(request.GET.get("page"))
    context = {"me": me, "tab": "audit", "page": page, "topics": _TOPICS, "topic": topic}
    return render(request, "teams/audit.html", context)
