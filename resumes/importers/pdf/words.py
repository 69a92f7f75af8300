"""A page's words, each with its place, face and link. Distances are points from the top left."""

import ctypes
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from resumes.importers.limits import check_size
from resumes.importers.pdf.fonts import Face, Faces
from resumes.importers.pdf.weights import Weights

# The two signs are PDFium's for a hyphen that ends a line.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_MOST_LINKS = 300


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    face: Face
    spaced: bool  # Whether a space comes before it.
    typed_space: bool  # Whether that space is in the file, and not PDFium's guess.
    url: str = ""


def words_of(pdf: pdfium.PdfDocument, page: pdfium.PdfPage, weights: Weights) -> list[Word]:
    """In the order in which the file draws them."""
    text_page = page.get_textpage()
    try:
        reader = _Reader(text_page.raw, page.get_bbox()[3])
        words = list(reader.words())
        weights.weigh(reader.faces.fonts(), page.raw)
    finally:
        text_page.close()
    for (left, top, right, bottom), url in _links(pdf, page):
        for word in words:
            if top <= word.baseline - word.face.size / 4 <= bottom:
                word.url = url if left <= (word.left + word.right) / 2 <= right else word.url
    return words


class _Reader:
    def __init__(self, text_page: Any, top: float) -> None:
        self._page, self._top = text_page, top
        self.faces = Faces(text_page)
        self._box, self._x, self._y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()

    def words(self) -> Iterator[Word]:
        count = raw.FPDFText_CountChars(self._page)
        check_size(characters=count)
        codes = map(partial(raw.FPDFText_GetUnicode, self._page), range(count))
        text = "".join([chr(code) if code < 0x110000 else "\0" for code in codes])
        for match in _WORD.finditer(text):
            start, end = match.span()
            face = self.faces.at(start)
            # Calls into PDFium are the cost, so only a word whose ends differ is read by letter.
            if face and (end - start == 1 or face is self.faces.at(end - 1)):
                word = self._word(text, start, end, face, True)
                if word.right - word.left < face.size * 1.5 * (end - start):
                    yield word
                    continue
                parts = [(self.faces.at(at), [at]) for at in range(start, end)]
            else:
                parts = [(f, list(at)) for f, at in groupby(range(start, end), self.faces.at)]
            for face, at in parts:
                if face:
                    yield self._word(text, at[0], at[-1] + 1, face, at[0] == start)

    def _word(self, text: str, start: int, end: int, face: Face, spaced: bool) -> Word:
        box, word = self._box, text[start:end]
        self.faces.note(face, start, word)
        raw.FPDFText_GetCharOrigin(self._page, start, self._x, self._y)
        raw.FPDFText_GetLooseCharBox(self._page, end - 1, box)
        left, right = self._x.value, box.right
        if box.left < left - 1:  # It runs from right to left.
            left = box.left
            raw.FPDFText_GetLooseCharBox(self._page, start, box)
            right = box.right
        if not word.isascii():  # PDFium gives an emoji as two halves.
            word = word.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        typed = text[start - 1] == " " and not raw.FPDFText_IsGenerated(self._page, start - 1)
        return Word(word, left, right, self._top - self._y.value, face, spaced, typed)


def _links(
    pdf: pdfium.PdfDocument, page: pdfium.PdfPage
) -> Iterator[tuple[tuple[float, ...], str]]:
    at, link, box = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    buffer, top = ctypes.create_string_buffer(1_000), page.get_bbox()[3]
    while at.value < _MOST_LINKS and raw.FPDFLink_Enumerate(page, at, link):
        action = raw.FPDFLink_GetAction(link)
        length = action and raw.FPDFAction_GetURIPath(pdf, action, buffer, len(buffer))
        if length and length <= len(buffer) and raw.FPDFLink_GetAnnotRect(link, box):
            upper, lower = sorted((top - box.top, top - box.bottom))
            yield (box.left, upper, box.right, lower), buffer.value.decode(errors="replace")
