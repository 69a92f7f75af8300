"""Cuts a sentence into candidates: the known terms, and the noun phrases between them."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from jobs.terms.index import Kind, is_broad
from jobs.terms.spotting import Mention, mentions
from jobs.terms.words import Word, folded, words

# "Agile methodologies" asks for no more than "Agile" does.
_EMPTY_HEADS = re.compile(
    r"(?:-based)?(?: (?:technolog(?:y|ies)|framework|tool|methodolog(?:y|ies)|method|practice"
    r"|principle|concept|technique|platform|environment|solution|system|process(?:es)?"
    r"|best practice|standard|protocol|pattern|service|architecture|industry|sector|language"
    r"|stack)s?\b)+"
)
# In "the Django framework" the name is complete without it.
_SAYS_WHAT_IT_IS = re.compile(r" (?:framework|environment|platform|service|stack)")
_MODIFIER = re.compile(r"[A-Za-z]+(?:al|ic|ive|ar|an|ory)")
_PREPOSITION = re.compile(r"\b(?:in|of|within) $")
_COINED = re.compile(r"[a-z][A-Z]|[A-Z]{2}|[A-Za-z]\d|[A-Za-z]\.[a-z]{2}")
_VERSION = re.compile(r" v?\d\d?(?:\.[\dx]+)?\+?(?![\w%+-]| years)")
_VENDORS = frozenset({"adobe", "amazon", "apache", "google", "ibm", "microsoft"})
_PLATFORMS = frozenset({"aws", "azure", "cisco", "oracle", "sap", "spring"})
_MOST_WORDS = 3


class Candidate(NamedTuple):
    term: Mention
    sure: bool  # Otherwise the words around it must show that it is asked for.
    known: bool


def candidates(text: str) -> list[Candidate]:
    known = mentions(text)
    sure = [term for term in known if not is_broad(term.text)]
    found = [Candidate(term, sure=True, known=True) for term in sure]
    for run in _runs(text, [term for term in known if term in sure or " " in term.text]):
        start, end = run[0].start, run[-1].end
        broad = [term for term in known if start <= term.start and term.end <= end]
        # "B2B marketing" is one phrase, but "finance economics" a list without its commas.
        is_list = len(broad) == len(run) and not (len(run) > 1 and is_coined(run[0].text))
        if len(run) <= _MOST_WORDS and not is_list:
            kind: Kind = "tool" if _is_name(run[0]) and not broad else "skill"
            found.append(Candidate(unknown_term(text, start, end, kind), sure=False, known=False))
    taken = {at for candidate in found for at in range(candidate.term.start, candidate.term.end)}
    found += [
        Candidate(term, sure=False, known=True)
        for term in known
        if taken.isdisjoint(range(term.start, term.end))
    ]
    found.sort(key=lambda candidate: candidate.term.start)
    return _with_heads(text, _with_compounds_joined(text, _with_products_joined(text, found)))


def unknown_term(text: str, start: int, end: int, kind: Kind) -> Mention:
    return Mention(" ".join(folded(text[start:end])), text[start:end], start, end, kind)


def is_filler(word: str) -> bool:
    return folded(word) in _filler()


def is_coined(text: str) -> bool:
    """Whether it is spelled as no ordinary word is: "YourKit", "JAXB", "Ext.js"."""
    return bool(_COINED.search(text))


@cache
def _filler() -> frozenset[tuple[str, ...]]:
    lines = (files(__package__) / "filler.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(folded(word) for line in lines if line[:1] != "#" for word in line.split())


def _compounds(text: str) -> Iterator[Word]:
    """Words, with "react-redux" and "Ext.js" as one each."""
    whole: Word | None = None
    for word in words(text):
        if whole and text[whole.end : word.start] in ("-", "."):
            whole = whole._replace(text=text[whole.start : word.end], end=word.end)
            continue
        if whole:
            yield whole
        whole = word
    if whole:
        yield whole


def _runs(text: str, known: list[Mention]) -> Iterator[list[Word]]:
    """Neighbouring words that are neither filler nor part of a known term, and alike in case."""
    taken = {at for term in known for at in range(term.start, term.end)}
    run: list[Word] = []
    for word in _compounds(text):
        free = (
            taken.isdisjoint(range(word.start, word.end))
            and not is_filler(word.text)
            and word.text[0].isalpha()
            and len(word.text) > 1
        )
        if run and not (free and text[run[-1].end : word.start] == " " and _alike(run[-1], word)):
            yield run
            run = []
        if free:
            run.append(word)
    if run:
        yield run


def _is_name(word: Word) -> bool:
    return is_coined(word.text) or (word.text[0].isupper() and word.start > 0)


def _alike(one: Word, other: Word) -> bool:
    if is_broad(one.text) and not _is_name(other):  # "B2B marketing"
        return True
    return _is_name(one) == _is_name(other) and not (is_coined(one.text) or is_coined(other.text))


def _with_products_joined(text: str, found: list[Candidate]) -> list[Candidate]:
    """A vendor's name before a product's: "Apache Camel" does not ask for Apache."""
    joined: list[Candidate] = []
    for candidate in found:
        term, vendor = candidate.term, joined[-1].term if joined else None
        if (
            vendor
            and text[vendor.end : term.start] == " "
            and term.kind == "tool"
            and vendor.key in (_VENDORS if candidate.known else _VENDORS | _PLATFORMS)
        ):
            product = unknown_term(text, vendor.start, term.end, "tool")
            product = product._replace(key=term.key) if candidate.known else product
            joined[-1] = candidate._replace(term=product, sure=joined[-1].sure or candidate.sure)
        else:
            joined.append(candidate)
    return joined


def _with_compounds_joined(text: str, found: list[Candidate]) -> list[Candidate]:
    joined: list[Candidate] = []
    for second in found:
        if joined and (known := _core(text, joined[-1], second)):
            start, end = joined[-1].term.start, second.term.end
            whole = known.term._replace(text=text[start:end], start=start, end=end)
            joined[-1] = known._replace(term=whole)
        else:
            joined.append(second)
    return joined


def _core(text: str, first: Candidate, second: Candidate) -> Candidate | None:
    """If the two make one phrase, the known skill that it stands for."""
    gap, words_before = text[first.term.end : second.term.start], first.term.text.count(" ") + 1
    if first.term.kind != "skill" or second.term.kind != "skill":
        return None
    if gap == " / " and words_before > 1 and not second.sure and " " not in second.term.text:
        return first  # "network design / engineering"
    describes = _MODIFIER.fullmatch(first.term.text) or (
        _PREPOSITION.search(text, 0, first.term.start) and not first.term.text.endswith("ing")
    )
    if gap == " " and words_before == 1 and not first.known and second.sure and describes:
        return second  # "experience in forest ecology"
    return None


def _with_heads(text: str, found: list[Candidate]) -> list[Candidate]:
    starts = [candidate.term.start for candidate in found[1:]] + [len(text)]
    widened = []
    for candidate, limit in zip(found, starts, strict=False):
        term = candidate.term
        head = _EMPTY_HEADS.match(text, term.end, limit) or _VERSION.match(text, term.end, limit)
        is_product = candidate.known and term.kind == "tool" and not term.text.islower()
        if is_product and _SAYS_WHAT_IT_IS.match(text, term.end):
            head = None
        if head and term.kind in ("tool", "skill"):
            whole = unknown_term(text, term.start, head.end(), term.kind)
            # "automated" alone is not "automated systems".
            incomplete = not candidate.known and term.kind == "skill" and " " not in term.text
            term = whole if incomplete else whole._replace(key=term.key)
        widened.append(candidate._replace(term=term))
    return widened
