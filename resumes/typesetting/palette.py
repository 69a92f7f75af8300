"""The layout's colours, made readable on whatever they are printed on."""

from functools import lru_cache
from typing import NamedTuple

from resumes.document.layout import Colors

_WHITE, _BLACK = "#ffffff", "#000000"
# WCAG contrast ratios: what text needs, and what a replacement aims for so as not to look dim.
_READABLE, _COMFORTABLE = 4.5, 7.0
# On the page itself, a paler colour is taken as meant.
_LEGIBLE = 3.0


class Palette(NamedTuple):
    text: str
    muted: str
    accent: str
    heading: str
    name: str
    rule: str
    tint: str  # Behind tags and filled headings.
    ground: str


def palette(colors: Colors, ground: str, *, is_page: bool) -> Palette:
    least = _LEGIBLE if is_page else _READABLE
    ink = max(_WHITE, _BLACK, key=lambda pole: contrast(pole, ground))

    def kept_or(color: str, replacement: str) -> str:
        if contrast(color, ground) >= least:
            return color
        return _towards(replacement, ink, ground)

    accent = kept_or(colors.accent, colors.accent)
    # A pale hairline chosen for white paper would glare on a dark ground.
    rule_suits = ink == _BLACK and (ground == _WHITE or contrast(colors.rule, ground) > 1.1)
    return Palette(
        text=kept_or(colors.text, mix(ink, ground, 0.04)),
        muted=kept_or(colors.muted, mix(ink, ground, 0.25)),
        accent=accent,
        heading=kept_or(colors.heading, ink if ink == _WHITE else colors.heading),
        name=kept_or(colors.name, ink),
        rule=colors.rule if rule_suits else mix(ground, ink, 0.3),
        tint=mix(ground, accent, 0.1),
        ground=ground,
    )


@lru_cache(maxsize=1024)
def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _towards(color: str, ink: str, ground: str) -> str:
    steps = (mix(color, ink, step / 10) for step in range(10))
    return next((step for step in steps if contrast(step, ground) >= _COMFORTABLE), ink)


def _luminance(color: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(color[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
