"""Typst's SVG, made quicker to paint, with its links read off as spots.

Typst writes one `<use>` for each letter, and a browser builds a tree of nodes for every one. Here
each run of text becomes a single path instead, whose outlines are filled in last: until then a
page is a tenth of the size, and an edit shows as a few changed attributes.
"""

import re
from typing import NamedTuple

from resumes.memo import Memo
from resumes.typesetting.outlines import compact_outline
from resumes.typesetting.setter import SPOT_SCHEME


class Spot(NamedTuple):
    """Where one line of a field is, in points from the top left of its page."""

    target: str
    x: float
    y: float
    width: float
    height: float
    changed: bool


class Page(NamedTuple):
    drawing: str  # SVG, but a run of text has `letters="M0 0{name}M6 0{name}"` in place of `d`.
    glyphs: dict[str, str]  # The outline for each name.
    width: float
    height: float
    spots: list[Spot]

    @property
    def svg(self) -> bytes:
        return self.drawing.replace(' letters="', ' d="').format_map(self.glyphs).encode()


_EXPONENT = re.compile(r"e-\d")  # Much quicker to look for than a whole number that has one.
_NEARLY_ZERO = re.compile(r'(?<=[ "(])-?\d(?:\.\d+)?e-\d+')
_NAME = r'g\w*(\w{10})"'  # Typst names a glyph by a digest of its font and size.
_SYMBOL = re.compile(rf'<symbol id="{_NAME} overflow="visible">(?:<path d="([^"]*)"/>)?</symbol>')
_HUNDREDTHS = r"(-?\d+(?:\.\d\d?)?)\d*"
_GLYPH = re.compile(rf'#{_NAME} x="{_HUNDREDTHS}" y="{_HUNDREDTHS}" fill="#[^>]*>')
_FILL = re.compile(r'fill="#\w+"')
_TEXT = re.compile(rf' transform="matrix\(1 0 0 -1 {_HUNDREDTHS} {_HUNDREDTHS}\)"/?>')
_SHIFT = re.compile(r' transform="(?:translate\(|matrix\(1 0 0 1 )([-\d.]+)(?: ([-\d.]+))?\)"')
_SPOT = re.compile(rf'"{SPOT_SCHEME}([^"!]*)(!?)".*?<rect width="([\d.]+)" height="([\d.]+)"')
_GROUP_OR_LINK = re.compile(r"<(/?[ga])(?=[ >])")
_WORD_SPACE = 6  # Parts of a line that are closer than this make one spot.

# An edit leaves most pages, and most runs, as they were. A page has about 100 runs.
_runs = Memo[str](8192)
_pages = Memo[Page](128)


def read_page(svg: bytes, width: float, height: float) -> Page:
    return _pages.get(svg, lambda: _rewritten(svg.decode(), width, height))


def _rewritten(source: str, width: float, height: float) -> Page:
    if _EXPONENT.search(source):
        source = _NEARLY_ZERO.sub("0", source)
    body, tag, definitions = source.partition("<defs>")
    glyphs = {f"g{name}": compact_outline(path) for name, path in _SYMBOL.findall(definitions)}
    head, *parts = _GROUP_OR_LINK.split(body)
    drawn, spots = [head], list[Spot]()
    # The origin inside each open group. A run of text is not kept as a group, and has none.
    origins: list[tuple[float, float] | None] = [(0, 0)]
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        attributes, _, after = rest.partition(">")
        if name == "a":
            _add_spot(spots, rest, _shifted(origins[-1], attributes))
        elif name == "/a":
            drawn.append(after)
        elif name == "/g":
            drawn.append(after if origins.pop() is None else "</g>" + after)
        elif attributes.endswith("/"):
            drawn.append(after)
        elif text := _TEXT.match(rest):
            origins.append(None)
            drawn.append(_text_path(text[1], text[2], after))
        else:
            origins.append(_shifted(origins[-1], attributes))
            drawn.append("<g" + rest)
    drawn += [tag, definitions.rpartition("</symbol>")[2]]
    return Page("".join(drawn), glyphs, width, height, spots)


def _text_path(x: str, y: str, uses: str) -> str:
    letters = _runs.get(uses.encode(), lambda: _letters(uses))
    return f'<path transform="matrix(1 0 0 -1 {x} {y})" {letters}/>' if letters else ""


def _letters(uses: str) -> str:
    fill = _FILL.search(uses)
    path = "".join([f"M{x} {y}{{g{name}}}" for name, x, y in _GLYPH.findall(uses)])
    return f'{fill[0]} letters="{path}"' if fill else ""


def _shifted(origin: tuple[float, float] | None, attributes: str) -> tuple[float, float]:
    x, y = origin or (0, 0)
    shift = _SHIFT.search(attributes)
    return (x + float(shift[1]), y + float(shift[2] or 0)) if shift else (x, y)


def _add_spot(spots: list[Spot], link: str, origin: tuple[float, float]) -> None:
    found = _SPOT.search(link)
    assert found, "every link of a preview is a spot"
    target, changed = found[1], bool(found[2])
    left, top = origin
    right, bottom = left + float(found[3]), top + float(found[4])
    if spots and (last := spots[-1]).target == target and last.changed == changed:
        same_line = last.y < (top + bottom) / 2 < last.y + last.height
        if same_line and left - _WORD_SPACE < last.x + last.width and last.x < right + _WORD_SPACE:
            spots.pop()
            left, right = min(left, last.x), max(right, last.x + last.width)
            top, bottom = min(top, last.y), max(bottom, last.y + last.height)
    x, y, width, height = (round(length, 2) for length in (left, top, right - left, bottom - top))
    spots.append(Spot(target, x, y, width, height, changed))
