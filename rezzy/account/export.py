"""All of one person's data as a ZIP, written a few rows at a time."""

import json
from base64 import b64encode
from collections.abc import Iterable
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.utils.text import slugify

from accounts.models import User
from resumes.exporters import rezzy_json
from resumes.models import Resume
from rezzy.account.holdings import HOLDINGS
from rezzy.account.records import ROWS_AT_ONCE, records


def write(user: User, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", render_to_string("settings/export_readme.txt"))
        for held in HOLDINGS:
            if held.file:
                with archive.open(f"data/{held.file}.json", "w", force_zip64=True) as entry:
                    _write_list(entry, records(held, user))
        for resume in user.resumes.iterator(ROWS_AT_ONCE):
            _write_resume(archive, resume)


def _write_resume(archive: ZipFile, resume: Resume) -> None:
    folder = f"resumes/{slugify(resume.title)[:40] or 'resume'}-{resume.public_id}"
    document = resume.document
    archive.writestr(f"{folder}/resume.json", rezzy_json.write(document, resume.photo_of(document)))
    for revision in resume.revisions.order_by("number").iterator(ROWS_AT_ONCE):
        name = f"{folder}/revisions/{revision.number:04}.json"
        archive.writestr(name, rezzy_json.write(revision.document, None))
    for photo in resume.photos.iterator(1):
        archive.writestr(f"{folder}/photos/{photo.digest}.jpg", bytes(photo.jpeg))


def _write_list(entry: IO[bytes], items: Iterable[dict[str, Any]]) -> None:
    entry.write(b"[")
    for index, item in enumerate(items):
        text = json.dumps(item, ensure_ascii=False, indent=2, default=_as_text)
        entry.write(f"{',' if index else ''}\n{text}".encode(errors="backslashreplace"))
    entry.write(b"\n]\n")


def _as_text(value: object) -> Any:
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return DjangoJSONEncoder().default(value)
