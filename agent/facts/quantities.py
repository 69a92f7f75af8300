"""Reads the figures in a text: each number with its unit, rate and hedge."""

import re
from itertools import pairwise

from agent.facts.counted import with_nouns
from agent.facts.figure_words import figure_words
from agent.facts.numerals import Numeral, numerals_in
from agent.facts.quantity import SECONDS, Bound, Quantity, Sense

_CURRENCIES = {"usd": "$", "dollar": "$", "cad": "$", "aud": "$", "eur": "€", "euro": "€"}
_CURRENCIES |= {"gbp": "£", "inr": "₹", "rupee": "₹", "jpy": "¥", "yen": "¥", "chf": "₣"}
_CURRENCIES |= {"buck": "$", "quid": "£"}
_MONEY = rf"([$€£¥₹])|\b({'|'.join(_CURRENCIES)})s?\b"
_TIME = "|".join(SECONDS)
_CURRENCY_BEFORE = re.compile(rf"(?:{_MONEY}) ?$", re.IGNORECASE)
_UNIT = re.compile(
    r"\+?[ -]{0,3}(?:(?P<percent>[%％]|(?:per ?cent(?:age points?|o)?|pct|prozent|por ciento"
    r"|pour cent|procent|pp)\b)|(?P<x>(?:[x×](?!\w|[- ]ray)|fold\b|times\b|(?<=-)time\b)"
    r"(?! (?:an?|per|each|daily|weekly)\b)(?!(?<=times) in\b))"
    r"|(?P<rank>(?<=\d)(?:st|nd|rd|th)\b)"
    r"|(?:(?:business|working|consecutive|straight|full|calendar|school|plus|more"
    r"|[a-z]{3,}(?:ed|able|-free)) )?"
    rf"(?P<time>{_TIME})s?\b(?!-(?:round|shift|grade|line|level))"
    rf"|(?:{_MONEY})(?! ?\d))\+?",
    re.IGNORECASE,
)
# "Went 3 times", "a three-time winner" and "2x/month" count occasions, and are no multiples.
_OCCASIONS = re.compile(r"-time\b|[x×]/| times(?=$|[,.;]| as [A-Z]| (?:by|for|at|and|with)\b)")
_SUFFIX = re.compile(r"[x×](?= )|-?ish\b")  # "2x a month", "40ish"
_MEASURE = re.compile(
    r"(?:[kmgtp]i?b|[km]?wh?|kv|v|kg|lbs?|km|mi|ft|sq(?:ft)?|ml|mg|psi|pts?|in|oz|gal|hp|amps?|wpm"
    r"|mph|ppl|[cf])\b",
    re.IGNORECASE,
)
_PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "night": "day", "weekly": "week"}
_PERIODS |= {"monthly": "month", "quarterly": "quarter", "yearly": "year", "annually": "year"}
_PERIODS |= {"annual": "year", "annum": "year"}
RATE = re.compile(
    r"(?:[ -]+[^\W\d]+){0,3}?(?:(?:(?<!\bin)(?<!within)[ -]+(?:an?|per|each|every)[ -]|/)"
    rf"({_TIME}|night|annum)\b| +({'|'.join(_PERIODS)})\b)",
    re.IGNORECASE,
)
_BOUNDS: dict[Bound, re.Pattern[str]] = {
    "over": re.compile(r"(?:\b(?:over|more than|at least|above|upwards of|exceeding)|>) *$", re.I),
    "under": re.compile(r"(?:\b(?:under|less than|fewer than|below|within|sub-)|<) *$", re.I),
    "about": re.compile(
        r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|close to|some)|[~≈]) *$", re.I
    ),
}
_NAME_BEFORE = re.compile(r"\b[A-Z]+-$")
_RANK_BEFORE = re.compile(r"(?:#|\b(?:no\.|number) )$", re.IGNORECASE)
_NO_FIGURE = re.compile(
    r"\b(?:(?:1|one)[- ]?(?::|on|to)[- ]?(?:1|one)s?|401 ?\(?k|360[- ]degree|two[- ](?:way|factor)"
    r"|zero[- ](?:trust|based|day)|sub-zero|day one|six sigma|no two"
    r"|(?:two|three) (?:things|reasons|sides))",
    re.IGNORECASE,
)
_UNIT_LEFT_OUT = re.compile(r"\w+\+? (?:as|at|in|of (?:them|those|which)|(?:lead|manag|runn)ing)\b")
# These match "i" and "s" when case is ignored, but do not lower to them.
_LOOKALIKES = str.maketrans("İıſ", "Iis")
_HEDGE = r"(?: (?:just|under|over|about|around|roughly|nearly))*"
_INSTEAD_OF = re.compile(rf"(?: [a-z]+){{0,4}}?,? (?:instead of|rather than|in place of){_HEDGE} ")
_RANGE = re.compile(
    rf" *(?:[-–—→]|->|(?:down |up )?to{_HEDGE}|and|or) *|{_INSTEAD_OF.pattern}"
    rf"|(?:,|,? down|,? up|(?<=[a-z%])) from{_HEDGE} "
    rf"|(?: [a-z]+){{0,3}},? (?:vs\.?|versus){_HEDGE} "
    rf"|[a-z ,;]{{1,48}}\b(?:now(?: \w+)?|(?:it|that|them|down) to){_HEDGE} "
)
_FROM = re.compile(rf"\bfrom{_HEDGE} $")
_DOWN_TO = re.compile(rf"(?: [a-z]+){{0,3}} to{_HEDGE} ")
_UNIT_NAMED = re.compile(  # "Days to close went from 21 to 16"
    r"(?<!\d )\b(minute|hour|day|week)s (?:to|per|in|on)\b[a-z ]{1,40}$", re.IGNORECASE
)
_BY = re.compile(rf"\bby{_HEDGE} $")


