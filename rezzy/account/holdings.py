"""Every table that can hold something about a person. Export and deletion both read this list.

A new model needs one line here, and a test fails until it has one. New fields need none.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from allauth.account.models import EmailAddress
from django.apps import apps
from django.db.models import Model, Q, QuerySet

from accounts.models import User
from rezzy.account.sessions import session_keys


@dataclass(frozen=True)
class Held:
    file: str | None  # Its name in the export. None for rows that are erased but never handed out.
    label: str
    whose: str | Callable[[User], Q]  # The lookup that leads to the user, or a filter.
    only: tuple[str, ...] = ()  # For rows that are mostly someone else's.
    without: tuple[str, ...] = ()
    outlives: bool = False  # Others rely on the row, so deletion only takes the user out of it.

    @property
    def model(self) -> type[Model]:
        return apps.get_model(self.label)

    def rows(self, user: User) -> QuerySet[Any]:
        theirs = Q((self.whose, user.pk)) if isinstance(self.whose, str) else self.whose(user)
        return self.model._base_manager.filter(theirs)


def _for_others(file: str, label: str, role: str, *only: str, outlives: bool) -> Held:
    """What the user did on someone else's resume, without that resume's text."""
    return Held(
        f"for-others/{file}",
        label,
        lambda user: Q((role, user)) & ~Q(resume__owner=user),
        only,
        outlives=outlives,
    )


def _to_a_verified_address(user: User) -> Q:
    return Q(email__in=EmailAddress.objects.filter(user=user, verified=True).values("email"))


_LOGGED = ("team", "topic", "action", "created_at")
_INVITED = ("team", "role", "cohort", "created_at", "expires_at")

HOLDINGS = [
    Held("account", "accounts.User", "pk"),
    Held("email-addresses", "account.EmailAddress", "user"),
    Held("outside-logins", "socialaccount.SocialAccount", "user"),
    Held("two-factor", "mfa.Authenticator", "user", without=("data",)),
    Held("anthropic-key", "accounts.ApiKey", "user"),
    Held("api-tokens", "accounts.Token", "user"),
    Held("usage", "accounts.Usage", "user", outlives=True),
    Held("allowances", "accounts.Purse", lambda user: Q(name__endswith=f" {user.public_id}")),
    Held("memberships", "accounts.Membership", "user"),
    Held("placements", "accounts.Placement", "membership__user"),
    Held(
        "invitations-received",
        "accounts.Invitation",
        _to_a_verified_address,
        (*_INVITED, "email", "name"),
    ),
    Held("invitations-sent", "accounts.Invitation", "invited_by", _INVITED, outlives=True),
    Held("invitations-mailed", "accounts.Postage", "user"),
    Held("team-log-by-you", "accounts.AuditEvent", "actor", _LOGGED, outlives=True),
    Held("team-log-about-you", "accounts.AuditEvent", "subject", _LOGGED, outlives=True),
    Held("postings", "jobs.Posting", "owner"),
    Held("sent-with-applications", "resumes.Sent", "posting__owner"),
    Held("uploads", "resumes.Upload", "owner"),
    # Documents and pictures are files of their own, in each resume's folder.
    Held("resumes", "resumes.Resume", "owner", without=("content",)),
    Held("revisions", "resumes.Revision", "resume__owner", without=("content",)),
    Held("photos", "resumes.Photo", "resume__owner", without=("jpeg",)),
    Held("share-links", "resumes.ShareLink", "resume__owner"),
    Held("conversations", "agent.Conversation", "resume__owner"),
    Held("chat-turns", "agent.Turn", "resume__owner"),
    Held("cards", "agent.ToolCall", "resume__owner"),
    Held("reviews", "agent.Review", "resume__owner"),
    Held("notes", "agent.Note", "resume__owner"),
    Held("openings", "agent.Opening", "resume__owner"),
    Held("assessments", "rezzy.Assessment", "resume__owner"),
    _for_others("notes", "agent.Note", "author", "text", "verdict", "created_at", outlives=False),
    _for_others("cards", "agent.ToolCall", "author", "name", "created_at", outlives=True),
    _for_others("revisions", "resumes.Revision", "author", "saved_at", outlives=True),
    _for_others("openings", "agent.Opening", "reader", "opened_at", outlives=True),
    Held(None, "accounts.Invitation", lambda user: Q(email__iexact=user.email)),
    Held(None, "sessions.Session", lambda user: Q(pk__in=session_keys(user))),
    Held(None, "account.EmailConfirmation", "email_address__user"),
    Held(None, "socialaccount.SocialToken", "account__user"),
]

IMPERSONAL = [
    *("accounts.Team", "accounts.Cohort", "accounts.Tally"),
    *("auth.Group", "auth.Permission", "contenttypes.ContentType", "socialaccount.SocialApp"),
]
