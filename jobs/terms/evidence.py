"""Whether a line of a resume proves a term."""

import re
from functools import lru_cache
from typing import NamedTuple

from jobs.terms.index import implied, is_broad, is_known
from jobs.terms.posting import Term
from jobs.terms.spotting import mentions
from jobs.terms.words import folded

_ENDING = re.compile(r"(?<=\w{3})(?:(?:at)?(?:ions?|ing|ed|es?)|e?ments?|(?<!s)s|ies|y)$")
_PAUSE = re.compile(r"[,;:()]|\.\s")
_DEED_ENDINGS = ("ing", "ment", "tion", "analysis", "design")


class Evidence(NamedTuple):
    named: frozenset[str]
    keys: frozenset[str]  # Those named, and the broader ones that they prove.
    words: str  # Folded, each between spaces.

    def proves(self, term: Term) -> bool:
        if term.key in self.keys:
            return True
        wording = _wording(term.key, term.kind == "skill")
        return bool(wording and wording.search(self.words))


@lru_cache(maxsize=4096)
def evidence(line: str) -> Evidence:
    named = frozenset(mention.key for mention in mentions(line, nested=True))
    clauses = (" ".join(folded(clause)) for clause in _PAUSE.split(line))
    return Evidence(named, named.union(*map(implied, named)), f" {' , '.join(clauses)} ")


@lru_cache(maxsize=4096)
def _wording(key: str, skill: bool) -> re.Pattern[str] | None:
    """The ways to write a term that the vocabulary does not list."""
    words = folded(key)
    forms = []
    if not is_known(key):
        forms.append(" ".join(map(_inflected if skill else re.escape, words)))
    if skill and words[-1].endswith(_DEED_ENDINGS) and not is_broad(key):
        # "Welded" shows welding, and "managed three projects" project management.
        verb = _stem(words[-1]) + r"(?:at|z)?(?:ed|ing)"
        things = "".join(f" {_inflected(word)}" for word in words[:-1])
        forms.append(verb + rf"(?: \w+){{0,2}}{things}" if things else verb)
    return re.compile(f" (?:{'|'.join(forms)}) ") if forms else None


def _stem(word: str) -> str:
    return re.escape(_ENDING.sub("", word.replace("analysis", "analys")) or word)


def _inflected(word: str) -> str:
    return _stem(word) + r"(?:(?:at)?(?:ions?|ing|ed|es?)|e?ments?|s|is|ies|y)?"
