"""Hiding parts of a text from a rule, so that every position in it stays as it is."""

import re
from collections.abc import Iterable

from jobs.terms import Mention

_LINK_OR_MARK = re.compile(r"\*\*|\]\([^\s()]*\)|\[")


def unmarked(text: str) -> str:
    return _LINK_OR_MARK.sub(lambda mark: " " * len(mark[0]), text)


def without_terms(terms: Iterable[Mention], text: str) -> str:
    return blanked(text, ((term.start, term.end) for term in terms), "_")


def blanked(text: str, spans: Iterable[tuple[int, int]], filler: str = " ") -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = filler * (end - start)
    return "".join(letters)
