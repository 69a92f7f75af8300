from django.urls import URLPattern, URLResolver, include, path

from accounts.views import audit, cohorts, invitations, joining, members, teams

_invitations = [
    path("send", invitations.send_invitations, name="send-invitations"),
    path("link", invitations.make_link, name="make-invitation-link"),
    path("revoke", invitations.revoke_all, name="revoke-all-invitations"),
    path("<slug:invitation_id>/resend", invitations.resend_invitation, name="resend-invitation"),
    path("<slug:invitation_id>/revoke", invitations.revoke_invitation, name="revoke-invitation"),
]

_team: list[URLPattern | URLResolver] = [
    path("leave", teams.leave_team, name="leave-team"),
    path("delete", teams.delete_team, name="delete-team"),
    path("members/<slug:member_id>", members.member_page, name="team-member"),
    path("members/<slug:member_id>/remove", members.remove_member, name="remove-member"),
    path("members/<slug:member_id>/hand-over", members.hand_over, name="hand-over-team"),
    path("cohorts", cohorts.cohort_list, name="team-cohorts"),
    path("cohorts/<slug:cohort_id>", cohorts.cohort_page, name="team-cohort"),
    path("cohorts/<slug:cohort_id>/delete", cohorts.delete_cohort, name="delete-cohort"),
    path("invitations", invitations.invitation_list, name="team-invitations"),
    path("invitations/", include(_invitations)),
    path("audit", audit.audit_log, name="team-audit"),
]

urlpatterns = [
    path("teams/", teams.team_list, name="teams"),
    path("teams/<slug:team_id>/", include(_team)),
    path("join/<slug:secret>", joining.join, name="join"),
]
