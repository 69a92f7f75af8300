"""How findings name things."""

from collections.abc import Iterable

from resumes.document.inline import plain
from resumes.document.outline import PrintedBullet, PrintedEntry

KEEP_THE_FACTS = "Add nothing that the resume does not say."
_QUOTED_WORDS = 7


def entry_name(entry: PrintedEntry) -> str:
    return ", ".join(filter(None, (entry.title, entry.organization))) or "the untitled entry"


def opening_of(bullet: PrintedBullet) -> str:
    text = plain(bullet.text)
    opening = " ".join(text.split()[:_QUOTED_WORDS])[:80]
    return f"“{opening}”" if opening == text else f"“{opening.rstrip(',;:')}…”"


def quoted(words: Iterable[str], most: int = 3) -> str:
    *others, last = [f"“{word}”" for word in dict.fromkeys(words)][:most]
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
