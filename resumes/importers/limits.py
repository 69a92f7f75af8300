"""A document checks its own size, but only after the slow work of building it. This is early."""

from resumes.document.content import MAX_CHARACTERS, MAX_ITEMS, MAX_SECTIONS
from resumes.document.errors import Refused

MAX_BYTES = 10_000_000
MAX_LINES = 10_000


def check_size(*, characters: int = 0, items: int = 0, sections: int = 0) -> None:
    for count, most, things in (
        (characters, MAX_CHARACTERS, "characters"),
        (items, MAX_ITEMS, "sections, entries and bullets"),
        (sections, MAX_SECTIONS, "sections"),
    ):
        if count > most:
            raise Refused(
                f"The resume is too long: Rezzy holds at most {most:,} {things}. Shorten the file."
            )


def check_lines(count: int) -> None:
    if count > MAX_LINES:
        raise Refused(
            f"The file is too long: Rezzy reads at most {MAX_LINES:,} lines. Shorten the file."
        )


def check_file(data: bytes, name: str) -> None:
    if len(data) > MAX_BYTES:
        raise Refused(
            f"{name} is too large: the limit is {MAX_BYTES // 10**6} MB. "
            "If it holds a picture, take that out and add it afterwards."
        )
