"""The only writer of documents. Each change locks the resume, appends a revision and announces."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.text import Truncator

from accounts import live, tallies
from accounts.models import Membership, User
from accounts.prepared import inserted, prepared_first, prepared_update, update
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.document.photo import photo_id
from resumes.document.revert import reverted
from resumes.models import Actor, Photo, Resume, Revision

BURST = timedelta(minutes=2)


class Origin(NamedTuple):
    actor: Actor
    author: User | None
    summary: str
    request: str = ""


@contextmanager
def locked(resume: Resume, *, bare: bool = False) -> Iterator[Resume]:
    """A fresh copy of the resume, which nobody else can change until the block ends."""
    with transaction.atomic():
        if not (found := _lock(resume.pk, bare=bare)):
            raise Http404
        yield found


def held(resume: Resume) -> AbstractContextManager[object]:
    """The same lock, for work that needs no fresh copy."""
    return locked(resume, bare=True)


@prepared_first
def _lock(resume: int, *, bare: bool) -> QuerySet[Resume]:
    row = Resume.objects.select_for_update(no_key=True).filter(pk=resume)
    return row.only("pk") if bare else row


@transaction.atomic
def create(
    owner: User,
    title: str,
    document: Document,
    origin: Origin,
    photo: bytes | None = None,
    membership: Membership | None = None,
) -> Resume:
    resume = Resume.objects.create(owner=owner, membership=membership, title=title, content={})
    if photo:
        store_photo(resume, photo)
    commit(resume, document, origin)
    return resume


def store_photo(resume: Resume, jpeg: bytes) -> str:
    digest = photo_id(jpeg)
    Photo.objects.get_or_create(resume=resume, digest=digest, defaults={"jpeg": jpeg})
    return digest


def require_photo(resume: Resume, document: Document) -> None:
    if document.profile.photo and not resume.photos.filter(digest=document.profile.photo).exists():
        raise Refused("No such photo has been uploaded to this resume.")


def commit(resume: Resume, document: Document, origin: Origin, burst: str = "") -> None:
    """Make `document` the head of a locked resume. More typing in one field amends the head."""
    require_photo(resume, document)
    content, now = document.model_dump(mode="json"), timezone.now()
    if burst and _amend(
        *(resume.pk, resume.revision, burst, now - BURST),
        content=json.dumps(content),
        saved_at=now,
        summary=_short(origin.summary),
    ):
        _set_head(resume, content)
    else:
        _append(resume, content, origin, burst=burst, undo_to=resume.revision or None)


@prepared_update
def _amend(
    resume: int, number: int, burst: str, since: datetime, **fields: Any
) -> tuple[QuerySet[Revision], dict[str, Any]]:
    typing = Revision.objects.filter(resume=resume, number=number, burst=burst, saved_at__gt=since)
    return typing, fields


def seal(resume: Resume) -> Revision:
    """The head revision, which from now on never changes."""
    with locked(resume) as resume:
        resume.revisions.filter(number=resume.revision).update(burst="")
        return resume.head()


def name_revision(revision: Revision, name: str) -> None:
    with locked(revision.resume) as resume:
        resume.revisions.filter(pk=revision.pk).update(name=name, burst="")


def undo(resume: Resume, user: User) -> str:
    with locked(resume) as resume:
        head = resume.head()
        if head.undo_to is None:
            raise Refused("There is nothing to undo.")
        earlier = resume.revisions.get(number=head.undo_to)
        origin = Origin(Actor.OWNER, user, f"Undid: {_summary_behind(head)}")
        _return_to(resume, earlier, origin, undo_to=earlier.undo_to, redo_to=head.number)
        return origin.summary


def redo(resume: Resume, user: User) -> str:
    with locked(resume) as resume:
        head = resume.head()
        if head.redo_to is None:
            raise Refused("There is nothing to redo.")
        later = resume.revisions.get(number=head.redo_to)
        origin = Origin(Actor.OWNER, user, f"Redid: {_summary_behind(later)}")
        _return_to(resume, later, origin, undo_to=head.number, redo_to=later.redo_to)
        return origin.summary


def restore(revision: Revision, user: User) -> None:
    with locked(revision.resume) as resume:
        revision.refresh_from_db()
        if revision.document == resume.document:
            raise Refused("The resume is already the same as that version.")
        label = f"“{revision.name}”" if revision.name else f"version {revision.number}"
        origin, head = Origin(Actor.OWNER, user, f"Restored {label}"), resume.revision
        # It stands for an older revision, as an undo does. `reverts` makes it a change of its own.
        links = {"stands_for": revision.number, "reverts": head, "undo_to": head}
        _take_back(resume, revision.content, origin, **links)


def revert(revision: Revision, user: User) -> None:
    """Take back one revision's change, and keep every later one."""
    with locked(revision.resume) as resume:
        revision.refresh_from_db()
        previous = resume.revisions.filter(number=revision.number - 1).first()
        if previous is None:
            raise Refused("The first version has no change to revert.")
        document = reverted(resume.document, previous.document, revision.document)
        if document == resume.document:
            raise Refused("Nothing of that change is left in the resume.")
        origin = Origin(Actor.OWNER, user, f"Reverted: {revision.summary}")
        content = document.model_dump(mode="json")
        _take_back(resume, content, origin, undo_to=resume.revision, reverts=revision.number)


