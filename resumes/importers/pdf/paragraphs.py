"""Undo line wrapping: a fragment continues the one above it if it could not have fitted there."""

import re
from dataclasses import dataclass
from statistics import median_low

from resumes.importers.lines import UNSPACED, Run, Style, glue
from resumes.importers.pdf.fragments import Fragment
from resumes.importers.periods import find_period
from resumes.importers.places import is_place
from resumes.importers.vocabulary import WORDS, fold, is_heading

_ADDRESS = re.compile(
    r"\S+@\S+|(?:https?://|www\.)\S+|[\w-]+\.[a-z.]{2,}(?:/\S*)?|[+(\d][\d ().-]{7,}"
)
_LABEL = re.compile(r"[^\s:,.]+(?: [^\s:,.]+){0,2} ?[:：](?!/)")
_UNFINISHED = re.compile(r"(?: (?:of|and|&|in)|[^\W\d],)$")
_LOOSEST = 2.05  # Line spacing, in ems.
_NEARBY = 14  # Fragments to look back over.


@dataclass(eq=False)
class Paragraph:
    fragments: list[Fragment]

    @property
    def first(self) -> Fragment:
        return self.fragments[0]

    @property
    def last(self) -> Fragment:
        return self.fragments[-1]

    @property
    def text(self) -> str:
        return " ".join(fragment.text for fragment in self.fragments)

    @property
    def right(self) -> float:
        return max(fragment.right for fragment in self.fragments)


class Wrapping:
    """What the whole file shows about how its lines are spaced and its words are broken."""

    def __init__(self, pages: list[list[Fragment]], hyphenates: bool) -> None:
        self._hyphenates = hyphenates
        self._text = " ".join(fragment.text for page in pages for fragment in page).lower()
        sure = [
            (below.baseline - above.baseline) / below.style.size
            for page in pages
            for n, below in enumerate(page)
            if below.text[0].islower() and below.mark is None and not _ADDRESS.fullmatch(below.text)
            for above in page[max(n - 4, 0) : n]
            if abs(above.left - below.left) < 2 and len(above.text) > 25
        ]
        sure = [leading for leading in sure if 0.8 < leading < _LOOSEST]
        self._leading = median_low(sure) if sure else 1.45

    def paragraphs(self, fragments: list[Fragment]) -> list[Paragraph]:
        """In the order of their first lines."""
        found: list[Paragraph] = []
        ending: dict[Fragment, Paragraph] = {}
        edge = max(fragment.right for fragment in fragments)
        for n, fragment in enumerate(fragments):
            near = fragments[max(n - _NEARBY, 0) : n + _NEARBY]
            above = next(
                (f for f in reversed(fragments[max(n - _NEARBY, 0) : n]) if _is_over(f, fragment)),
                None,
            )
            paragraph = ending.pop(above, None) if above else None
            if paragraph and self._continues(
                paragraph, fragment, _room(paragraph, near, edge), near
            ):
                paragraph.fragments.append(fragment)
            else:
                found.append(paragraph := Paragraph([fragment]))
            ending[fragment] = paragraph
        return found

    def _continues(
        self, paragraph: Paragraph, below: Fragment, edge: float, near: list[Fragment]
    ) -> bool:
        above, size = paragraph.last, below.style.size
        leading = (below.baseline - above.baseline) / size
        if leading > _LOOSEST or abs(above.runs[-1].style.size - size) > 0.45:
            return False
        if _are_one_date(paragraph.text, below) or _are_start_and_end(above, below, near):
            return True
        if (
            below.mark is not None
            or _is_date(above.text)
            or (_is_date(below.text) and len(below.text) > 5)
        ):
            return False
        alike = _alike(above.runs[-1].style, below.style)
        if is_heading(f"{paragraph.text} {below.text}"):
            return alike
        if not _is_aligned(paragraph, below) or _is_next_row(above, below, near):
            return False
        if paragraph.first.mark is None and (_is_tag(above, near) or _is_tag(below, near)):
            return False
        reach = above.right + below.first_word
        full = reach > edge - size * 0.9
        if _ADDRESS.fullmatch(above.text) or (
            _ADDRESS.fullmatch(below.text) and paragraph.first.mark is None
        ):
            return full and _are_one_address(above.text, below.text)
        close = leading < self._leading * 1.1
        if above.text.endswith(" ·") or (close and alike and _UNFINISHED.search(above.text)):
            return True
        # Where the words themselves run on, the line need not be quite full.
        runs_on = _runs_on(above.text, below.text)
        nearly_full = reach > above.left + (edge - above.left) * 0.72
        if paragraph.first.mark is not None and below.left > paragraph.first.start + 2:
            return (close or runs_on) and (nearly_full or (runs_on and alike))
        if runs_on and nearly_full and leading < self._leading * 1.3:
            return alike or (full and not below.style.italic and len(above.text) > 30)
        return full and close and alike and not _stands_alone(paragraph, below, near)

    def runs(self, paragraph: Paragraph) -> list[Run]:
        runs = list(paragraph.first.runs)
        for fragment in paragraph.fragments[1:]:
            between = glue(runs[-1].text, fragment.text)
            if (
                _is_date(f"{runs[-1].text} – {fragment.text}")
                and not _is_date(f"{runs[-1].text} {fragment.text}")
                and find_period(runs[-1].text)
            ):
                between = " – "
            if self._breaks_a_word(runs[-1].text, fragment.text):
                runs[-1] = runs[-1]._replace(text=runs[-1].text[:-1])
            runs += [runs[-1]._replace(text=between), *fragment.runs]
        return runs

    def _breaks_a_word(self, before: str, after: str) -> bool:
        start, rest = (
            re.search(r"(?<![\w-])([^\W\d]+)-$", before),
            re.match(r"[^\W\d]+(?![\w-])", after),
        )
        if not (start and rest and rest[0].islower()):
            return False
        head = start[1].lower()
        if f"{head}-{rest[0]}" in self._text:
            return False
        return head + rest[0] in self._text or (self._hyphenates and head not in WORDS["compounds"])


