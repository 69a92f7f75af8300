"""Keeping resumes: titles, the archive, the bin and the target posting."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import live
from accounts.models import Membership, User
from jobs.models import Posting, Progress
from resumes import editing
from resumes.document import Document, Layout
from resumes.document.errors import Refused
from resumes.document.themes import THEMES, with_theme
from resumes.document.values import clean_line
from resumes.models import MAX_TITLE, Resume, Sent


def start(
    owner: User,
    membership: Membership | None,
    title: str,
    document: Document,
    origin: editing.Origin,
    photo: bytes | None = None,
) -> Resume:
    """A new resume, in its team's default theme unless it brings a design of its own."""
    theme = membership.team.default_theme if membership else ""
    if theme in THEMES and document.layout == Layout():
        document.layout = with_theme(document.layout, theme)
    return editing.create(owner, title[:MAX_TITLE], document, origin, photo, membership)


def rename(resume: Resume, title: str) -> None:
    title = clean_line(title)
    if not 0 < len(title) <= MAX_TITLE:
        raise Refused(f"A title needs between 1 and {MAX_TITLE} characters.")
    _update(resume, title=title)


def set_archived(resume: Resume, archived: bool) -> None:
    _update(resume, archived_at=timezone.now() if archived else None)


def set_binned(resume: Resume, binned: bool) -> None:
    _update(resume, binned_at=timezone.now() if binned else None)


@transaction.atomic
def set_target(resume: Resume, posting: Posting | None) -> None:
    if posting:
        resume.postings.add(posting)
    _update(resume, target=posting)


@transaction.atomic
def detach(resume: Resume, posting: Posting) -> None:
    resume.postings.remove(posting)
    if resume.target_id == posting.pk:
        _update(resume, target=None)


@transaction.atomic
def mark_sent(resume: Resume, posting: Posting) -> None:
    """Record that this very revision went with the application."""
    Sent.objects.get_or_create(posting=posting, revision=editing.seal(resume))
    if posting.status == Progress.SAVED:
        posting.status = Progress.APPLIED
    posting.save(update_fields=["status", "updated_at"])


def _update(resume: Resume, **fields: Any) -> None:
    for name, value in fields.items():
        setattr(resume, name, value)
    resume.save(update_fields=list(fields))
    live.announce(resume)
