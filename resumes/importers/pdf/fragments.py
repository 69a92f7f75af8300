"""Words joined into fragments: stretches of one line with no wide gap in them."""

import math
import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby, pairwise

from resumes.importers.lines import MARKS, UNSPACED, Run, Style, cleaned, tidied
from resumes.importers.pdf.drawings import Box
from resumes.importers.pdf.fonts import Face
from resumes.importers.pdf.words import Word
from resumes.importers.periods import is_date_word

_APART = 0.8  # Ems. A space is narrower, unless its line is justified.
_STRETCHED = 3.2
_SIGN = re.compile(rf"[{MARKS}\-–—−*∗+>o§\ue000-\uf8ff\x80-\x9f\0-\x1f]|\d\d?[.)]")
_SURE_SIGN = re.compile(rf"[{MARKS}\uf0a7\uf0b7]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")
# Old TeX fonts draw an accent as a character of its own, before its letter.
_ACCENTS = dict(
    zip("´`¨ˆ˜¸ˇ˘˚˝", "\u0301\u0300\u0308\u0302\u0303\u0327\u030c\u0306\u030a\u030b", strict=True)
)
_LOOSE_ACCENT = re.compile(
    rf"([{''.join(_ACCENTS).replace('`', '')}]|(?<=\w)`(?=[aeou]))([A-Za-zı])"
)


@dataclass(eq=False, slots=True)
class Fragment:
    runs: list[Run]
    text: str
    style: Style  # That of its first word.
    left: float
    right: float
    baseline: float
    first_word: float  # Its width, which says whether it could have gone on the line before.
    order: int  # In the file.
    mark: float | None = None  # Where its bullet is, if it has one.

    @property
    def start(self) -> float:
        return self.left if self.mark is None else self.mark


def fragments_of(words: list[Word], dots: list[Box]) -> list[Fragment]:
    """From the top of the page down."""
    fragments = []
    for order, group in enumerate(_stretches(words)):
        mark = None
        if _is_sign(group[0]) and (
            len(group) == 1
            or _gap(*group[:2]) > 0.17
            or group[1].typed_space
            or _SURE_SIGN.match(group[0].text)
        ):
            mark, group = group[0], group[1:]
        elif _SURE_SIGN.match(group[0].text):
            mark, group[0].text = group[0], group[0].text[1:]
        if fragment := _fragment(group, order):
            fragment.mark = mark.left if mark else None
            fragments.append(fragment)
        elif mark and not group:
            middle = mark.baseline - mark.face.size * 0.3
            dots = [*dots, Box(mark.left, middle, mark.right, middle)]
    fragments.sort(key=lambda fragment: fragment.baseline)
    _mark(fragments, dots)
    return fragments


def _is_sign(word: Word) -> bool:
    return bool(_SIGN.fullmatch(word.text)) or (word.face.font.dingbats and len(word.text) == 1)


def _stretches(words: list[Word]) -> list[list[Word]]:
    gaps = [_gap(before, word) for before, word in pairwise(words)]
    groups: list[list[Word]] = []
    for n, word in enumerate(words):
        if word.face.font.icons or not word.text:
            continue
        last = groups[-1][-1] if groups else None
        together = False
        if last and last is words[n - 1]:
            gap = gaps[n - 1]
            after_sign = len(groups[-1]) == 1 and word.left > last.left and _is_sign(last)
            tracked = len(groups[-1]) > 2 and all(len(w.text) < 3 for w in (*groups[-1][-3:], word))
            together = gap < (
                _STRETCHED if after_sign else _APART * (1 + tracked)
            ) or _is_justified(words, gaps, n)
        if together:
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def _gap(a: Word, b: Word) -> float:
    """In ems; endless if they are on different lines."""
    size = max(a.face.size, b.face.size)
    if abs(a.baseline - b.baseline) > size / 2:
        return math.inf
    return max(b.left - a.right, a.left - b.right) / size


