"""Plain text for pasting into forms: one column, lines unwrapped, every position whole."""

from resumes.document import Document
from resumes.document.inline import spans
from resumes.document.languages import Language, language_for
from resumes.document.outline import PrintedEntry, PrintedSection, outline
from resumes.exporters.phrases import is_one_line, one_line, role


def write(document: Document, photo: bytes | None) -> bytes:
    printed, language = outline(document), language_for(document.language)
    contacts = [
        _with_address(contact.text, contact.href if contact.field == "links" else "")
        for contact in printed.contacts
    ]
    blocks = [
        _lines(printed.name, printed.headline, *contacts),
        _lines(_heading(printed.summary_heading), _unmarked(printed.summary)),
        *(_section(section, language) for section in printed.sections),
    ]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _heading(words: str) -> str:
    return _lines(words, "=" * len(words))


def _section(section: PrintedSection, language: Language) -> str:
    if all(is_one_line(entry, section) for entry in section.entries):
        body = _lines(*("".join(one_line(entry, language)) for entry in section.entries))
    else:
        body = "\n\n".join(_entry(entry, language) for entry in section.entries)
    return _lines(_heading(section.heading), body)


def _entry(entry: PrintedEntry, language: Language) -> str:
    return _lines(
        role(entry, language),
        " | ".join(filter(None, (entry.organization, entry.location, entry.dates))),
        entry.detail,
        entry.url,
        _unmarked(entry.summary),
        *(f"- {_unmarked(bullet.text)}" for bullet in entry.bullets),
        language.comma.join(entry.keywords),
    )


def _unmarked(text: str) -> str:
    pieces = spans(text)
    following = [span.url for span in pieces[1:]]
    # A link that is partly bold is several spans, and gives its address after the last.
    return "".join(
        span.text if span.url == next_url else _with_address(span.text, span.url)
        for span, next_url in zip(pieces, [*following, ""], strict=False)
    )


def _with_address(label: str, link: str) -> str:
    """Text cannot be clicked, so a label that hides its address is followed by it."""
    address = link.removeprefix("mailto:").removeprefix("tel:")
    short = address.split("://")[-1].removeprefix("www.").rstrip("/")
    return label if short in label else f"{label} ({address})"
