"""Who may reach what in a team. To anyone else it does not exist."""

from django.shortcuts import get_object_or_404

from accounts.models import Membership, Role, User

MANAGERS = (Role.OWNER, Role.ADMIN)


def membership_in(user: User, team_id: str, roles: tuple[Role, ...] = tuple(Role)) -> Membership:
    memberships = Membership.objects.select_related("team", "cohort")
    return get_object_or_404(memberships, user=user, team__public_id=team_id, role__in=roles)


def chosen_scope(user: User, team_id: str) -> Membership | None:
    """The team that a user picked for a resume or a posting; none means personal."""
    return membership_in(user, team_id) if team_id else None
