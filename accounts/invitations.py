"""Invitations. Only the secret in its link claims one, and only that secret's hash is kept."""

import secrets
from collections import Counter
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils import timezone

from accounts import audit, cohorts, teams
from accounts.models import Cohort, Invitation, Membership, Role, Team, User
from accounts.rosters import Row

DAYS_TO_ACCEPT = 14
MAX_OPEN = 10_000
_SESSION_KEY = "invitation"


class Issued(NamedTuple):
    """An invitation, at the one moment when its secret is known."""

    invitation: Invitation
    secret: str


def vet(team: Team, rows: list[Row]) -> list[Row]:
    """The same rows, with a problem on each that needs no invitation."""
    members = team.memberships.values_list("user__email", flat=True)
    invited = _unexpired().filter(team=team).values_list("email", flat=True)
    taken = dict.fromkeys(invited, "Already invited. You can resend the invitation.")
    taken |= dict.fromkeys(map(str.lower, members), "Already in the team.")
    vetted = []
    for row in rows:
        vetted.append(row._replace(problem=row.problem or taken.get(row.email, "")))
        if not row.problem:
            taken.setdefault(row.email, f"The same address as on line {row.line}.")
    return vetted


@transaction.atomic
def invite(manager: Membership, rows: list[Row]) -> list[Issued]:
    """Invite each row that has no problem, and make the cohorts that the team lacks."""
    manager = teams.lock_as_manager(manager)
    team = manager.team
    rows = [row for row in vet(team, rows) if not row.problem]
    if not rows:
        raise teams.NotAllowed("Everyone on that list is already invited or in the team.")
    _check_room(team, len(rows))
    named = cohorts.named(manager, (row.cohort for row in rows if row.cohort))
    issued = []
    for row in rows:
        role, cohort = row.role or Role.MEMBER, named.get(row.cohort.casefold())
        invitation = Invitation(team=team, email=row.email, name=row.name, role=role, cohort=cohort)
        issued.append(_issue(invitation, manager))
    # Any earlier invitation to these addresses has expired.
    team.invitations.filter(email__in=[row.email for row in rows]).delete()
    Invitation.objects.bulk_create(each.invitation for each in issued)
    for role, number in Counter(each.invitation.role for each in issued).items():
        action = f"invited {number:,} {role}{pluralize(number)}"
        audit.record(team, manager.user, "membership", action)
    return issued


@transaction.atomic
def make_link(manager: Membership, cohort: Cohort | None, days: int) -> Issued:
    """A link gets passed around, so it never gives more than the role of member."""
    manager = teams.lock_as_manager(manager)
    _check_room(manager.team, 1)
    issued = _issue(Invitation(team=manager.team, cohort=cohort), manager, days)
    issued.invitation.save()
    action = f"made a link for joining that lasts {days} day{pluralize(days)}"
    audit.record(manager.team, manager.user, "membership", action)
    return issued


@transaction.atomic
def renew(manager: Membership, invitation: Invitation) -> Issued:
    """Give it a new secret and a new expiry. The old link stops working."""
    manager = teams.lock_as_manager(manager)
    if not manager.team.invitations.filter(pk=invitation.pk).exists():
        raise teams.NotAllowed("That invitation has just been accepted or revoked.")
    issued = _issue(invitation, manager)
    invitation.save(update_fields=["secret_hash", "invited_by", "expires_at"])
    audit.record(manager.team, manager.user, "membership", "renewed an invitation")
    return issued


@transaction.atomic
def revoke(manager: Membership, invitations: QuerySet[Invitation]) -> int:
    manager = teams.lock_as_manager(manager)
    number, _ = invitations.filter(team=manager.team).delete()
    if number:
        action = f"revoked {number:,} invitation{pluralize(number)}"
        audit.record(manager.team, manager.user, "membership", action)
    return number


def find(secret: str) -> Invitation | None:
    """None alike for one that never was, was used, was revoked or has expired."""
    return _live(_hashed(secret))


def remember(request: HttpRequest, invitation: Invitation) -> None:
    request.session[_SESSION_KEY] = invitation.secret_hash


def pending(request: HttpRequest) -> Invitation | None:
    """The live invitation whose link this browser has opened."""
    secret_hash = request.session.get(_SESSION_KEY)
    return _live(secret_hash) if secret_hash else None


@transaction.atomic
def claim(opened: Invitation, user: User) -> Membership:
    """Someone already in the team keeps their role, and leaves the invitation unused."""
    teams.lock(opened.team_id)
    if existing := user.memberships.filter(team=opened.team_id).first():
        return existing
    invitation = _live(opened.secret_hash)
    if not invitation:
        raise teams.NotAllowed("That invitation has just been used or revoked.")
    team, role = invitation.team, invitation.role
    membership = team.memberships.create(user=user, role=role, cohort=invitation.cohort)
    if role == Role.ADVISER and invitation.cohort:
        membership.advises.add(invitation.cohort)
    if invitation.email:
        invitation.delete()
    else:
        team.invitations.filter(pk=invitation.pk).update(claims=F("claims") + 1)
    how = "by invitation" if invitation.email else "by a shared link"
    audit.record(team, user, "membership", f"joined as {role}, {how}")
    return membership


def _issue(invitation: Invitation, inviter: Membership, days: int = DAYS_TO_ACCEPT) -> Issued:
    secret = secrets.token_hex(20)
    invitation.secret_hash, invitation.invited_by = _hashed(secret), inviter.user
    invitation.expires_at = timezone.now() + timedelta(days=days)
    return Issued(invitation, secret)


def _check_room(team: Team, number: int) -> None:
    if _unexpired().filter(team=team).count() + number > MAX_OPEN:
        raise teams.NotAllowed(f"A team can have {MAX_OPEN:,} open invitations. Revoke some first.")


def _unexpired() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def _live(secret_hash: str) -> Invitation | None:
    invitations = _unexpired().select_related("team", "cohort", "invited_by")
    return invitations.filter(secret_hash=secret_hash).first()


def _hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