def _is_date(text: str) -> bool:
    period = find_period(text) if len(text) < 45 else None
    return bool(period and period.to - period.at >= len(text) - 2)


def _are_one_date(above: str, below: Fragment) -> bool:
    """Such as "2017 –" over "Present", or "2017" over "– 2019", whose dash passes for a bullet."""
    if len(above) > 40:
        return False
    first, second = find_period(above), find_period(below.text)
    if (first and first.end and above[-1] not in "-–—") or (first and second and second.end):
        return False
    if not first:
        return _is_date(f"{above} {below.text}")
    stacked = below.mark is not None or not second
    return _is_date(f"{above} {below.text}") or (stacked and _is_date(f"{above} – {below.text}"))


def _are_start_and_end(above: Fragment, below: Fragment, near: list[Fragment]) -> bool:
    """Two dates stacked with no dash, unless each has a title of its own beside it."""
    if not (_is_date(above.text) and _is_date(below.text)):
        return False
    period = find_period(f"{above.text} – {below.text}")
    titles = [[other.style for other in _level_with(date, near)][:1] for date in (above, below)]
    return (
        bool(period and period.start <= period.end)
        and titles[0] != titles[1]
        and _is_date(f"{above.text} – {below.text}")
    )


def _are_one_address(above: str, below: str) -> bool:
    return _is_cut_phone(above, below) or (above[-1] in "/-@." and " " not in below)


def _is_cut_phone(above: str, below: str) -> bool:
    return bool(re.search(r"\+\d[\d ()-]{0,10}$", above)) and below[0].isdigit()


def _runs_on(above: str, below: str) -> bool:
    unfinished = above[-1] in ",&-–/，、" or fold(above.split()[-1]) in WORDS["connectors"]
    return unfinished or below[0].islower() or _is_cut_phone(above, below)


def _stands_alone(paragraph: Paragraph, below: Fragment, near: list[Fragment]) -> bool:
    """Whether a line is whole, and looks full only because no longer one is beside it."""
    above = paragraph.last
    period = (
        find_period(above.text) if paragraph.first.mark is None and len(above.text) < 110 else None
    )
    dated = period and (period.at == 0 or period.to >= len(above.text) - 1)
    labels = [
        next((f for f in _level_with(row, near) if f.right < row.left), None)
        for row in (above, below)
    ]
    own_label = labels[0] and labels[1] and labels[0].style.bold and labels[1].style.bold
    starts_anew = _LABEL.match(below.text) or (
        "," in below.text and "," not in paragraph.text and is_place(below.text)
    )
    wraps_early = above.style.bold and not _level_with(above, near)
    words = len(above.text.split()) + len(UNSPACED.findall(above.text)) / 4
    list_item = words < 3 - above.style.bold and not (
        wraps_early or re.search("[,:]", paragraph.text)
    )
    return bool(dated or own_label or list_item or starts_anew or is_heading(above.text))


def _level_with(fragment: Fragment, near: list[Fragment]) -> list[Fragment]:
    return [f for f in near if f is not fragment and abs(f.baseline - fragment.baseline) < 2]


def _is_tag(fragment: Fragment, near: list[Fragment]) -> bool:
    """One of several short items set side by side, as skills often are."""
    return len(fragment.text) < 30 and any(
        other.style == fragment.style
        and len(other.text) < 30
        and max(other.left - fragment.right, fragment.left - other.right) < other.style.size * 2
        for other in _level_with(fragment, near)
    )


def _is_over(above: Fragment, below: Fragment) -> bool:
    higher = below.baseline - above.baseline > below.style.size * 0.7
    return higher and above.start < below.right and below.start < above.right


def _is_aligned(paragraph: Paragraph, below: Fragment) -> bool:
    above, size = paragraph.last, below.style.size
    if (
        len(paragraph.fragments) == 1
        and -size * 1.2 < below.left - above.start < above.left - above.start + size * 2.2
    ):
        return True
    centres = (above.left + above.right - below.left - below.right) / 2
    return min(abs(above.left - below.left), abs(centres), abs(above.right - below.right)) < 2


def _is_next_row(above: Fragment, below: Fragment, near: list[Fragment]) -> bool:
    """Whether both are labels in a table, each with a short value of its own beside it."""
    values = [
        next(
            (f for f in near if f.start > label.right and abs(f.baseline - label.baseline) < 2),
            None,
        )
        for label in (above, below)
    ]
    first, second = values
    if not (first and second) or above.text.endswith((" ·", "&", ",")) or second.mark is not None:
        return False
    return (
        abs(first.left - second.left) < 2
        and not first.text.endswith(",")
        and not second.text[0].islower()
        and _alike(first.style, second.style)
        and len(above.text) < 25
    )


def _alike(a: Style, b: Style) -> bool:
    return (a.bold, a.italic, a.color) == (b.bold, b.italic, b.color)


def _room(paragraph: Paragraph, near: list[Fragment], edge: float) -> float:
    """How far the paragraph's lines could have run."""
    first = paragraph.first
    beside = (
        f
        for f in near
        if f.start > paragraph.right and -3 < f.baseline - first.baseline < first.style.size * 0.6
    )
    return min((f.start - first.style.size for f in beside), default=edge)