def quantities_in(text: str, language: str = "en") -> list[Quantity]:
    text = _NO_FIGURE.sub(lambda idiom: "_" * len(idiom[0]), text.translate(_LOOKALIKES))
    numerals = numerals_in(text, language)
    ends = {numeral.end for numeral in numerals}
    found = [phrase for phrase in figure_words(text) if phrase.start - 1 not in ends]
    covered = {*range(phrase.start, phrase.end) for phrase in found if phrase.stated}
    read = (_with_unit(text, numeral) for numeral in numerals if numeral.start not in covered)
    counted = [_with_context(text, quantity) for quantity in read if quantity]
    for at, (first, second) in enumerate(pairwise(counted)):
        if _RANGE.fullmatch(text, first.end, second.start):
            counted[at : at + 2] = _sharing_units(counted[at], second)
        elif first.unit == "time" and not second.unit and _UNIT_LEFT_OUT.match(text, second.start):
            # "12 years in construction, six as a carpenter"
            counted[at + 1] = second._replace(unit="time", seconds=first.seconds)
        counted[at : at + 2] = _as_ends_of_a_change(text, counted[at], counted[at + 1])
    found = [_with_context(text, phrase) if phrase.stated else phrase for phrase in found]
    return sorted(found + counted, key=lambda quantity: quantity.start)


def _as_ends_of_a_change(text: str, first: Quantity, second: Quantity) -> list[Quantity]:
    between = text[first.end : second.start]
    if first.unit != second.unit or first.sense == "change":
        return [first, second]
    # "From 8 days to 3", or "an 8-day job to 3".
    starts = _FROM.search(text[max(first.start - 30, 0) : first.start])
    if _DOWN_TO.fullmatch(between) and (
        starts or (first.unit and "-" in text[first.start : first.end])
    ):
        if named := not (first.unit or first.nouns) and _UNIT_NAMED.search(text, 0, first.start):
            unit = SECONDS[named[1].lower()]
            first, second = (end._replace(unit="time", seconds=unit) for end in (first, second))
        return [first._replace(sense="before"), second._replace(sense="after")]
    if _INSTEAD_OF.fullmatch(between):
        return [first._replace(sense="after"), second._replace(sense="former")]
    return [first, second]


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
        if unit["x"] and (value >= 1000 or _OCCASIONS.match(text, end)):
            return found._replace(nouns=frozenset({"time"}))
        if unit.lastgroup:
            return found._replace(unit="%" if unit["percent"] else unit.lastgroup)
        return found._replace(unit=unit[5] or _CURRENCIES[unit[6].lower()])
    if suffix := _SUFFIX.match(text, end):
        return found._replace(end=suffix.end())
    if re.match("[A-Za-z]", text[end : end + 1]) and not _MEASURE.match(text, end):
        return None
    return found._replace(stated=text[start:end].lower() != "one")


def _with_context(text: str, quantity: Quantity) -> Quantity:
    start, end = quantity.start, quantity.end
    end += text.startswith("+", end)
    before = text[max(start - 30, 0) : start]
    bound = next((bound for bound, cue in _BOUNDS.items() if cue.search(before)), quantity.bound)
    if quantity.bound == "order":
        bound = "order"
    elif "+" in text[start:end]:
        bound = "over"
    rate = RATE.match(text, end)
    period = (rate[1] or rate[2]).lower() if rate else ""
    per = SECONDS.get(_PERIODS.get(period, period), 0)
    sense: Sense = "change" if quantity.unit and _BY.search(before) else ""
    quantity = quantity._replace(end=end, bound=bound, per=per, sense=sense)
    return quantity if quantity.unit else with_nouns(text, quantity)


def _sharing_units(first: Quantity, second: Quantity) -> list[Quantity]:
    """The ends of "10–15%" or "from 38 minutes to 7" are of one kind."""

    def like(bare: Quantity, other: Quantity) -> Quantity:
        if bare.unit or bare.nouns:
            return bare
        return bare._replace(
            unit=other.unit,
            seconds=other.seconds,
            per=other.per,
            nouns=other.nouns,
            group=other.group,
        )

    return [like(first, second), like(second, first)]
