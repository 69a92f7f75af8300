"""The ways in which the vocabulary of `jobs/terms` spells each term."""

import re
from collections import defaultdict
from functools import cache

from agent.facts.folding import unaccented
from jobs.terms import implied
from jobs.terms.index import entries

# Plurals and British spellings differ only after these letters.
_BEGINNING = re.compile(r"[^\W_]{1,4}?(?=y\b)|[^\W_]{1,4}")


def aliases(key: str) -> list[str]:
    """So that "draw blood" backs a skill that the vocabulary also spells "blood draw"."""
    return [spelling for spelling in _spellings()[key] if " " in spelling and spelling.islower()]


def beginnings(key: str) -> set[str]:
    """A text that names or proves the term has one of these in it."""
    return _beginnings()[key]


@cache
def _spellings() -> dict[str, list[str]]:
    found = defaultdict[str, list[str]](list)
    for entry in entries():
        found[entry.key] += [spelling.lstrip("?!~") for spelling in entry.spellings]
    return dict(found)


@cache
def _beginnings() -> dict[str, set[str]]:
    found = defaultdict[str, set[str]](set)
    for key, spellings in _spellings().items():
        own = {_BEGINNING.findall(unaccented(spelling))[0] for spelling in spellings}
        for proved in implied(key):
            found[proved] |= own
    return dict(found)