def _change_behind(revision: Revision) -> int:
    """Its own number, unless it is only a step of undo or redo."""
    return revision.number if revision.reverts else revision.stands_for


def _summary_behind(revision: Revision) -> str:
    summaries = revision.resume.revisions.values_list("summary", flat=True)
    return summaries.get(number=_change_behind(revision))


def _return_to(resume: Resume, revision: Revision, origin: Origin, **links: int | None) -> None:
    _take_back(resume, revision.content, origin, stands_for=_change_behind(revision), **links)


def _take_back(
    resume: Resume, content: dict[str, Any], origin: Origin, **links: int | None
) -> None:
    _append(resume, content, origin, **links)
    _mark_undone(resume)


def _mark_undone(resume: Resume) -> None:
    """Replay the history to find the changes that the head lacks, so that cards can say so."""
    rows = resume.revisions.order_by("number")
    history = rows.values_list("number", "stands_for", "reverts", "undone")
    held, changes = {0: 0}, {}  # For each revision, a bit for each change that is in it.
    for number, stands_for, reverts, undone in history:
        held[number] = held[number - 1 if stands_for == number else stands_for]
        if reverts and stands_for == number:
            touched = held[reverts - 1] ^ held[reverts]
            held[number] = held[number] & ~touched | held[reverts - 1] & touched
        if reverts or stands_for == number:
            held[number] |= 1 << number
            changes[number] = undone
    wrong = [n for n, undone in changes.items() if undone == bool(held[resume.revision] >> n & 1)]
    rows.filter(number__in=wrong).update(undone=~F("undone"))


def _append(resume: Resume, content: dict[str, Any], origin: Origin, **fields: Any) -> None:
    resume.revision += 1
    told = origin._replace(summary=_short(origin.summary))._asdict()
    fields.setdefault("stands_for", resume.revision)
    inserted(Revision(resume=resume, number=resume.revision, content=content, **told, **fields))
    _set_head(resume, content)


def _set_head(resume: Resume, content: dict[str, Any]) -> None:
    resume.content, resume.version, resume.edited_at = content, resume.version + 1, timezone.now()
    resume.is_letter = content["kind"] == "letter"
    update(resume, "content", "is_letter", "revision", "version", "edited_at")
    tallies.mark_active(resume.membership_id)
    live.announce(resume)


def _short(summary: str) -> str:
    return Truncator(summary).chars(200)[:300]
