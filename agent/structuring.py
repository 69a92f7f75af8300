"""Having Claude read an uploaded file, in place of the local reader."""

import logging
import time
from datetime import timedelta
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from accounts import allowance, keys
from agent import claude
from agent.paying import Account, paid_stream
from resumes import uploads
from resumes.document.errors import Refused
from resumes.importers import Imported
from resumes.importers.claude import claude_request, from_claude
from resumes.models import Upload

log = logging.getLogger(__name__)

TASK = "agent.structure_upload"
LEASE = timedelta(seconds=45)
_SCAN_CHARACTERS = 8_000  # A guess at a scan's length, for the progress bar alone.
_READ = ["content", "photo", "source", "unplaced", "unverified"]


def start(upload: Upload) -> None:
    if not keys.payer_for(upload.owner, upload.membership):
        raise Refused("That needs an API key, which you can add in Settings.")
    now = timezone.now()
    idle = Upload.objects.filter(Q(lease_until=None) | Q(lease_until__lt=now), pk=upload.pk)
    if idle.update(lease_until=now + LEASE, percent=0, error=""):
        transaction.on_commit(lambda: current_app.send_task(TASK, [upload.public_id]), robust=True)


def run(upload_id: str) -> None:
    row = Upload.objects.filter(public_id=upload_id)
    # One percent marks it as claimed, so that a task delivered twice is paid for once.
    if not row.filter(percent=0).exclude(lease_until=None).update(percent=1):
        return
    upload, ending = row.get(), dict[str, Any](lease_until=None)
    try:
        found = _ask(upload)
        if upload.photo and upload.content:  # Claude is sent text, so the picture is carried over.
            found.photo = bytes(upload.photo)
            found.document.profile.photo = upload.content["profile"]["photo"]
        uploads.hold(upload, found)
        ending |= {name: getattr(upload, name) for name in _READ} | {"by_claude": True}
    except (Refused, claude.Failure, allowance.AllowanceSpent, keys.UnreadableKey) as error:
        ending["error"] = str(error)
    except Exception:
        log.exception("Upload %s could not be structured", upload_id)
        ending["error"] = "Something went wrong inside Rezzy."
    row.update(**ending)


def _ask(upload: Upload) -> Imported:
    if not (payer := keys.payer_for(upload.owner, upload.membership)):
        raise Refused("The API key has been removed.")
    asked = claude_request(bytes(upload.data), upload.filename)
    expected = 2 * sum(map(len, asked.source)) or _SCAN_CHARACTERS
    request = {
        "model": settings.REZZY_MODEL,
        "max_tokens": min(max(expected, 16_000), 64_000),
        "system": asked.system,
        "messages": [{"role": "user", "content": asked.content}],
        "output_config": {
            "effort": "low",
            "format": {"type": "json_schema", "schema": asked.schema},
        },
    }
    text, saved_at = "", 0.0
    with paid_stream(Account(payer, upload.owner, upload.membership), request) as stream:
        for event in stream.read():
            text += event if isinstance(event, str) else ""
            if time.monotonic() - saved_at > 0.5:
                percent = min(2 + 95 * len(text) // expected, 97)
                row = Upload.objects.filter(pk=upload.pk)
                if not row.update(percent=percent, lease_until=timezone.now() + LEASE):
                    raise Refused("The import was saved or discarded.")
                connection.close()  # Back to the pool while Claude writes.
                saved_at = time.monotonic()
    return from_claude(text, asked.source)
