"""Keeping resumes: copies, titles, the archive, the bin and the target posting."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import live
from jobs.models import Posting
from resumes import editing
from resumes.document.errors import Refused
from resumes.document.values import clean_line
from resumes.models import Actor, Resume

MAX_TITLE = 200


@transaction.atomic
def duplicate(resume: Resume) -> Resume:
    origin = editing.Origin(Actor.OWNER, resume.owner, f"Copied from “{resume.title}”")
    title, document = f"{resume.title[: MAX_TITLE - 7]} (copy)", resume.document
    copy = editing.create(resume.owner, title, document, origin, resume.photo_of(document))
    copy.postings.set(resume.postings.all())
    _update(copy, target=resume.target)
    return copy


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


def _update(resume: Resume, **fields: Any) -> None:
    for name, value in fields.items():
        setattr(resume, name, value)
    resume.save(update_fields=list(fields))
    live.announce(resume)
