"""Typst's SVG, made smaller and quicker to paint, with its links read off as spots."""

import re
from typing import NamedTuple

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
    svg: bytes
    width: float
    height: float
    spots: list[Spot]


_PLACE = r'(?: transform="(?:translate\(|matrix\(1 0 0 1 )([-\d.]+)(?: ([-\d.]+))?\)")?'
_STRUCTURE = re.compile(
    rf'<g{_PLACE}(?: clip-path="[^"]*")?>|(</g>)|<a{_PLACE} href="{SPOT_SCHEME}([^"!]*)(!?)"[^>]*>'
    r'<rect width="([\d.]+)" height="([\d.]+)"'
)
_TEXT = re.compile(r'<g transform="matrix\(1 0 0 -1 ([-\d.]+) ([-\d.]+)\)"(?:/>|>(.*?)</g>)')
_LINK = re.compile(r"<a .*?</a>")


def read_page(svg: bytes, width: float, height: float) -> Page:
    source = svg.decode()
    spots = _spots(_TEXT.sub("", source))
    return Page(_LINK.sub("", source).encode(), width, height, spots)


def _spots(svg: str) -> list[Spot]:
    spots: list[Spot] = []
    origins = [(0.0, 0.0)]
    for dx, dy, closes, x, y, target, changed, width, height in _STRUCTURE.findall(svg):
        left, top = origins[-1]
        if closes:
            origins.pop()
        elif not target:
            origins.append((left + float(dx or 0), top + float(dy or 0)))
        else:
            box = (left + float(x or 0), top + float(y or 0), float(width), float(height))
            spots.append(Spot(target, *(round(length, 2) for length in box), bool(changed)))
    return spots
