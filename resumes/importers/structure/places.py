"""Find a place, such as "Austin, TX" or "Remote", in a piece of text."""

import re
from functools import cache

from babel import Locale

from resumes.importers.vocabulary import WORDS, fold, mentions

_BREAK = re.compile(r"\s*[,，]\s*|\s+[-–—/]\s+|\s*[()（）—]\s*")
_POSTCODE = re.compile(r"\s*\b(?:\d{4,6}(?:-\d{3,4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d])\b\s*")
_AREA = re.compile(r"^greater | (?:bay |metropolitan |metro )?area$|市$|\.")
_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl", "pl", "sv", "ru", "zh")


def find_place(text: str, spare: bool = True) -> tuple[int, int] | None:
    """Unless there are words to `spare`, "Acme, Germany" names an employer and not a town."""
    edges = [0, *(at for gap in _BREAK.finditer(text) for at in gap.span()), len(text)]
    spans = [span for span in zip(edges[::2], edges[1::2], strict=True) if span[0] < span[1]]
    parts = [text[start:end] for start, end in spans]

    def after_comma(n: int) -> bool:
        return n > 0 and text[spans[n - 1][1] : spans[n][0]].strip() in (",", "，")

    for last in reversed(range(len(parts))):
        first = last
        if _is_city(parts[last]):
            campus = after_comma(last) and is_state_university(parts[last - 1])
            if campus:
                return None
            in_state = after_comma(last) and (spare or last > 1) and _is_region(parts[last])
            first -= in_state and may_be_town(parts[last - 1])
        elif _is_region(parts[last]) or (
            after_comma(last) and _is_code(parts[last], parts[last - 1])
        ):
            while (
                first > 1
                and after_comma(first)
                and after_comma(first - 1)
                and _is_wider(parts, first - 1)
            ):
                first -= 1
            coded = (
                _is_code(parts[first], parts[first - 1]) or _bare(parts[first]) in WORDS["regions"]
            )
            town = after_comma(first) and may_be_town(parts[first - 1])
            if town and (first > 1 or spare or coded or _is_city(parts[first - 1])):
                first -= 1
            elif not _is_region(parts[first]):
                continue
        else:
            continue
        if (
            first
            and _bare(parts[last]) in WORDS["workplaces"]
            and (before := find_place(text[: spans[last - 1][1]]))
        ):
            if before[1] == spans[last - 1][1]:  # Austin, TX (Remote)
                return before[0], spans[last][1] + text[spans[last][1] :].startswith(")")
        return spans[first][0], spans[last][1]
    return None


def is_place(text: str) -> bool:
    return find_place(text) == (0, len(text))


def _bare(part: str) -> str:
    return _AREA.sub("", fold(_POSTCODE.sub("", part)))


def _is_city(part: str) -> bool:
    return _bare(part) in WORDS["cities"] or _bare(part) in WORDS["workplaces"]


def _is_region(part: str) -> bool:
    return _bare(part) in WORDS["regions"] or _bare(part) in _countries()


def _is_code(part: str, before: str) -> bool:
    known = _bare(part) in WORDS["region_codes"] or (len(_bare(part)) == 2 and _is_city(before))
    return known and part.isupper()


def _is_wider(parts: list[str], n: int) -> bool:
    """Whether the part is a state or province between a town and its country."""
    state = _is_region(parts[n]) or _is_code(parts[n], parts[n - 1]) or _is_city(parts[n - 1])
    return (
        state
        and may_be_town(parts[n - 1])
        and (n > 1 or not _is_city(parts[n]) or parts[n] == parts[n - 1])
    )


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