def _is_justified(words: list[Word], gaps: list[float], n: int) -> bool:
    """Whether the wide gap before a word is a stretched space, as its neighbours are."""
    word, gap = words[n], gaps[n - 1]
    if (
        word.typed_space
        and gap < 2 * _STRETCHED
        and all(is_date_word(w.text) for w in words[n - 1 : n + 1])
    ):
        return word.face is words[n - 1].face
    if gap > _STRETCHED or word.face.size != words[n - 1].face.size:
        return False
    if not word.typed_space:
        return gap < 1.1 and word.text.islower() and words[n - 1].text.islower()
    even = sum(abs(other - gap) < 0.05 for other in gaps[max(n - 2, 0) : n + 1]) > 1
    around = words[max(n - 2, 0) : n + 2]
    return word.text in "-–—" or (even and any(not other.text[:1].isupper() for other in around))


def _fragment(words: list[Word], order: int) -> Fragment | None:
    if not words:
        return None
    if not any(_RIGHT_TO_LEFT.search(word.text) for word in words):
        words = sorted(words, key=lambda word: word.left)
    _adopt_scraps(words)
    tracking = _tracking(words)
    pieces = [words[0].text]
    for before, word in pairwise(words):
        gap = max(word.left - before.right, before.left - word.right) / word.face.size
        spaced = gap > tracking if tracking else word.spaced or gap > 0.2
        if gap < 0.1 and UNSPACED.match(word.text):
            spaced = False
        pieces.append(" " * spaced + word.text)
    runs = tidied(
        [
            Run(_readable("".join(text for text, _ in group)), face.style(), url)
            for (face, url), group in groupby(
                zip(pieces, words, strict=True), lambda p: (p[1].face, p[1].url)
            )
        ]
    )
    if not runs:
        return None
    first = next((word for word in words if word.text[:1].isalnum()), words[0])
    first_word = first.face.size if UNSPACED.match(first.text) else words[0].right - words[0].left
    left, right = min(word.left for word in words), max(word.right for word in words)
    text = "".join(run.text for run in runs)
    return Fragment(runs, text, first.face.style(), left, right, first.baseline, first_word, order)


def _adopt_scraps(words: list[Word]) -> None:
    known = [word for word in words if not word.face.font.is_scrap]
    for word in words if 0 < len(known) < len(words) else ():
        if word.face.font.is_scrap:
            near = min(known, key=lambda other: _gap(word, other))
            word.face = Face(near.face.font, word.face.size, word.face.color)


def _readable(text: str) -> str:
    text = text.replace("\x02", "-").replace("\ufffe", "-").replace("\uf0b7", "•")
    if not text.isascii():
        text = _LOOSE_ACCENT.sub(lambda m: m[2].replace("ı", "i") + _ACCENTS[m[1]], text)
    return unicodedata.normalize("NFC", cleaned(text))


def _tracking(words: list[Word]) -> float:
    """For l e t t e r - s p a c e d text, the widest gap that is not a space; otherwise 0."""
    singles = sum(len(word.text) == 1 and word.text.isalpha() for word in words)
    if singles < (len(words) if UNSPACED.match(words[0].text) else len(words) * 0.6) or singles < 3:
        return 0
    gaps = sorted((b.left - a.right) / b.face.size for a, b in pairwise(words))
    return max(gaps[len(gaps) // 2], 0) + 0.17


def _mark(fragments: list[Fragment], dots: list[Box]) -> None:
    """A dot just before a fragment is its bullet, unless it parts it from other text."""
    baselines = [fragment.baseline for fragment in fragments]
    for dot in dots:
        middle = (dot.top + dot.bottom) / 2
        near = fragments[bisect_left(baselines, middle - 1) : bisect_left(baselines, middle + 10)]
        row = [f for f in near if f.baseline - middle < f.style.size * 0.7]
        after = [f for f in row if -1 < f.left - dot.right < f.style.size * 2.6]
        if after and not any(f.left < dot.left < f.right + f.style.size * 0.8 for f in row):
            min(after, key=lambda fragment: fragment.left).mark = dot.left
