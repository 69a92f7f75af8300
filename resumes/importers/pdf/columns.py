"""Cut pages into the columns that are read one after another.

A clear strip down a page is not enough: dates or headings in a margin leave one too, and belong
with the text beside them. It parts two columns if each has headings of its own, or if the file
draws one side whole before the other.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from resumes.importers.pdf.fragments import Fragment
from resumes.importers.periods import find_period
from resumes.importers.vocabulary import is_heading

_GUTTER = 5
_MOST_CUTS = 4
_MOST_EDGES = 40


@dataclass(eq=False)
class Region:
    fragments: list[Fragment]
    in_column: bool = False
    aside: bool = False
    at_top: bool = True  # Whether nothing is above it on its page.
    at_bottom: bool = True

    @property
    def left(self) -> float:
        return min(fragment.start for fragment in self.fragments)

    @property
    def right(self) -> float:
        return max(fragment.right for fragment in self.fragments)


def flows_of(pages: list[list[Fragment]]) -> list[list[Region]]:
    """Each column, with its continuation on later pages, in reading order."""
    headings = _headings([*page for page in pages])
    flows: list[list[Region]] = []
    unfinished: list[list[Region]] = []
    for page in filter(None, pages):
        reaching = []
        gutter = unfinished[-1][-1].left if len(unfinished) > 1 else 0
        regions = list(_cut(Region(page), headings, _MOST_CUTS, gutter))
        continued: dict[Region, list[Region]] = {}
        pairs = [(flow, region) for flow in unfinished for region in regions if region.at_top]
        for flow, region in sorted(pairs, key=lambda pair: -_overlap(pair[0][-1], pair[1])):
            if region not in continued and flow not in continued.values():
                continued[region] = flow
        for region in regions:
            if region not in continued:
                flows.append([])
            flow = continued.get(region, flows[-1])
            flow.append(region)
            if region.at_bottom:
                reaching.append(flow)
        unfinished = reaching
    return flows


def _overlap(a: Region, b: Region) -> float:
    shared = min(a.right, b.right) - max(a.left, b.left)
    return shared / (max(a.right, b.right) - min(a.left, b.left) + 1)


def _headings(fragments: list[Fragment]) -> set[Fragment]:
    """Known headings in the look that most have. "Languages" may be a mere label in another."""
    looks = defaultdict(list)
    for fragment in fragments:
        if is_heading(fragment.text):
            looks[fragment.style.size, fragment.style.bold, fragment.text.isupper()].append(
                fragment
            )
    if not looks:
        return set()
    size, bold, capitals = max(looks, key=lambda look: (len(looks[look]), look))
    alike = (look for look in looks if look[0] > size * 1.15 or (look[2] and capitals))
    return {*looks[look] for look in [(size, bold, capitals), *alike]}


def _cut(region: Region, headings: set[Fragment], cuts: int, gutter: float = 0) -> Iterator[Region]:
    """`gutter` is where the page before was cut: a column may run on for just a line or two."""
    fragments = region.fragments
    sides = (_trimmed(band, edge, fragments, headings) for edge, band in _bands(fragments))
    splits = [pair for pair in sides if _are_columns(*pair, headings)] if cuts else []
    splits = splits or _continued(fragments, gutter)
    if not splits:
        yield region
        return
    left, right = max(splits, key=lambda pair: _likelihood(pair[0], pair[1], headings))
    taken, top = {*left, *right}, min(left[0].baseline, right[0].baseline)
    above = [f for f in fragments if f not in taken and f.baseline <= top]
    below = [f for f in fragments if f not in taken and f.baseline > top]
    edge = min(fragment.start for fragment in right)
    left_is_narrow = edge - region.left < (region.right - region.left) * 0.5
    at_top, at_bottom = region.at_top and not above, region.at_bottom and not below
    parts = (
        Region(above, region.in_column, region.aside, region.at_top, False),
        Region(left, True, region.aside or left_is_narrow, at_top, at_bottom),
        Region(right, True, region.aside or not left_is_narrow, at_top, at_bottom),
        Region(below, False, region.aside, False, region.at_bottom),
    )
    for part in parts:
        if part.fragments:
            yield from _cut(part, headings, cuts - 1)


def _continued(page: list[Fragment], gutter: float) -> list[tuple[list[Fragment], list[Fragment]]]:
    left = [fragment for fragment in page if fragment.right < gutter - _GUTTER]
    right = [fragment for fragment in page if fragment.start > gutter - _GUTTER]
    flush = any(fragment.start < gutter + 20 for fragment in right)
    return [(left, right)] if left and flush and len(left) + len(right) == len(page) else []


def _bands(fragments: list[Fragment]) -> Iterator[tuple[float, list[Fragment]]]:
    """For each edge at which text starts, the stretches of the page in which nothing crosses it."""
    least = min(fragment.start for fragment in fragments) + 50
    starts: dict[int, list[float]] = defaultdict(list)
    for fragment in fragments:
        if fragment.start > least:
            starts[round(fragment.start / 3)].append(fragment.start)
    for found in sorted(starts.values(), key=len, reverse=True)[:_MOST_EDGES]:
        edge = min(found) - 1
        band: list[Fragment] = []
        floor = 0.0
        for fragment in fragments:
            if fragment.start < edge and fragment.right > edge - _GUTTER:
                band = [f for f in band if f.baseline < fragment.baseline - 3]
                if len(band) > 5:
                    yield edge, band
                band, floor = [], fragment.baseline + 3
            elif fragment.baseline > floor:
                band.append(fragment)
        if len(band) > 5:
            yield edge, band


def _trimmed(
    band: list[Fragment], edge: float, page: list[Fragment], headings: set[Fragment]
) -> tuple[list[Fragment], list[Fragment]]:
    """The two sides, without the short lines of full-width text above and below them."""
    left = [f.baseline for f in band if f in headings and f.start < edge]
    right = [f.baseline for f in band if f in headings and f.start >= edge]
    if left and right and band[-1] is not page[-1] and left[-1] > right[-1] + 3:
        rest = [f for f in band if f.baseline > left[-1] - 3]
        if len(rest) < 8:
            band = band[: -len(rest)]
    if left and right and band[0] is not page[0]:
        level = [y for y in left if abs(y - right[0]) < 8]
        top = min(right[0], *(level or left))
        before = [f for f in band if f.baseline < top - 12]
        if sum(f.start >= edge for f in before) < 4:
            band = band[len(before) :]
    if not right:  # A list set in columns ends at the next heading.
        rows = [f.baseline for f in band if f.start >= edge]
        breaks = [above for above, below in pairwise(rows[-5:]) if below - above > 36]
        last = min(breaks, default=max(rows, default=0))
        band = [f for f in band if f.baseline < min((y for y in left if y > last), default=1e9) - 3]
    return [f for f in band if f.start < edge], [f for f in band if f.start >= edge]


def _are_columns(left: list[Fragment], right: list[Fragment], headings: set[Fragment]) -> bool:
    if min(len(left), len(right)) < 2:
        return False
    headed = [not headings.isdisjoint(side) for side in (left, right)]
    for side in (left, right):
        text = [fragment for fragment in side if fragment not in headings]
        dates = sum(len(f.text) < 32 and bool(find_period(f.text)) for f in text)
        if dates >= len(text) * (0.6 if all(headed) else 0.3):
            return False
    if all(headed):
        return True
    rows = [len({round(fragment.baseline) for fragment in side}) for side in (left, right)]
    return _turns(left, right) <= 2 and min(rows) >= 3


def _likelihood(
    left: list[Fragment], right: list[Fragment], headings: set[Fragment]
) -> tuple[int, ...]:
    headed, turns = (
        all(not headings.isdisjoint(side) for side in (left, right)),
        _turns(left, right),
    )
    return headed, turns <= 2, len(left) + len(right), -turns, min(len(left), len(right))


def _turns(left: list[Fragment], right: list[Fragment]) -> int:
    """How often the file changes sides as it draws them."""
    drawn = sorted([(f.order, 0) for f in left] + [(f.order, 1) for f in right])
    return sum(a[1] != b[1] for a, b in pairwise(drawn))
