"""How an entry's fields read as lines, wherever they are set."""

from resumes.document.languages import Language
from resumes.document.outline import PrintedEntry, PrintedSection

_LISTED_KINDS = ("skills", "languages", "interests")


def role(entry: PrintedEntry, language: Language) -> str:
    return language.comma.join(filter(None, (entry.title, entry.subject)))


def is_one_line(entry: PrintedEntry, section: PrintedSection) -> bool:
    """Whether it is no more than a label and what follows it, as "Data: SQL, Kafka" is."""
    return section.kind in _LISTED_KINDS and entry == PrintedEntry(
        entry.id, title=entry.title, detail=entry.detail, keywords=entry.keywords
    )


def one_line(entry: PrintedEntry, language: Language) -> tuple[str, str]:
    """The label, and the rest of the line."""
    keywords = language.comma.join(entry.keywords)
    rest = f"{keywords} ({entry.detail})" if keywords and entry.detail else keywords or entry.detail
    return entry.title, (language.colon if entry.title and rest else "") + rest
