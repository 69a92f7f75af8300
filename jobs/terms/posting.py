"""What a posting asks for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jobs.terms.index import Kind
from jobs.terms.phrases import is_filler
from jobs.terms.phrasing import asked_terms
from jobs.terms.sections import Part, Sentence, any_of, sentences
from jobs.terms.spotting import Mention
from jobs.terms.wording import choices, stated_need

MAX_TERMS = 200

_COLLEAGUES_BEFORE = any_of(
    r"""(?:partner|collaborat|liais|coordinat|closely|interfac|align)\w* (?:\w+ )?with
    (?:(?!to |on |in )[^ .;]+ )*$"""
)
_COLLEAGUES_AFTER = re.compile(
    r" (?:teams?|departments?|staff|leaders|managers?|company|firm|organi[sz]ation|colleagues)\b",
    re.IGNORECASE,
)
_WAIVED = any_of(r"no (?:prior |previous )?(?:(?:experience|knowledge) (?:with|in|of) )?$")
_APPROVER = re.compile(r"[- ](?:approved|accredited)\b")
_NEXT_WORD = re.compile(r" (?!speak|writ|communicat|read|bilingual|translat)([a-z]+)")
_SLASHED = re.compile(r"(?<![\w.+#/-])[\w.+#-]+(?:/[\w.+#-]*[\w+#])+")
_ENOUGH_ASKS = 4
_LEAST_LIST = 3
_MOST_TITLE_CHARACTERS = 80


class Term(NamedTuple):
    text: str  # As the posting first spells it.
    key: str
    kind: Kind
    required: bool  # Otherwise preferred.
    spellings: tuple[str, ...]


class Requirement(NamedTuple):
    """One term, or alternatives of which any one will do."""

    terms: tuple[Term, ...]
    required: bool


class _Ask(NamedTuple):
    terms: list[Mention]
    part: Part
    sentence: str

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms)


def posting_terms(text: str) -> list[Term]:
    """Each term once, the required first."""
    terms: dict[str, Term] = {}
    for requirement in requirements(text):
        for term in requirement.terms:
            terms.setdefault(term.key, term)
    return list(terms.values())


@lru_cache(maxsize=256)
def requirements(text: str) -> tuple[Requirement, ...]:
    """The required first, and among those the qualifications before the duties."""
    asks = [ask for sentence in sentences(text) for ask in _asks(sentence)]
    if sum(ask.part > Part.OPENING for ask in asks) >= _ENOUGH_ASKS:
        asks = [ask for ask in asks if not _sets_the_scene(ask, title=text.partition("\n")[0])]
    spellings: dict[str, dict[str, str]] = {}
    for ask in asks:
        for term in ask.terms:
            for spelling in _spellings(ask.sentence, term):
                spellings.setdefault(term.key, {}).setdefault(spelling.casefold(), spelling)
    found = []
    room = MAX_TERMS
    for ask in _distinct(asks):
        if (room := room - len(ask.keys)) < 0:
            break
        required = ask.part not in (Part.PREFERRED, Part.COMPANY)
        terms = {
            term.key: Term(
                term.text, term.key, term.kind, required, (*spellings[term.key].values(),)
            )
            for term in reversed(ask.terms)
        }
        found.append(Requirement(tuple(reversed(terms.values())), required))
    return tuple(sorted(found, key=lambda requirement: not requirement.required))


def _asks(sentence: Sentence) -> Iterator[_Ask]:
    if sentence.part is Part.BOILERPLATE:
        return
    terms = [term for term in asked_terms(sentence) if _is_asked(sentence, term)]
    if not sentence.qualifies and sentence.is_prose and len(terms) < _LEAST_LIST:
        terms = [term for term in terms if term.kind != "skill"]
    for group in choices(sentence.text, terms):
        need = stated_need(sentence.text, group[0])
        part = sentence.part
        if need is False or (need and part is not Part.PREFERRED):
            part = Part.REQUIRED if need else Part.PREFERRED
        yield _Ask(group, part, sentence.text)


def _is_asked(sentence: Sentence, term: Mention) -> bool:
    if term.kind == "soft":  # No line of a resume proves one by naming it.
        return False
    if _WAIVED.search(sentence.text, 0, term.start) or _APPROVER.match(sentence.text, term.end):
        return False
    if term.kind == "tool":
        return True
    if sentence.part is Part.COMPANY:
        return False
    if term.kind == "language":  # Not "French cuisine".
        noun = _NEXT_WORD.match(sentence.text, term.end)
        return not noun or is_filler(noun[1])
    if term.kind != "skill":
        return True
    # "Work closely with marketing" names colleagues.
    return not (
        _COLLEAGUES_AFTER.match(sentence.text, term.end)
        or (not sentence.qualifies and _COLLEAGUES_BEFORE.search(sentence.text, 0, term.start))
    )


def _sets_the_scene(ask: _Ask, title: str) -> bool:
    is_title = ask.sentence == title and len(title) <= _MOST_TITLE_CHARACTERS
    return ask.part is Part.OPENING and ask.terms[0].kind == "skill" and not is_title


def _distinct(asks: list[_Ask]) -> Iterator[_Ask]:
    """The most telling sentence about a term decides how it counts."""
    parts: dict[str, Part] = {}
    seen: set[frozenset[str]] = set()
    for ask in sorted(asks, key=lambda ask: -ask.part):
        if ask.keys not in seen and any(parts.get(key, ask.part) == ask.part for key in ask.keys):
            seen.add(ask.keys)
            parts = dict.fromkeys(ask.keys, ask.part) | parts
            yield ask


def _spellings(sentence: str, term: Mention) -> Iterator[str]:
    yield term.text
    for pair in _SLASHED.finditer(sentence):
        if pair.start() <= term.start and term.end <= pair.end():
            yield pair[0]
