"""What a hiring system's parser reads from the real PDF."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from functools import cache

import pypdfium2

from resumes.checks.finding import Finding
from resumes.checks.phrasing import quoted
from resumes.checks.printed import printed_fields
from resumes.document import Document
from resumes.document.languages import is_right_to_left
from resumes.document.outline import Outline
from resumes.operations.layout import SetStructure, SetTypography
from resumes.pdfium_lock import PDFIUM_LOCK
from resumes.typesetting import Page, missing_characters, render_pdf

_LINE_END_HYPHEN = "\ufffe"  # How PDFium reports a word that is split over two lines.
# In scripts that join or stack, or have no spaces, a word has no one right extraction.
_COMPARABLE = re.compile("[!-\u052f\u1e00-\u1fff\u2010-\u20cf]+")
_PUNCTUATION = ",.;:!?()“”\"'"


def parser_text(document: Document, photo: bytes | None = None) -> str:
    """The PDF's text in the order in which it is read, with a blank line between pages."""
    pdf = render_pdf(document, photo)
    texts = []
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as pages:
        for page in pages:
            with closing(page), closing(page.get_textpage()) as text:
                texts.append(text.get_text_range())
    return "\n\n".join(texts).replace("\r\n", "\n").replace(_LINE_END_HYPHEN, "-\n")


def unprintable_characters(document: Document, printed: Outline) -> Iterator[Finding]:
    missing = missing_characters(document)
    for target, text in printed_fields(printed) if missing else ():
        if here := [character for character in missing if character in text]:
            message = f"No font has {quoted(here)}, so an empty box prints instead."
            request = f"Take {quoted(here, 20)} out of “{text[:80]}”. Change nothing else."
            # How to spell a name in other letters is the owner's decision.
            request *= not any(character.isalpha() for character in here)
            yield Finding("missing-glyph", message, target, "problem", request=request)


def misread_text(document: Document, printed: Outline, photo: bytes | None) -> Iterator[Finding]:
    # On a right-to-left page PDFium turns Latin words around, which no edit would cure.
    if is_right_to_left(document.language):
        return
    read = _folded(parser_text(document, photo))
    boxes = set(missing_characters(document))
    whole = {word.strip(_PUNCTUATION) for word in read.split()}

    @cache
    def is_lost(word: str) -> bool:
        if not (_COMPARABLE.fullmatch(word) and boxes.isdisjoint(word)):
            return False
        # Searching all the text for each word would take the square of its length.
        return _folded(word) not in whole and _folded(word) not in read

    lost = [
        (target, word)
        for target, text in printed_fields(printed)
        if not target.endswith(".url")  # Nobody searches for these, and their links still work.
        for word in (word.strip(_PUNCTUATION) for word in text.split())
        if is_lost(word)
    ]
    split = [(target, word) for target, word in lost if word.isalpha()]
    if split and document.layout.typography.hyphenate:
        message = (
            f"Hyphenation splits {quoted(word for _, word in split)} over two lines, "
            "where a keyword search may miss it."
        )
        fix = SetTypography(hyphenate=False)
        yield Finding("parser-misreads", message, split[0][0], "advice", fix)
        lost = [each for each in lost if each not in split]
    for target, word in dict(reversed(lost)).items():
        message = f"A parser does not read “{word}” in one piece."
        request = f"“{word}” breaks across lines. Change the layout so that it fits on one."
        vital = target in ("profile.name", "profile.email")
        yield Finding(
            "parser-misreads", message, target, "problem" if vital else "advice", request=request
        )


def mixed_columns(printed: Outline, pages: list[Page]) -> Iterator[Finding]:
    """A PDF is read page by page, so two columns that both run on are read in turns."""
    aside = {
        id
        for section in printed.sections
        if section.side
        for entry in section.entries
        for id in (section.id, entry.id, *(bullet.id for bullet in entry.bullets))
    }
    later = [spot.target for page in pages[1:] for spot in page.spots]
    later_aside = [target for target in later if target.partition(".")[0] in aside]
    if later_aside and len(later_aside) < len(later):
        message = (
            "The side column runs on to the next page, so a parser reads it mixed in with the "
            "main column. One column avoids that."
        )
        yield Finding("parser-order", message, later_aside[0], "advice", SetStructure(columns=1))


def _folded(text: str) -> str:
    """Headings print in capitals, which in Greek and Turkish also changes the accents."""
    if text.isascii():
        return text.upper()
    letters = unicodedata.normalize("NFKD", text.upper())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
