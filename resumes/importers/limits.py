"""A document checks its own size, but only after the slow work of building it. This is early."""

from resumes.document.content import MAX_CHARACTERS, MAX_ITEMS, MAX_SECTIONS
from resumes.document.errors import Refused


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
