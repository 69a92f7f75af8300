from django.urls import include, path

from rezzy.dashboard import views

_for_team = [
    path("dashboard", views.dashboard, name="team-dashboard"),
    path("dashboard.csv", views.dashboard_csv, name="team-dashboard-csv"),
    path("dashboard/insights", views.team_insights, name="team-insights"),
    path("members", views.members, name="team-members"),
    path("members.csv", views.members_csv, name="team-members-csv"),
]
urlpatterns = [path("teams/<slug:team_id>/", include(_for_team))]
