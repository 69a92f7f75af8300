"""A file as a resume in one step, where the site would stop for the owner's review."""

from pydantic import ValidationError

from accounts.access import chosen_scope
from accounts.models import User
from resumes import uploads
from resumes.document.errors import Refused, refusal_for
from resumes.models import Resume, Upload
from rezzy.api.shapes import ImportedResume


def resume_from(user: User, team_id: str | None, data: bytes, filename: str) -> ImportedResume:
    received = uploads.receive(user, chosen_scope(user, team_id or ""), data, filename)
    if isinstance(received, Resume):
        return ImportedResume.of(received, document=received.document, unplaced=[])
    resume = _save_unreviewed(received)
    return ImportedResume.of(resume, document=resume.document, unplaced=received.unplaced)


def _save_unreviewed(upload: Upload) -> Resume:
    """Nobody is here to give the unplaced lines a home, so all are kept apart."""
    try:
        if upload.content is None:
            raise Refused("That PDF is a scan. Import it on the site, where Claude can read it.")
        return uploads.save(upload, homes={})
    except ValidationError as error:
        raise refusal_for(error) from None
    finally:
        Upload.objects.filter(pk=upload.pk).delete()
