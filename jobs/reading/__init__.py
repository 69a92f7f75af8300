"""Reads a posting from a web page, a text file or pasted text."""

import re

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from jobs.reading.text import INVISIBLE, MAX_CHARACTERS, ReadPosting, Unreadable, from_text, tidy
lazy from jobs.reading.page import from_page  # lxml is slow to load.

__all__ = ["MAX_BYTES", "MAX_CHARACTERS", "ReadPosting", "Unreadable", "read_posting"]

MAX_BYTES = 5_000_000
MAX_FIELD_CHARACTERS = 200

_UNICODE = ["utf_8", "utf_16", "utf_32"]
_OTHER_FILES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word, Pages or ZIP file",
    b"\xd0\xcf\x11\xe0": "an old Word file",
    b"{\\rtf": "an RTF file",
    b"\xff\xd8\xff": "a picture",
    b"\x89PNG": "a picture",
}
_HTML = re.compile(
    r"\s*<(?:[!?]|(?:html|head|body|meta|script|div|p|h\d|ul|main|article)[\s>])", re.I
)


def read_posting(data: bytes, filename: str = "") -> ReadPosting:
    """The content decides the format; the file's name only appears in refusals."""
    name = f"“{filename}”" if filename else "The posting"
    if len(data) > MAX_BYTES:
        raise Unreadable(f"{name} is larger than {MAX_BYTES // 10**6} MB. Paste its text instead.")
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Unreadable(f"{name} is {kind}. Copy its text and paste it instead.")
    # Unicode first: a saved page may still declare the encoding that it was served in.
    declared = [any_specified_encoding(data) or "cp1252"]
    tries = (
        from_bytes(data, threshold=1, cp_isolation=e) for e in (_UNICODE, declared, ["cp1252"])
    )
    decoded = next((found.best() for found in tries if found), None)
    if decoded is None or "\0" in str(decoded):
        raise Unreadable(f"{name} is neither text nor a web page. Copy it and paste it instead.")
    source = INVISIBLE.sub("", str(decoded))
    if not source.strip():
        raise Unreadable(f"{name} is empty.")
    if _HTML.match(source):
        # Only a page is cut: its reader cannot shorten it, and its tail is seldom the posting.
        *fields, text = from_page(source)
    elif (length := len(tidy(source))) > MAX_CHARACTERS:
        raise Unreadable(
            f"{name} has {length:,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Keep the duties and qualifications, and leave out the rest."
        )
    else:
        *fields, text = from_text(source)
    title, company, place = (" ".join(tidy(f).split())[:MAX_FIELD_CHARACTERS] for f in fields)
    return ReadPosting(title, company, place, tidy(text)[:MAX_CHARACTERS].rstrip())
