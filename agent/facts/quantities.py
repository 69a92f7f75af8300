"""Numbers with their meaning: the unit, what is counted, and how exactly it is meant."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from agent.facts.lexicon import word_set
from agent.facts.numerals import Numeral, numerals_in
from agent.facts.words import FUNCTION_WORDS, Word, stem, words_of

YEAR = 365.25 * 86_400
SECONDS = {"millisecond": 0.001, "ms": 0.001, "second": 1, "sec": 1, "s": 1, "minute": 60}
SECONDS |= {"min": 60, "hour": 3600, "hr": 3600, "h": 3600, "day": 86_400, "week": 604_800}
SECONDS |= {"wk": 604_800, "month": YEAR / 12, "mo": YEAR / 12, "quarter": YEAR / 4, "year": YEAR}
SECONDS |= {"yr": YEAR, "decade": 10 * YEAR}

Bound = Literal["exact", "over", "under", "about", "order"]
Group = Literal["staff", "public", "people", "thing", ""]


class Quantity(NamedTuple):
    value: float
    unit: str  # "%", "x", "time", "rank", a currency's sign, or "" for a count.
    start: int
    end: int
    step: float = 1
    bound: Bound = "exact"
    seconds: float = 1  # The length of its unit of time.
    per: float = 0  # In seconds, for a rate.
    nouns: frozenset[str] = frozenset()  # Stems.
    group: Group = ""
    stated: bool = True  # "A year" or "no errors" can back a figure, but is not taken for one.

    @property
    def size(self) -> float:
        return self.value * self.seconds


_CURRENCIES = {"usd": "$", "dollar": "$", "cad": "$", "aud": "$", "eur": "€", "euro": "€"}
_CURRENCIES |= {"gbp": "£", "inr": "₹", "rupee": "₹", "jpy": "¥", "yen": "¥", "chf": "₣"}
_MONEY = rf"([$€£¥₹])|\b({'|'.join(_CURRENCIES)})s?\b"
_TIME = "|".join(SECONDS)
_CURRENCY_BEFORE = re.compile(rf"(?:{_MONEY}) ?$", re.IGNORECASE)
_UNIT = re.compile(
    r"\+?[ -]{0,3}(?:(?P<percent>[%％]|(?:per ?cent(?:age points?|o)?|pct|prozent|por ciento"
    r"|pour cent|procent|pp)\b)|(?P<x>[x×](?![\w])|fold\b|times\b(?! (?:an?|per|each|in|daily|weekly)\b))"
    r"|(?P<rank>(?<=\d)(?:st|nd|rd|th)\b)"
    r"|(?:(?:business|working|consecutive|straight|full|calendar|school|plus|more) )?"
    rf"(?P<time>{_TIME})s?\b|(?:{_MONEY})(?! ?\d))\+?",
    re.IGNORECASE,
)
_MEASURE = re.compile(r"(?:[kmgtp]i?b|[km]?wh?|kv|v|kg|lbs?|km|mi|ft|sq|ml|mg|psi|pts?)\b", re.I)
_PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "night": "day", "weekly": "week"}
_PERIODS |= {"monthly": "month", "quarterly": "quarter", "yearly": "year", "annually": "year"}
_PERIODS |= {"annual": "year", "annum": "year"}
_RATE = re.compile(
    rf"(?:[ -]+[^\W\d]+){{0,3}}?(?:(?: +(?:an?|per|each|every) |/)({_TIME}|night|annum)\b"
    rf"| +({'|'.join(_PERIODS)})\b)",
    re.IGNORECASE,
)
_BOUNDS: dict[Bound, re.Pattern[str]] = {
    "over": re.compile(r"(?:\b(?:over|more than|at least|above|upwards of|exceeding)|>) *$", re.I),
    "under": re.compile(r"(?:\b(?:under|less than|fewer than|below|within|sub-)|<) *$", re.I),
    "about": re.compile(
        r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|close to|some)|[~≈]) *$", re.I
    ),
}
_OF_BEFORE = re.compile(r"(\w+) +of +(?:about |over |up to |more than |around )?$")
_NAME_BEFORE = re.compile(r"\b[A-Z]+-$")
_RANK_BEFORE = re.compile(r"(?:#|\b(?:no\.|number) )$", re.IGNORECASE)
_NO_FIGURE = re.compile(
    r"\b(?:(?:1|one)[- ]?(?::|on|to)[- ]?(?:1|one)s?|401 ?\(?k|360[- ]degree|two[- ](?:way|factor)"
    r"|zero[- ](?:trust|based|day)|six sigma|24/7(?:/365)?|24x7)",
    re.IGNORECASE,
)
_RANGE = re.compile(r" *(?:[-–—→]|->|(?:down |up )?to(?: just| under| over| about)?|and|or) *")
_GROUPS: dict[Group, frozenset[str]] = {
    "staff": word_set("staff"),
    "public": word_set("public"),
    "people": word_set("people"),
}
_MAYBE_PEOPLE = re.compile(r"(?:[eo]r|ist|ian|[ae]nt|ee|ive|m[ae]n)s?$|^[A-Z]+s$")

_NOT_A_MULTIPLE = (
    r"(?![- ](?:entry|check|major|digit|shift|book|blind|as|down|a|per|daily|weekly)\w*\b)"
)
_OF_OR_END = r"(?= of\b| ?[,.;]| ?$)"
# Figures that have no numeral: the pattern, value, unit, bound, and whether it is a claim.
_PHRASES: list[tuple[str, float, str, Bound, bool]] = [
    (rf"(?:doubl(?:e[ds]?|ing)|twofold|verdoppel\w+|duplic(?:ó|ando)|doublé){_NOT_A_MULTIPLE}", 2, "x", "exact", True),
    (r"twice(?![ -](?:an?|per|each|daily|weekly|monthly)\b)", 2, "x", "exact", True),
    (rf"(?:(?:tripl|trebl)(?:e[ds]?|ing)|threefold|verdreifach\w+){_NOT_A_MULTIPLE}", 3, "x", "exact", True),
    (r"quadrupl(?:e[ds]?|ing)|fourfold", 4, "x", "exact", True),
    (r"quintupl(?:e[ds]?|ing)|fivefold", 5, "x", "exact", True),
    (r"tenfold|an order of magnitude", 10, "x", "exact", True),
    (r"half an hour", 1800, "time", "exact", True),
    (r"halv(?:e[ds]?|ing)|halbier\w+|mitad|moitié|(?<!first )(?<!second )half(?![- ](?:an?|day|time|year|marathon)\b)", 50, "%", "exact", True),
    (rf"(?:a|one)[- ]third{_OF_OR_END}|(?<=by )(?:a|one)[- ]third(?!-)", 100 / 3, "%", "exact", True),
    (r"two[- ]thirds", 200 / 3, "%", "exact", True),
    (r"(?:a|one)[- ]quarter(?= of (?!a million))|(?<=by )(?:a|one)[- ]quarter", 25, "%", "exact", True),
    (r"three[- ]quarters(?= of\b)|(?<=by )three[- ]quarters", 75, "%", "exact", True),
    (rf"(?:a|one)[- ]fifth{_OF_OR_END}|(?<=by )(?:a|one)[- ]fifth", 20, "%", "exact", True),
    (r"double[- ]digits?", 10, "%", "order", True),
    (r"triple[- ]digits?", 100, "%", "order", True),
    (r"dozens", 24, "", "order", True),
    (r"tens of thousands|five[- ]figures?", 1e4, "", "order", True),
    (r"hundreds of thousands|six[- ]figures?", 1e5, "", "order", True),
    (r"tens of millions|eight[- ]figures?", 1e7, "", "order", True),
    (r"hundreds of millions|nine[- ]figures?", 1e8, "", "order", True),
    (r"hundreds", 150, "", "order", True),
    (r"thousands", 1500, "", "order", True),
    (r"millions|multi-?million|seven[- ]figures?", 1e6, "", "order", True),
    (r"billions|multi-?billion", 1e9, "", "order", True),
    (r"a year and a half", 1.5 * YEAR, "time", "exact", True),
    (r"a decade|decade-long", 10 * YEAR, "time", "exact", True),
    (r"decades", 20 * YEAR, "time", "over", True),
    (r"first[- ](?:place|prize)|(?<=ranked |placed )first|top-ranked", 1, "rank", "exact", True),
    (r"twice", 2, "", "exact", True),
    (r"both|pair|couple", 2, "", "exact", False),
    (r"single|once", 1, "", "exact", False),
    (r"no|without|never|none|\w+-free", 0, "", "exact", False),
    (r"all|every|perfect", 100, "%", "exact", False),
    (r"top|best|highest|won", 1, "rank", "exact", False),
    *((rf"(?:an?|per|same|next)[ -]{unit}", SECONDS[unit], "time", "exact", False) for unit in ("minute", "hour", "day", "week", "month", "year")),
    *((word, at, "rank", "exact", False) for at, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"], 1)),
]  # fmt: skip
_PHRASE = re.compile(rf"\b(?:{'|'.join(f'({row[0]})' for row in _PHRASES)})\b", re.IGNORECASE)


def quantities_in(text: str, language: str = "en") -> list[Quantity]:
    text = _NO_FIGURE.sub(lambda idiom: "_" * len(idiom[0]), text)
    numerals = numerals_in(text, language)
    ends = {numeral.end for numeral in numerals}
    found = [phrase for phrase in _phrases(text) if phrase.start - 1 not in ends]
    covered = {at for phrase in found if phrase.stated for at in range(phrase.start, phrase.end)}
    read = (_with_unit(text, numeral) for numeral in numerals if numeral.start not in covered)
    counted = [_with_context(text, quantity) for quantity in read if quantity]
    for at, (first, second) in enumerate(pairwise(counted)):
        if _RANGE.fullmatch(text, first.end, second.start):
            counted[at : at + 2] = _sharing_units(counted[at], second)
    found = [_with_context(text, phrase) if phrase.stated else phrase for phrase in found]
    return sorted(found + counted, key=lambda quantity: quantity.start)


def _phrases(text: str) -> Iterator[Quantity]:
    for match in _PHRASE.finditer(text):
        _, value, unit, bound, stated = _PHRASES[(match.lastindex or 1) - 1]
        if unit == "time":
            seconds = min(value, YEAR)
            yield Quantity(value / seconds, unit, *match.span(), 1, bound, seconds, stated=stated)
        else:
            # "A third" is looser than "33%".
            step = 5 if unit == "%" and stated else 1
            yield Quantity(value, unit, *match.span(), step, bound, stated=stated)


def _with_unit(text: str, numeral: Numeral) -> Quantity | None:
    """None for digits that are part of a name, as in "5G" or "K-12"."""
    value, step, start, end = numeral
    before = text[max(start - 12, 0) : start]
    found = Quantity(value, "", start, end, step)
    if _NAME_BEFORE.search(before):
        return None
    if sign := _CURRENCY_BEFORE.search(before):
        currency = sign[1] or _CURRENCIES[sign[2].lower()]
        return found._replace(unit=currency, start=start - len(sign[0]))
    if _RANK_BEFORE.search(before):
        return found._replace(unit="rank", start=start - before.endswith("#"))
    if unit := _UNIT.match(text, end):
        found = found._replace(end=unit.end())
        if unit["time"]:
            return found._replace(unit="time", seconds=SECONDS[unit["time"].lower()])
        if unit.lastgroup:
            return found._replace(unit="%" if unit["percent"] else unit.lastgroup)
        return found._replace(unit=unit[5] or _CURRENCIES[unit[6].lower()])
    if re.match("[A-Za-z]", text[end : end + 1]) and not _MEASURE.match(text, end):
        return None
    return found._replace(stated=text[start:end].lower() != "one")


def _with_context(text: str, quantity: Quantity) -> Quantity:
    start, end = quantity.start, quantity.end
    end += text.startswith("+", end)
    before = text[max(start - 30, 0) : start]
    bound = next((bound for bound, cue in _BOUNDS.items() if cue.search(before)), quantity.bound)
    if quantity.bound == "order" or "+" in text[start:end]:
        bound = "order" if quantity.bound == "order" else "over"
    rate = _RATE.match(text, end)
    period = (rate[1] or rate[2]).lower() if rate else ""
    per = SECONDS.get(_PERIODS.get(period, period), 0)
    quantity = quantity._replace(end=end, bound=bound, per=per)
    return quantity if quantity.unit else _with_nouns(text, quantity, before)


def _with_nouns(text: str, quantity: Quantity, before: str) -> Quantity:
    if quantity.value in range(1950, 2050) and quantity.end - quantity.start == len("2020"):
        return quantity
    after = re.split(r"[^\w -]", text[quantity.end :][:60], maxsplit=1)[0]
    following = words_of(after.replace(" of ", "    ", 1) if quantity.bound == "order" else after)
    nouns: list[Word] = []
    for word in takewhile(_may_be_noun, following[:4]):
        nouns.append(word)
        if word.base.endswith("s") or (after.startswith("-") and word.base not in _GROUPS["staff"]):
            break
    start, end = quantity.start, quantity.end + (nouns[0].end if len(nouns) == 1 else 0)
    whole = _OF_BEFORE.search(before)
    if whole and not (nouns and _group_of(nouns)) and _group_of(words_of(whole[1])) in _GROUPS:
        nouns, start, end = words_of(whole[1]), start - len(whole[0]), quantity.end
    stems = frozenset(stem(noun.base) for noun in nouns)
    return quantity._replace(start=start, end=end, nouns=stems, group=_group_of(nouns))


def _may_be_noun(word: Word) -> bool:
    return not (word.base in FUNCTION_WORDS or word.base in _PERIODS or word.base[:1].isdigit())


def _group_of(nouns: list[Word]) -> Group:
    last = nouns[-1] if nouns else None
    heads = [last] if last and last.base.endswith("s") and last.base != "members" else nouns
    for group, words in _GROUPS.items():
        if any(noun.base in words for noun in heads):
            return group
    plural = last and last.base.endswith("s") and not _MAYBE_PEOPLE.search(last.text)
    return "thing" if plural else ""


def _sharing_units(first: Quantity, second: Quantity) -> list[Quantity]:
    """The ends of "10–15%" or "from 38 minutes to 7" are of one kind."""

    def like(bare: Quantity, other: Quantity) -> Quantity:
        if bare.unit or bare.nouns:
            return bare
        return other._replace(
            value=bare.value, start=bare.start, end=bare.end, step=bare.step, bound=bare.bound
        )

    return [like(first, second), like(second, first)]
