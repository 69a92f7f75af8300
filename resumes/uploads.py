"""From a file to a resume: read it, let its owner review the result, then save."""

from collections.abc import Mapping
from datetime import timedelta
from pathlib import PurePath

from django.db import transaction
from django.utils import timezone
from pydantic import ValidationError

from accounts import keys
from accounts.models import Membership, User
from resumes import editing, shelf
from resumes.document import Document
from resumes.document.errors import Refused, refusal_for
from resumes.importers import Imported, Scanned, read_isolated
from resumes.importers.imported import additional_section
from resumes.models import MAX_TITLE, Actor, Resume, Upload
from resumes.operations import parse_operation

KEPT_FOR = timedelta(days=1)
MOST_WAITING = 5
DISCARD, SUMMARY = "-discard", "-summary"


def receive(
    owner: User, membership: Membership | None, data: bytes, filename: str
) -> Upload | Resume:
    """A file that was already in fields needs no review. A refused one leaves no record."""
    upload = Upload(owner=owner, membership=membership, data=data, filename=filename[-MAX_TITLE:])
    try:
        found = read_isolated(data, filename)
    except Scanned:
        if not keys.payer_for(owner, membership):
            raise
    else:
        if not (found.source or found.unplaced):
            return _create(upload, found.document, found.photo)
        hold(upload, found)
    upload.save()
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    owner.uploads.filter(
        pk__in=list(owner.uploads.order_by("-pk").values_list("pk", flat=True)[MOST_WAITING:])
    ).delete()
    return upload


def hold(upload: Upload, found: Imported) -> None:
    upload.content, upload.photo = found.document.model_dump(mode="json"), found.photo
    upload.source, upload.unplaced, upload.unverified = (
        found.source,
        found.unplaced,
        found.unverified,
    )


@transaction.atomic
def save(upload: Upload, homes: Mapping[int, str]) -> Resume:
    """`homes` says where an unplaced line goes, by its index. One with no home is kept apart."""
    if upload.content is None:
        raise Refused("This scan has not been read yet.")
    if not Upload.objects.filter(pk=upload.pk).delete()[0]:
        raise Refused("That import has already been saved.")
    document, kept = Document.model_validate(upload.content), []
    entry_ids = {entry.id for entry in document.entries()}
    for at, line in enumerate(upload.unplaced):
        home = homes.get(at, "")
        if home == SUMMARY:
            given = {"summary": f"{document.profile.summary}\n{line}"}
            document = parse_operation("update_profile", given).apply(document, str(at))
        elif home in entry_ids:
            given = {"entry_id": home, "text": line}
            document = parse_operation("add_bullet", given).apply(document, str(at))
        elif home != DISCARD:
            kept.append(line)
    if kept:
        document.sections.append(additional_section(kept))
    try:
        document = document.revalidated()
    except ValidationError as error:
        raise Refused(f"{refusal_for(error)} Place or discard the lines that are left.") from None
    return _create(upload, document, bytes(upload.photo) if upload.photo else None)


def _create(upload: Upload, document: Document, photo: bytes | None) -> Resume:
    title = document.profile.name or PurePath(upload.filename).stem or "Imported resume"
    how = ", read by Claude" if upload.by_claude else ""
    summary = f"Imported {upload.filename or 'pasted text'}{how}"
    origin = editing.Origin(Actor.IMPORT, upload.owner, summary)
    return shelf.start(upload.owner, upload.membership, title, document, origin, photo)
