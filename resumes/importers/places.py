"""Find a place, such as "Austin, TX" or "Remote", in a piece of text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from babel import Locale

from resumes.importers.vocabulary import WORDS, fold, mentions

_BREAK = re.compile(r"\s*[,，]\s*|\s+[-–—/]\s+|\s*[()（）—]\s*")
_PART = re.compile("[^\0]+")
_LONGEST = 300  # Characters. No place is looked for further into a line.
_POSTCODE = re.compile(r"\s*\b(?:\d{4,6}(?:-\d{3,4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d])\b\s*")
_AREA = re.compile(r"^greater |(?<!^bay) (?:bay |metropolitan |metro )?area$|市$|\.")
_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl", "pl", "sv", "ru", "zh")


@lru_cache(maxsize=4096)
def find_place(text: str, spare: bool = True) -> tuple[int, int] | None:
    """Unless there are words to `spare`, "Acme, Germany" names an employer and not a town."""
    parts = list(_parts(text))
    for last in reversed(range(len(parts))):
        first = last
        while first and text[parts[first - 1].end() : parts[first].start()].strip() in (",", "，"):
            first -= 1
        names = [part[0] for part in parts[first : last + 1]]
        if count := _count_in_place(names, spare or first > 0):
            start, end = parts[last + 1 - count].start(), parts[last].end()
            # "Austin, TX (Remote)" is one place.
            town = last and _bare(names[-1]) in WORDS["workplaces"] and find_place(text[:start])
            if town and town[1] == parts[last - 1].end():
                return town[0], end + text[end:].startswith(")")
            return start, end
    return None


def _parts(text: str) -> Iterator[re.Match[str]]:
    return _PART.finditer(_BREAK.sub(lambda gap: "\0" * len(gap[0]), text[:_LONGEST]))


def _count_in_place(names: list[str], spare: bool) -> int:
    """How many of these comma-separated names, counted from the end, make up a place."""
    *before, last = names
    town = bool(before) and may_be_town(before[-1])
    if _is_city(last):
        if before and is_state_university(before[-1]):  # Its campus is part of its name.
            return 0
        return 1 + (town and _is_region(last) and (spare or len(before) > 1))  # Brooklyn, New York
    coded = bool(before) and _is_code(last, before[-1])
    if not (coded or _is_region(last)):
        return 0
    if len(before) > 1 and _is_state(before) and may_be_town(before[-2]):
        return 3
    state = coded or _bare(last) in WORDS["regions"]
    if town and (spare or state or len(before) > 1 or _is_city(before[-1])):
        return 2
    return int(_is_region(last))


def is_place(text: str) -> bool:
    return find_place(text) == (0, len(text))


@lru_cache(maxsize=4096)
def _bare(part: str) -> str:
    return _AREA.sub("", fold(_POSTCODE.sub("", part)))


def _is_city(part: str) -> bool:
    return _bare(part) in WORDS["cities"] or _bare(part) in WORDS["workplaces"]


def _is_region(part: str) -> bool:
    return _bare(part) in WORDS["regions"] or _bare(part) in _countries()


def _is_code(part: str, before: str) -> bool:
    known = _bare(part) in WORDS["region_codes"] or (len(_bare(part)) == 2 and _is_city(before))
    return known and part.isupper()


def _is_state(names: list[str]) -> bool:
    """Whether the last name is a state or province, and the one before it a town there."""
    town, state = names[-2:]
    if _is_city(state) and len(names) == 2 and town != state:
        return False
    return _is_region(state) or _is_code(state, town) or _is_city(town)


def may_be_town(part: str) -> bool:
    named = any(
        mentions(name, part) for name in ("roles", "employers", "legal_forms", "schools", "degrees")
    )
    town = _POSTCODE.sub("", part)
    return _is_city(part) or not (
        named or len(town.split()) > 3 or re.search(r"[\d:&]", town) or town[:1].islower()
    )


def is_state_university(part: str) -> bool:
    name = fold(part)
    return name.endswith("state university") or _is_region(
        name.removeprefix("university of ").removeprefix("the university of ")
    )


@cache
def _countries() -> set[str]:
    names = (Locale(language).territories for language in _LANGUAGES)
    return {fold(name) for table in names for code, name in table.items() if code.isalpha()}
