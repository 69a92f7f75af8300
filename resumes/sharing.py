"""Share links."""

from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db.models import F
from django.utils import timezone

from resumes import editing
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.models import Resume, ShareLink

MAX_LINKS = 100


def share(
    resume: Resume,
    label: str = "",
    follow: bool = False,
    days: int | None = None,
    password: str = "",
) -> ShareLink:
    if resume.links.count() >= MAX_LINKS:
        raise Refused(f"A resume can have {MAX_LINKS} links. Revoke one first.")
    head = editing.seal(resume)
    return resume.links.create(
        label=label,
        pinned=None if follow else head,
        expires_at=timezone.now() + timedelta(days=days) if days else None,
        password_hash=make_password(password) if password else "",
    )


def live_link(public_id: str) -> ShareLink | None:
    """None alike for a link that never was, was revoked, has expired or is in the bin."""
    links = ShareLink.objects.select_related("resume", "pinned")
    link = links.filter(
        public_id=public_id, resume__binned_at=None, resume__owner__is_active=True
    ).first()
    return link if link and not link.expired else None


def shared_document(link: ShareLink) -> Document:
    return (link.pinned or link.resume).document


def count_view(link: ShareLink) -> None:
    ShareLink.objects.filter(pk=link.pk).update(views=F("views") + 1)
