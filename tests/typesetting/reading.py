"""Reading a PDF back, as a hiring system would."""

import re
from collections import Counter
from io import BytesIO

import pypdfium2
from pdfminer.high_level import extract_text

from resumes.document.inline import plain
from resumes.document.outline import outline


def pdfium_pages(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pages]


def pdfium_text(pdf):
    return "\n".join(pdfium_pages(pdf))


def pdfminer_text(pdf):
    return extract_text(BytesIO(pdf))


def character_boxes(pdf):
    """For each page, every visible character with its left, top, right and bottom."""
    for page in pypdfium2.PdfDocument(pdf):
        text, height = page.get_textpage(), page.get_height()
        found = (
            (text.get_text_range(at, 1), text.get_charbox(at)) for at in range(text.count_chars())
        )
        yield [(c, x0, height - y1, x1, height - y0) for c, (x0, y0, x1, y1) in found if c.strip()]


def picture(pdf, scale=0.5):
    return [page.render(scale=scale).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def words(text):
    """Split at spaces only, so that a word broken or run into its neighbour does not count."""
    stripped = (word.strip(",.:") for word in text.casefold().split())
    return [word for word in stripped if re.search(r"\w", word)]


def section_words(section):
    texts = [section.heading]
    for group in section.groups:
        texts += [group.organization, group.location]
        for entry in group.entries:
            texts += [entry.title, entry.subject, entry.dates, entry.detail, entry.url]
            texts += [] if group.organization else [entry.organization]
            texts += [] if group.location else [entry.location]
            texts += [
                plain(entry.summary),
                *entry.keywords,
                *(plain(b.text) for b in entry.bullets),
            ]
    return Counter(words(" ".join(texts)))


def document_words(document):
    printed = outline(document)
    top = [printed.name, printed.headline, plain(printed.summary)]
    top += [contact.text for contact in printed.contacts]
    return sum(map(section_words, printed.sections), Counter(words(" ".join(top))))


def lost_words(document, text):
    return document_words(document) - Counter(words(text))


def broken_sections(document, text):
    """The sections whose words do not come as one unbroken stretch, from the heading on."""
    found = words(text)

    def is_whole(section):
        wanted, first = section_words(section), words(section.heading)[0]
        starts = (at for at, word in enumerate(found) if word == first)
        return any(Counter(found[at : at + wanted.total()]) == wanted for at in starts)

    return [section.heading for section in outline(document).sections if not is_whole(section)]
