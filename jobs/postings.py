"""Adding postings, and telling the resumes that target one when it changes."""

import re
from datetime import timedelta

from celery import shared_task
from django.db import connection, transaction
from django.utils import timezone
from django.utils.text import Truncator

from accounts import live
from accounts.models import Membership, User
from jobs.fetching import fetch_posting
from jobs.models import Posting
from jobs.reading import ReadPosting, Unreadable, read_posting

MAX_FETCHES_A_MINUTE = 10
_ADDRESS = re.compile(r"(?:https?://|www\.)\S{1,1990}", re.IGNORECASE)


def add(owner: User, membership: Membership | None, data: bytes, filename: str = "") -> Posting:
    """From text, a file, or an address alone, whose page a task then fetches. Or Unreadable."""
    address = _ADDRESS.fullmatch(data[:4_000].decode(errors="replace").strip())
    if not address:
        return owner.postings.create(membership=membership, **_fields(read_posting(data, filename)))
    recent = owner.postings.filter(created_at__gt=timezone.now() - timedelta(minutes=1))
    if recent.exclude(url="").count() >= MAX_FETCHES_A_MINUTE:
        raise Unreadable("That is a lot of pages at once. Wait a minute, or paste the text.")
    url = address[0] if "://" in address[0] else f"https://{address[0]}"
    title = Truncator(url.partition("://")[2]).chars(80)
    posting = owner.postings.create(membership=membership, url=url, title=title)
    transaction.on_commit(lambda: fetch.delay(posting.public_id), robust=True)
    return posting


def announce(posting: Posting) -> None:
    for resume in posting.resumes.only("public_id"):
        live.announce(resume)


@shared_task
def fetch(posting_id: str) -> None:
    # Only while it is still empty: the owner may paste the text in the meantime.
    waiting = Posting.objects.filter(public_id=posting_id, text="")
    try:
        if posting := waiting.first():
            connection.close()
            try:
                fields = _fields(fetch_posting(posting.url))
            except Unreadable as error:
                fields = {"fetch_error": str(error)}
            waiting.update(**fields, updated_at=timezone.now())
            announce(posting)
    finally:
        connection.close()


def _fields(found: ReadPosting) -> dict[str, str]:
    title = found.title or Truncator(found.text.strip().partition("\n")[0]).chars(80)
    return found._replace(title=title)._asdict()
