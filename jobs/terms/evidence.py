"""Whether a line of a resume proves a term."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from jobs.terms.grammar import DEED_ENDINGS, SYSTEM
from jobs.terms.index import implied, is_ambiguous, is_broad, is_known
from jobs.terms.posting import Term
from jobs.terms.shared_heads import spelled_out
from jobs.terms.spotting import mentions
from jobs.terms.words import folded

_ENDING = re.compile(r"(?<=\w{3})(?:(?:at)?(?:ions?|ing|ed|es?)|e?ments?|(?<!s)s|ies|y)$")
_PAUSE = re.compile(r"[,;:()]|\.\s")
# "On budget" shows no budgeting.
_NOT_A_LIMIT = "(?<! on )(?<! under )(?<! over )(?<! within )(?<! below )(?<! above )"


class Evidence(NamedTuple):
    named: frozenset[str]
    keys: frozenset[str]  # Those named, and the broader ones that they prove.
    words: str  # Folded, each between spaces.
    acronyms: frozenset[tuple[str, str]]  # The key and the letters of each ambiguous one.

    def proves(self, term: Term) -> bool:
        if term.key in self.keys:
            return True
        if any(key == term.key and text in term.spellings for key, text in self.acronyms):
            return True
        wording = _wording(term.key, term.text, term.kind == "skill")
        return bool(wording and wording.search(self.words))


class Sought:
    """Many terms, for asking in one search whether a line proves any of them."""

    def __init__(self, terms: list[Term]) -> None:
        self._keys = {term.key for term in terms}
        wordings = (_wording(term.key, term.text, term.kind == "skill") for term in terms)
        forms = [wording.pattern.strip() for wording in wordings if wording]
        self._wording = re.compile(f" (?:{'|'.join(forms)}) ") if forms else None

    def is_shown_by(self, line: str) -> bool:
        shown = evidence(line)
        if shown.acronyms or not self._keys.isdisjoint(shown.keys):
            return True
        return bool(self._wording and self._wording.search(shown.words))


@lru_cache(maxsize=4096)
def evidence(line: str) -> Evidence:
    shared = list(spelled_out(line))
    found = mentions(line, nested=True)
    # Out of its context, a single word such as "Spring" could pass for a term.
    found += [term for text in shared for term in mentions(text, nested=True) if " " in term.text]
    acronyms = frozenset((term.key, term.text) for term in found if is_ambiguous(term.text))
    named = frozenset(term.key for term in found if (term.key, term.text) not in acronyms)
    clauses = (" ".join(folded(clause)) for clause in (*_PAUSE.split(line), *shared))
    return Evidence(named, named.union(*map(implied, named)), f" {' , '.join(clauses)} ", acronyms)


@lru_cache(maxsize=4096)
def _wording(key: str, text: str, skill: bool) -> re.Pattern[str] | None:
    """The ways to write a term that the vocabulary does not list."""
    forms = list(_skill_forms(key, text)) if skill else []
    if not is_known(key):
        forms.append(" ".join(map(_inflected if skill else re.escape, folded(key))))
    return re.compile(f" (?:{'|'.join(forms)}) ") if forms else None


def _skill_forms(key: str, text: str) -> Iterator[str]:
    words = folded(key)
    if words[-1].endswith(DEED_ENDINGS) and not is_broad(key):
        # "Welded" shows welding, and "managed three projects" project management.
        verb = _stem(words[-1]) + r"(?:at|z)?(?:ed|ing)"
        things = "".join(f" {_inflected(word)}" for word in words[:-1])
        yield verb + rf"(?: \w+){{0,2}}{things}" if things else verb
    for result in _results().get(key, ()):
        yield f"{_NOT_A_LIMIT}{result}s?"
    *kind, head = folded(text)
    # A "payments platform" is a payment system, but "operating a platform" no operating system.
    if kind and re.fullmatch(SYSTEM, head) and not kind[-1].endswith("ing"):
        nouns = " ".join(re.escape(word.removesuffix("s")) + "s?" for word in kind)
        yield f"{nouns} (?:{SYSTEM}|services?)"


@cache
def _results() -> dict[str, list[str]]:
    lines = (files(__package__) / "results.txt").read_text().splitlines()
    listed = (line.split(": ") for line in lines if not line.startswith("#"))
    return {key: results.split(", ") for key, results in listed}


def _stem(word: str) -> str:
    return re.escape(_ENDING.sub("", word.replace("analysis", "analys")) or word)


def _inflected(word: str) -> str:
    return _stem(word) + r"(?:(?:at)?(?:ions?|ing|ed|es?)|e?ments?|s|is|ies|y)?"
