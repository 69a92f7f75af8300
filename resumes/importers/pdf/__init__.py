"""A PDF as lines: words, then fragments, columns, paragraphs and rows."""

import re

from resumes.document.errors import Refused
from resumes.importers.imported import Scanned
from resumes.importers.limits import check_lines, check_size
from resumes.importers.lines import CELL, Line, Source, rejoined
from resumes.importers.pdf.columns import Region, flows_of
from resumes.importers.pdf.drawings import Drawings, drawings_of
from resumes.importers.pdf.fragments import fragments_of
from resumes.importers.pdf.furniture import Page, take_furniture
from resumes.importers.pdf.opening import opened
from resumes.importers.pdf.paragraphs import Wrapping
from resumes.importers.pdf.pictures import portrait
from resumes.importers.pdf.rows import lines_of
from resumes.importers.pdf.weights import Weights
from resumes.importers.pdf.words import Word, words_of

_HYPHENATORS = re.compile("tex(?!t)|dvi|typst|weasy|indesign", re.IGNORECASE)  # Not iText.


def read(data: bytes, name: str) -> Source:
    pages, unread, photo, characters = [], [], None, 0
    with opened(data, name) as pdf:
        hyphenates = any(
            _HYPHENATORS.search(pdf.get_metadata_value(key)) for key in ("Creator", "Producer")
        )
        weights = Weights(pdf.raw)
        for number, page in enumerate(pdf, 1):
            words, drawings = words_of(pdf, page, weights), drawings_of(page)
            characters += sum(len(word.text) for word in words)
            check_size(characters=characters)
            if _is_picture(words, drawings, page.get_width()):
                unread.append(f"Page {number} is a picture, so its text could not be read.")
            else:
                pages.append(Page(fragments_of(words, drawings.dots), page.get_height()))
                check_lines(sum(len(page.fragments) for page in pages))
                photo = portrait(page, drawings) if number == 1 else photo
            page.close()
    if not any(page.fragments for page in pages):
        if unread:
            raise Scanned(
                f"{name} is a scan or a picture, with no text to read. Import it with Claude, "
                "choose the file that it was made from, or paste its text."
            )
        raise Refused(f"{name} has only blank pages. Export it again, or choose another file.")
    furniture = [Line(fragment.runs) for fragment in take_furniture(pages)]
    bodies = [page.fragments for page in pages]
    wrapping = Wrapping(bodies, hyphenates)
    lines = [*_flow_lines(flow, wrapping) for flow in flows_of(bodies)]
    return Source(lines, furniture, photo, unread)


def _is_picture(words: list[Word], drawings: Drawings, width: float) -> bool:
    """Or as good as one: letters drawn as shapes, or in a font that does not say what they are."""
    text = "".join(word.text for word in words)
    letters = sum(map(str.isalnum, text))
    if any(box.width > width * 0.6 and box.height > width * 0.3 for box, _ in drawings.pictures):
        return letters < 60 and not any(word.face.size > 14 for word in words)
    garbled = len(text) > 100 and letters < len(text) * 0.4
    return garbled or (not letters and (drawings.shapes > 40 or bool(drawings.pictures)))


def _flow_lines(flow: list[Region], wrapping: Wrapping) -> list[Line]:
    lines: list[Line] = []
    for region in flow:
        found = lines_of(wrapping.paragraphs(region.fragments), wrapping)
        if lines and _runs_over(lines[-1], found[0]):
            lines[-1] = rejoined(lines[-1], found.pop(0))
        elif lines:
            found[0].gap = -1
        lines += found
    lines[0].opens_column = flow[0].in_column
    for line in lines:
        line.aside = flow[0].aside
    return lines


def _runs_over(before: Line, after: Line) -> bool:
    """Whether a paragraph continues from the foot of one page to the top of the next."""
    if after.bullet or len(before.text) < 30 or before.runs[-1].style.size != after.style.size:
        return False
    hanging = before.bullet and 2 < after.indent - before.indent < 25 and not after.style.bold
    return hanging or (
        after.text[0].islower()
        and after.style == before.runs[-1].style
        and CELL not in after.text
        and before.text[-1] != "."
    )
