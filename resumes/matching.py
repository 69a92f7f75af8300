"""Matches what a resume prints against a posting."""

from collections.abc import Iterator
from functools import lru_cache

from jobs.matching import Line, Match, match, sought_by
from resumes.document.content import Document, SectionKind
from resumes.document.inline import plain
from resumes.document.outline import PrintedEntry, outline

_LISTINGS = ("skills", "interests")


def match_resume(document: Document, posting_text: str) -> Match:
    """Targets are "<id>.<field>", where the id is a bullet's, an entry's or "profile"."""
    return match(posting_text, _lines(document, posting_text))


def _lines(document: Document, posting_text: str) -> Iterator[Line]:
    """The profile comes last, since an entry makes the better proof."""
    printed = outline(document)
    for section in printed.sections:
        if section.kind != "references":  # Those describe other people.
            for entry in section.entries:
                yield from _proofs(entry, section.kind, posting_text)
    for paragraph in plain(printed.summary).splitlines():
        yield Line(paragraph, target="profile.summary")
    yield Line(printed.headline, target="profile.headline")
    # "Ruby Okafor, RN" holds a licence, and no programming language.
    yield Line(printed.name.partition(",")[2].strip(), target="profile.name")


@lru_cache(maxsize=2048)
def _proofs(entry: PrintedEntry, kind: SectionKind, posting_text: str) -> tuple[Line, ...]:
    """The entry's lines that prove anything. Each open card is scored, and changes few entries."""
    sought = sought_by(posting_text)
    return tuple(
        Line(text, kind in _LISTINGS, target)
        for target, text in _texts(entry, kind)
        if text and sought.is_shown_by(text)
    )


def _texts(entry: PrintedEntry, kind: SectionKind) -> Iterator[tuple[str, str]]:
    for bullet in entry.bullets:
        yield f"{bullet.id}.text", plain(bullet.text)
    for paragraph in plain(entry.summary).splitlines():
        yield f"{entry.id}.summary", paragraph
    yield f"{entry.id}.title", entry.title
    yield f"{entry.id}.subject", entry.subject
    for keyword in entry.keywords:
        yield f"{entry.id}.keywords", keyword
    if kind != "publications":  # There the detail names the authors.
        yield f"{entry.id}.detail", entry.detail
    if kind == "certifications":  # Working at Oracle proves nothing; its certificate does.
        yield f"{entry.id}.organization", entry.organization
