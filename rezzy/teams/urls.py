from django.urls import include, path

from rezzy.teams import home, settings_page

_team = [
    path("", home.home, name="team"),
    path("placements", home.report_placement, name="report-placement"),
    path("placements/<slug:placement_id>/remove", home.remove_placement, name="remove-placement"),
    path("settings", settings_page.settings_page, name="team-settings"),
    path("settings/remove-key", settings_page.remove_key, name="remove-team-key"),
]

urlpatterns = [path("teams/<slug:team_id>/", include(_team))]
