"""CommonMark with no HTML, in one column."""

from collections.abc import Iterator
from itertools import groupby

from resumes.document import Document
from resumes.document.inline import Span, spans
from resumes.document.languages import Language, language_for
from resumes.document.outline import Group, PrintedEntry, PrintedSection, outline
from resumes.exporters.markdown_line import markdown_line
from resumes.exporters.phrases import is_one_line, one_line, role

_LINE_BREAK = "  \n"


def write(document: Document, photo: bytes | None) -> bytes:
    printed, language = outline(document), language_for(document.language)
    blocks = [
        _heading(1, printed.name),
        _dotted(Span(printed.headline)),
        _dotted(*(Span(contact.text, url=contact.href) for contact in printed.contacts)),
        _heading(2, printed.summary_heading),
        _prose(printed.summary),
        *(*_section(section, language) for section in printed.sections),
    ]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()


def _section(section: PrintedSection, language: Language) -> Iterator[str]:
    yield _heading(2, section.heading)
    for short, groups in groupby(section.groups, lambda g: is_one_line(g.entries[0], section)):
        if short:
            lines = (one_line(group.entries[0], language) for group in groups)
            yield _list([[Span(label, bold=True), Span(rest)] for label, rest in lines])
            continue
        for group in groups:
            yield _heading(3, group.organization)
            yield _dotted(Span(group.location))
            for entry in group.entries:
                yield from _entry(entry, group, language)


def _entry(entry: PrintedEntry, group: Group, language: Language) -> Iterator[str]:
    title = role(entry, language)
    yield _heading(4 if group.organization else 3, title or entry.organization)
    yield _dotted(
        Span(entry.organization if title and not group.organization else "", bold=True),
        Span("" if group.location else entry.location),
        Span(entry.dates),
        Span(entry.detail),
        Span(entry.url, url=entry.href),
    )
    yield _prose(entry.summary)
    yield _list([spans(bullet.text) for bullet in entry.bullets])
    yield _dotted(Span(language.comma.join(entry.keywords)))


def _heading(level: int, words: str) -> str:
    return words and f"{'#' * level} {markdown_line([Span(words)])}"


def _dotted(*parts: Span) -> str:
    return markdown_line([span for part in parts if part.text for span in (Span(" · "), part)][1:])


def _list(items: list[list[Span]]) -> str:
    return "\n".join(f"- {markdown_line(item)}" for item in items)


def _prose(text: str) -> str:
    return "\n\n".join(
        _LINE_BREAK.join(markdown_line(spans(line)) for line in paragraph.split("\n"))
        for paragraph in text.split("\n\n")
    )
