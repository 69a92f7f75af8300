"""What a posting asks for."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from jobs.terms.asking import asked_terms
from jobs.terms.choices import choices
from jobs.terms.grammar import is_filler
from jobs.terms.index import Kind, is_broad, is_known
from jobs.terms.needs import stated_need
from jobs.terms.sections import Part, Sentence, sentences
from jobs.terms.spellings import spellings
from jobs.terms.spotting import Mention
from jobs.terms.words import any_of

MAX_TERMS = 200

_COLLEAGUES_BEFORE = any_of(
    r"""(?:partner|collaborat|liais|coordinat|closely|interfac|align)\w* (?:\w+ )?with
    (?:(?!to |on |in )[^ .;]+ )*$"""
)
_COLLEAGUES_AFTER = re.compile(
    r" (?:teams?|departments?|staff|leaders|company|firm|organi[sz]ation|colleagues"
    r"|(?:manager|developer|engineer|consultant|specialist|architect|administrator)s?)\b",
    re.IGNORECASE,
)
_STUDIES_AFTER = re.compile(
    r"\.? (?:stud|candidate|fellow|project|position|stipend|scholarship|supervis|thesis|program"
    r"|school|research|course)",
    re.IGNORECASE,
)
_HOLDING = any_of(
    r"""ha(?:ve|s|ving)\b, hold, possess, complet, obtain, earn, requir, prefer, minimum, least,
    equivalent, qualifi, educat, background, experience, ideal, with an?\b, must\b, degree in"""
)
_IN_USE = any_of(
    r"we (?:\w+ )?(?:use|run|work with)\b, uses\b, stack\b, (?:built|written) (?:in|on|with)"
)
_SPEAKING = any_of(r"speak, spoken, fluen, writ, communicat, bilingual, language")
_WAIVED = any_of(r"no (?:prior |previous )?(?:(?:experience|knowledge) (?:with|in|of) )?$")
_APPROVER = re.compile(r"[- ](?:approved|accredited)\b")
_NEXT_WORD = re.compile(
    r" (?!speak|writ|communicat|read|bilingual|translat|language|\w+ly\b)([a-z]+)"
)
_ENOUGH_ASKS = 4
_MOST_USES_FOR_AN_ASK = 3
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

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms)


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
    for requirement in _stated(text):
        for term in requirement.terms:
            terms.setdefault(term.key, term)
    return list(terms.values())


@lru_cache(maxsize=256)
def requirements(text: str) -> tuple[Requirement, ...]:
    """The required first, and among those the qualifications before the duties."""
    stated = _stated(text)
    # Where accounting is asked for, "accounting or finance" asks for nothing more.
    return tuple(
        one
        for one in stated
        if len(one.terms) == 1
        or not any(other.required >= one.required and other.keys < one.keys for other in stated)
    )


def _stated(text: str) -> list[Requirement]:
    asks = [*_asks(sentence) for sentence in sentences(text)]
    if sum(ask.part > Part.OPENING for ask in asks) >= _ENOUGH_ASKS:
        asks = [ask for ask in asks if not _sets_the_scene(ask, title=text.partition("\n")[0])]
    asks = _without_subject_matter(asks, text)
    spelled = _spelled(asks)
    found = []
    room = MAX_TERMS
    for ask in _distinct(asks):
        if (room := room - len(ask.keys)) < 0:
            break
        required = ask.part not in (Part.PREFERRED, Part.COMPANY)
        terms = {
            term.key: Term(term.text, term.key, term.kind, required, spelled[term.key])
            for term in reversed(ask.terms)
        }
        found.append(Requirement(tuple(reversed(terms.values())), required))
    return sorted(found, key=lambda requirement: not requirement.required)


def _spelled(asks: list[_Ask]) -> dict[str, tuple[str, ...]]:
    found: dict[str, dict[str, str]] = {}
    for sentence, together in groupby(asks, key=lambda ask: ask.sentence):
        terms = dict.fromkeys(*ask.terms for ask in together)  # A sentence may be repeated.
        for key, spelling in spellings(sentence, list(terms)):
            found.setdefault(key, {}).setdefault(spelling.casefold(), spelling)
    return {key: tuple(spelled.values()) for key, spelled in found.items()}


def _asks(sentence: Sentence) -> Iterator[_Ask]:
    if sentence.part is Part.BOILERPLATE:
        return
    terms = [term for term in asked_terms(sentence) if _is_asked(sentence, term)]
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
        return sentence.part is not Part.COMPANY or bool(_IN_USE.search(sentence.text))
    if sentence.part is Part.COMPANY:
        return False
    if term.kind == "language":  # Not "French cuisine".
        if not sentence.qualifies and sentence.is_prose and not _SPEAKING.search(sentence.text):
            return False
        noun = _NEXT_WORD.match(sentence.text, term.end)
        return not noun or is_filler(noun[1])
    if term.kind == "degree":  # Not "our PhD students", nor "during the PhD".
        offered = _STUDIES_AFTER.match(sentence.text, term.end) or sentence.text.endswith(
            (" the ", "The "), 0, term.start
        )
        listed = sentence.qualifies and not sentence.is_prose
        return not offered and bool(listed or _HOLDING.search(sentence.text))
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


def _without_subject_matter(asks: list[_Ask], text: str) -> list[_Ask]:
    """Drops what a posting keeps speaking of but seldom asks for, unless it plainly requires it."""
    prose = text.casefold()
    asked = Counter(term.text.casefold() for ask in asks for term in ask.terms)
    qualifying = {*ask.keys for ask in asks if ask.part >= Part.PREFERRED}

    def is_plain(term: Mention) -> bool:
        is_sure = is_known(term.key) and not is_broad(term.text)
        return is_sure and (term.kind != "skill" or term.key in qualifying)

    def is_subject_matter(term: Mention) -> bool:
        spelling = term.text.casefold()
        most = _MOST_USES_FOR_AN_ASK * asked[spelling]
        if prose.count(spelling) <= most:  # Far quicker than looking for whole words.
            return False
        uses = re.findall(rf"(?<![\w-]){re.escape(spelling)}(?![\w-])", prose)
        return len(uses) > most

    def is_kept(ask: _Ask) -> bool:
        """Alternatives stay or go together, since dropping one makes another compulsory."""
        if any(map(is_plain, ask.terms)):
            return True
        return sum(not is_subject_matter(term) for term in ask.terms) >= min(len(ask.terms), 2)

    return list(filter(is_kept, asks))


def _distinct(asks: list[_Ask]) -> Iterator[_Ask]:
    """The most telling sentence about a term decides how it counts."""
    parts: dict[str, Part] = {}
    seen: set[frozenset[str]] = set()
    for ask in sorted(asks, key=lambda ask: -ask.part):
        if ask.keys not in seen and any(parts.get(key, ask.part) == ask.part for key in ask.keys):
            seen.add(ask.keys)
            parts = dict.fromkeys(ask.keys, ask.part) | parts
            yield ask
