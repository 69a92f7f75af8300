"""What every importer returns."""

import base64
import contextlib
from dataclasses import dataclass, field

from resumes.document import Document, Section
from resumes.document.errors import Refused
from resumes.importers.draft import EntryDraft
lazy from resumes.document.photo import photo_id, prepare_photo  # Pillow is slow to load.


class Scanned(Refused):
    """A PDF that is only pictures. Claude can read it; nothing local can."""


@dataclass
class Imported:
    document: Document
    photo: bytes | None = None
    unplaced: list[str] = field(default_factory=list)
    source: list[str] = field(default_factory=list)  # Empty for structured formats.
    unverified: bool = False  # Claude read it from pictures, so there was no text to check.


def additional_section(lines: list[str]) -> Section:
    """A home for text that belongs nowhere else."""
    entries = EntryDraft(bullets=lines).entries()
    return Section(kind="custom", title="Additional information", entries=entries)


def with_photo(document: Document, data_url: str) -> Imported:
    """The document with the picture that its file embeds, and never the id of a missing one."""
    if not data_url:
        document.profile.photo = ""
        return Imported(document)
    way_out = "Or take the photo out of the file, and add it after importing."
    try:
        photo = prepare_photo(base64.b64decode(data_url.partition(",")[2]))
    except ValueError:
        raise Refused(f"The photo is not valid base64. Embed it again. {way_out}") from None
    except Refused as refusal:
        raise Refused(f"{refusal} {way_out}") from None
    document.profile.photo = photo_id(photo)
    return Imported(document, photo)


def with_found_photo(found: Imported, picture: bytes | None) -> Imported:
    """A picture on the page is only a guess at a photo, so an unusable one is passed over."""
    if picture:
        with contextlib.suppress(Refused):
            found.photo = prepare_photo(picture)
            found.document.profile.photo = photo_id(found.photo)
    return found


def is_portrait(width: float, height: float) -> bool:
    """Whether a picture of this size, in points, is more likely a person than a logo or a scan."""
    return 50 <= width <= 220 and 0.8 <= height / width <= 1.6
