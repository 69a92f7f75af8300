"""Mailing invitations, within a daily bound on what one user can send to strangers."""

from collections.abc import Callable

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from accounts import mail
from accounts.invitations import Issued
from accounts.models import User
from accounts.models.teams import Postage
from accounts.teams import NotAllowed


def send(sender: User, issued: list[Issued], link_to: Callable[[str], str]) -> None:
    """Call it in the transaction that issued them, so that a refusal leaves none behind."""
    most = settings.REZZY_DAILY_INVITATIONS
    postage, _ = Postage.objects.get_or_create(user=sender, day=timezone.localdate())
    with_room = Postage.objects.filter(pk=postage.pk, letters__lte=most - len(issued))
    if not with_room.update(letters=F("letters") + len(issued)):
        raise NotAllowed(
            f"You can mail {most:,} invitations a day, and have "
            f"{most - postage.letters:,} left. Nothing was sent. "
            "Get the links to pass on yourself, or wait until midnight UTC."
        )
    mail.send_later([_letter(sender, each, link_to(each.secret)) for each in issued])


def _letter(sender: User, issued: Issued, link: str) -> mail.Letter:
    invitation = issued.invitation
    who = f"{sender.name} ({sender.email})" if sender.name else sender.email
    text = (
        f"Hello{f' {invitation.name}' if invitation.name else ''},\n\n"
        f"{who} has invited you to join {invitation.team} on Rezzy, a resume editor.\n\n"
        f"See what joining means, and accept:\n{link}\n\n"
        f"The link works once, until {invitation.expires_at:%d %B %Y}. Whoever holds it can use "
        "it, so do not forward it. If you were not expecting this, ignore it.\n"
    )
    return invitation.email, f"Join {invitation.team} on Rezzy", text
