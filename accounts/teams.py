"""Who is in a team, and in what role. Each change holds the team's lock, so two cannot cross."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts import audit, live
from accounts.models import Cohort, Membership, Role, Team, User
from accounts.money import in_dollars


class NotAllowed(Exception):
    """A team's rules forbid this. The message says why, to whoever tried."""


@transaction.atomic
def create(founder: User, name: str) -> Membership:
    team = Team.objects.create(name=name)
    audit.record(team, founder, "membership", "created the team")
    return team.memberships.create(user=founder, role=Role.OWNER)


def lock(team_id: int) -> None:
    list(Team.objects.filter(pk=team_id).select_for_update(no_key=True).values("pk"))


def lock_as_manager(manager: Membership) -> Membership:
    """Take the team's lock, and read the manager again: they may have lost the role meanwhile."""
    lock(manager.team_id)
    manager = _current(manager)
    if not manager.manages:
        raise NotAllowed("Only an owner or an admin can do that.")
    return manager


def may_manage(manager: Membership, member: Membership) -> bool:
    return manager.role == Role.OWNER or (manager.manages and member.role != Role.OWNER)


def is_last_owner(member: Membership) -> bool:
    owners = Membership.objects.filter(team=member.team_id, role=Role.OWNER)
    return member.role == Role.OWNER and not owners.exclude(pk=member.pk).exists()


def needing_an_heir(user: User) -> QuerySet[Team]:
    """The teams that have other members, and no owner but this user."""
    others = Membership.objects.filter(team=OuterRef("pk")).exclude(user=user)
    owned = Team.objects.filter(memberships__user=user, memberships__role=Role.OWNER)
    return owned.filter(Exists(others), ~Exists(others.filter(role=Role.OWNER)))


@transaction.atomic
def update_member(
    manager: Membership,
    member: Membership,
    role: Role,
    cohort: Cohort | None,
    advises: Collection[Cohort],
    monthly_microdollars: int | None,
) -> None:
    manager, member = _lock_both(manager, member)

    def record(topic: str, action: str) -> None:
        audit.record(member.team, manager.user, topic, action, member.user)

    if role != member.role:
        _change_role(manager, member, role)
    if cohort != member.cohort:
        record("cohort", f"changed the cohort from {member.cohort or 'none'} to {cohort or 'none'}")
    if monthly_microdollars != member.monthly_microdollars:
        limit = in_dollars(monthly_microdollars, otherwise="the team's usual one")
        record("budget", f"set a member's monthly limit to {limit}")
    member.cohort, member.monthly_microdollars = cohort, monthly_microdollars
    member.save(update_fields=["cohort", "monthly_microdollars"])

    before, after = set(member.advises.all()), set(advises if role == Role.ADVISER else ())
    for each in after - before:
        record("cohort", f"assigned an adviser to {each}")
    for each in before - after:
        record("cohort", f"took an adviser off {each}")
    member.advises.set(after)
    live.announce(member.team)
    live.announce(member.user)


@transaction.atomic
def hand_over(owner: Membership, heir: Membership) -> None:
    """The heir becomes an owner, and the owner an admin."""
    owner, heir = _lock_both(owner, heir)
    if heir == owner:
        raise NotAllowed("Choose someone else to hand the team to.")
    if heir.role != Role.OWNER:
        _change_role(owner, heir, Role.OWNER)
        heir.advises.clear()
    _change_role(owner, owner, Role.ADMIN)
    live.announce(owner.team)


@transaction.atomic
def remove(manager: Membership, member: Membership) -> None:
    manager, member = _lock_both(manager, member)
    _end(member, manager.user)


@transaction.atomic
def leave(membership: Membership, actor: User) -> None:
    """Their resumes and postings become personal. A team ends when its only member leaves."""
    lock(membership.team_id)
    membership = _current(membership)
    if membership.team.memberships.exclude(pk=membership.pk).exists():
        _end(membership, actor)
    else:
        _dissolve(membership.team)


@transaction.atomic
def delete(owner: Membership) -> None:
    if lock_as_manager(owner).role != Role.OWNER:
        raise NotAllowed("Only an owner can delete the team.")
    _dissolve(owner.team)


def announce_to_members(team: Team) -> None:
    """For a change to what their workspaces show: who pays, what is left, or the rules."""
    live.announce(team)
    for user in User.objects.filter(memberships__team=team).only("public_id"):
        live.announce(user)


def _current(member: Membership) -> Membership:
    found = Membership.objects.select_related("team", "user", "cohort").filter(pk=member.pk).first()
    if not found:
        raise NotAllowed("That membership has just ended.")
    return found


def _lock_both(manager: Membership, member: Membership) -> tuple[Membership, Membership]:
    manager, member = lock_as_manager(manager), _current(member)
    if not may_manage(manager, member):
        raise NotAllowed("Only an owner can change or remove an owner.")
    return manager, member


def _change_role(manager: Membership, member: Membership, role: Role) -> None:
    if role == Role.OWNER and manager.role != Role.OWNER:
        raise NotAllowed("Only an owner can make someone an owner.")
    _keep_an_owner(member)
    action = f"changed the role from {member.role} to {role}"
    audit.record(member.team, manager.user, "role", action, member.user)
    member.role = role
    member.save(update_fields=["role"])
    if not member.manages:
        _revoke_staff_invitations(member)


def _end(member: Membership, actor: User) -> None:
    _keep_an_owner(member)
    if actor == member.user:
        audit.record(member.team, actor, "membership", "left the team")
    else:
        audit.record(member.team, actor, "membership", "removed a member", member.user)
    _revoke_staff_invitations(member)
    member.delete()
    live.announce(member.team)
    live.announce(member.user)


def _dissolve(team: Team) -> None:
    announce_to_members(team)
    Team.objects.filter(pk=team.pk).delete()


def _keep_an_owner(member: Membership) -> None:
    if is_last_owner(member):
        raise NotAllowed(f"{member.team} needs an owner. Hand it over to someone else first.")


def _revoke_staff_invitations(inviter: Membership) -> None:
    """Otherwise a former admin could come back through a link that they had kept."""
    inviter.team.invitations.filter(invited_by=inviter.user).exclude(role=Role.MEMBER).delete()
