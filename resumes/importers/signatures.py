"""What a file's first bytes say that it is."""

import re
from collections.abc import Iterable

_SAVE_AGAIN = "Open it, and save or export it as PDF or as Word (.docx)."
_PICTURE = (
    "a picture, which has no text to read. "
    "Choose the file that it was made from, or paste its text."
)
_UNREAD = {
    rb"\xd0\xcf\x11\xe0": (
        "an old Word file (.doc), or one that has a password. "
        "Open it in Word, and save it as .docx or PDF with no password."
    ),
    rb"\{\\rtf": f"an RTF file, which Rezzy cannot import. {_SAVE_AGAIN}",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0": _PICTURE,
    rb"....ftyp(?:hei|mif|avif)": _PICTURE,
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf": "a compressed archive. Unpack it, and choose the resume.",
    rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|\?xml|svg))": (
        "a web page or XML, which Rezzy cannot import. Print it to PDF, or paste its text."
    ),
}
_PACKAGES = {
    r"\.iwa$|^index\.(?:xml|zip)$": "a Pages file. In Pages, choose Export To, then PDF.",
    r"^content\.xml$": f"an OpenDocument file. {_SAVE_AGAIN}",
    r"^(?:ppt|xl)/": "a PowerPoint or Excel file. Open it, and save it as PDF.",
}


def is_pdf(data: bytes) -> bool:
    """Readers allow junk before the signature, and some mail programs add it."""
    return bool(re.search(rb"%PDF-\d\.\d", data[:1024])) and not is_zip(data)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unread_kind(data: bytes) -> str:
    """What the file is and what to do about it, if it is of a kind that Rezzy does not read."""
    return next((kind for start, kind in _UNREAD.items() if re.match(start, data, re.DOTALL)), "")


def unread_package(paths: Iterable[str]) -> str:
    """The same for a ZIP file, from the names of what is in it."""
    listing = "\n".join(paths)
    for pattern, kind in _PACKAGES.items():
        if re.search(pattern, listing, re.MULTILINE):
            return kind
    return "a ZIP, but neither a Word file nor LinkedIn's export. Unpack it, and choose a file."
