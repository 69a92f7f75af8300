from django.urls import include, path

from rezzy import views
from rezzy.mcp.endpoint import endpoint as mcp_endpoint

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("mcp", mcp_endpoint, name="mcp"),
    path("", include("rezzy.api.urls")),
    path("accounts/", include("allauth.urls")),
    path("", include("accounts.urls")),
    path("", include("rezzy.teams.urls")),
    path("", include("rezzy.dashboard.urls")),
    path("", include("rezzy.account.urls")),
    path("", include("resumes.urls")),
    path("postings/", include("jobs.urls")),
    path("", include("agent.urls")),
]
