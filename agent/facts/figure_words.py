"""Figures that have no numeral: "doubled", "a third", "thousands"."""

import re
from collections.abc import Iterator

from agent.facts.quantity import LOOSE_STEP, SECONDS, Quantity

_NO_MULTIPLE = r"(?![- ](?:entry|check|major|digit|shift|book|blind|as\b|down))"
_NO_SHARE = r"(?![- ](?:an?|day|time|year|marathon)\b)"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def _share(fraction: str) -> str:
    """ "By a third" and "a third of", but not "a third party" or "a quarter of a million"."""
    return rf"(?<=by ){fraction}(?!-)|{fraction}(?= of (?!a million)|(?<!quarter)(?<!ers)[,.;])"


_MULTIPLES = {
    r"doubled(?! (?:down|as|up)\b)|twofold|twice(?= as| the)": 2,
    rf"(?<!\ba )doubl(?:es?|ing){_NO_MULTIPLE}": 2,
    r"verdoppel\w+|duplic(?:ó|ando|ué)|doublé": 2,
    rf"(?:tripl|trebl)(?:ed|(?:es?|ing){_NO_MULTIPLE})|threefold|verdreifach\w+": 3,
    r"quadrupl(?:e[ds]?|ing)|fourfold": 4,
    r"quintupl(?:e[ds]?|ing)|fivefold": 5,
    r"sixfold": 6,
    r"tenfold|an order of magnitude": 10,
}
_SHARES = {
    "half (?:a|of one) percent(?:age point)?": 0.5,
    rf"halv(?:e[ds]?|ing)|(?<!first )(?<!second )half{_NO_SHARE}|halbier\w+|mitad|moitié": 50,
    _share("(?:a|one)[- ]third"): 100 / 3,
    "two[- ]thirds": 200 / 3,
    _share("(?:a|one)[- ]quarter"): 25,
    _share("three[- ]quarters"): 75,
    _share("(?:a|one)[- ]fifth"): 20,
    **{f"{count}[- ]fifths": 20 * n for n, count in enumerate(("two", "three", "four"), 2)},
    _share("(?:a|one)[- ]sixth"): 100 / 6,
    _share("(?:an|one)[- ]eighth"): 12.5,
    _share("(?:a|one)[- ]tenth"): 10,
}
_ORDERS = {
    "dozens": 24,
    "tens of thousands|five[- ]figures?": 1e4,
    "hundreds of thousands|six[- ]figures?": 1e5,
    "tens of millions|eight[- ]figures?": 1e7,
    "hundreds of millions|nine[- ]figures?": 1e8,
    "hundreds": 150,
    "thousands": 1500,
    "millions|multi-?million|seven[- ]figures?|million-dollar": 1e6,
    "billions|multi-?billion|billion-dollar": 1e9,
}
_DURATIONS = {
    "half an hour": (30, "minute"),
    "(?:a )?quarter(?: of an |[- ])hour": (15, "minute"),
    "three[- ]quarters of an hour": (45, "minute"),
    "an hour and a half": (90, "minute"),
    "a year and a half": (18, "month"),
    "(?:a )?year-?long": (1, "year"),
    "half a decade": (5, "year"),
    "a decade|decade-long": (10, "year"),
}
_HINTS = {
    "both|pair|couple": (2, ""),
    "single|once": (1, ""),
    r"no|without|never|none|nobody|(?<=-)free": (0, ""),
    "all|every|perfect": (100, "%"),
    "top|best|highest|won|most(?= in| on| of any)": (1, "rank"),
    "first(?=[- ](?:in|out of|of|among|grade))": (1, "rank"),
    **{word: (place, "rank") for place, word in enumerate(_ORDINALS.split()[1:], 2)},
}

_ONE = Quantity(1, "", 0, 0)
_MEANINGS: dict[str, Quantity] = {
    **{
        words: _ONE._replace(value=value, unit="time", seconds=SECONDS[unit])
        for words, (value, unit) in _DURATIONS.items()
    },
    **{words: _ONE._replace(value=value, unit="x") for words, value in _MULTIPLES.items()},
    **{
        words: _ONE._replace(value=value, unit="%", step=LOOSE_STEP)
        for words, value in _SHARES.items()
    },
    **{words: _ONE._replace(value=value, bound="order") for words, value in _ORDERS.items()},
    "double[- ]digits?": _ONE._replace(value=10, unit="%", bound="order"),
    "triple[- ]digits?": _ONE._replace(value=100, unit="%", bound="order"),
    "decades": _ONE._replace(value=20, unit="time", seconds=SECONDS["year"], bound="over"),
    "top[- ](?:ranked|rated)": _ONE._replace(unit="rank"),
    "twice|two times(?= (?:in|an?|per|each)\\b)": _ONE._replace(value=2),
    **{
        rf"{word}[- ](?:place|prize)|(?<=ranked |placed ){word}": _ONE._replace(
            value=place, unit="rank"
        )
        for place, word in enumerate(_ORDINALS.split()[:3], 1)
    },
    **{
        words: _ONE._replace(value=value, unit=unit, stated=False)
        for words, (value, unit) in _HINTS.items()
    },
    **{
        rf"(?:an?|same|next|first|last|past)[ -]{unit}": _ONE._replace(
            unit="time", seconds=SECONDS[unit], stated=False
        )
        for unit in ("second", "minute", "hour", "day", "week", "month", "year")
    },
}
_BY_GROUP = dict(enumerate(_MEANINGS.values(), 1))
_ANY = re.compile(rf"\b(?=\w)(?:{'|'.join(f'({words})' for words in _MEANINGS)})\b", re.IGNORECASE)


def figure_words(text: str) -> Iterator[Quantity]:
    for found in _ANY.finditer(text):
        assert found.lastindex
        yield _BY_GROUP[found.lastindex]._replace(start=found.start(), end=found.end())
