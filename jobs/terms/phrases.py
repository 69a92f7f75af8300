"""Cuts a sentence into noun phrases, with or without the help of its commas."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from jobs.terms.grammar import FILLER, Role, is_coined, is_plural, role
from jobs.terms.index import Kind, is_broad
from jobs.terms.spotting import Mention, mentions
from jobs.terms.words import folded, words

# In "the Django framework" the name is complete without it.
_SAYS_WHAT_IT_IS = re.compile(
    r"(?:framework|environment|platform|service|stack|code|product|development|programming)s?", re.I
)
# "DOT standards" asks for no more than "DOT" does.
_EMPTY_HEAD = re.compile(
    r"(?: (?:technolog(?:y|ies)|framework|tool|methodolog(?:y|ies)|method|practice|principle"
    r"|concept|technique|platform|solution|system|process(?:es)?|standard|regulation|industry"
    r"|sector)s?)+$"
)
_VERSION = re.compile(r" v?\d\d?(?:\.[\dx]+)?\+?(?![\w%+-]| years)")
_ENDS_LIST_ITEM = re.compile(r" ?(?:$|[,.;)])")
_OBJECT = re.compile(r" (?:an?|the|our|your|their|its|all|new)\b")
_VENDORS = frozenset({"adobe", "amazon", "apache", "google", "ibm", "microsoft"})
_PLATFORMS = frozenset({"aws", "azure", "cisco", "oracle", "sap", "spring"})


class Piece(NamedTuple):
    """A term of the vocabulary, or one word."""

    text: str
    start: int
    end: int
    role: Role
    is_name: bool
    term: Mention | None = None

    @property
    def is_sure(self) -> bool:
        return bool(self.term) and not is_broad(self.text)


class Phrase(NamedTuple):
    whole: Mention  # With the key of the known term at its core, if it has one.
    pieces: list[Piece]

    @property
    def sure_terms(self) -> list[Mention]:
        return [piece.term for piece in self.pieces if piece.term and piece.is_sure]

    @property
    def is_generic(self) -> bool:
        return all(piece.role is Role.GENERIC for piece in self.pieces)

    @property
    def is_plain(self) -> bool:
        """Whether it only adds generic words to its first piece: "Agile methods"."""
        return all(piece.role is Role.GENERIC for piece in self.pieces[1:])


def phrases(text: str) -> list[Phrase]:
    return [Phrase(_whole(text, run), run) for run in _runs(text)]


def unknown_term(text: str, start: int, end: int, kind: Kind) -> Mention:
    return Mention(" ".join(folded(text[start:end])), text[start:end], start, end, kind)


def _pieces(text: str) -> Iterator[Piece]:
    known = {term.start: term for term in mentions(text)}
    spans: list[tuple[int, int]] = []
    for word in words(text):
        start, end = spans[-1] if spans else (-2, -2)
        if word.start() in known:
            spans.append((word.start(), known[word.start()].end))
        elif word.start() >= end:
            # "react-redux" and "Ext.js" are one word each.
            glued = spans and start not in known and text[end : word.start()] in ("-", ".")
            spans.append((spans.pop()[0] if glued else word.start(), word.end()))
    for start, end in spans:
        if term := known.get(start):
            is_name = term.kind == "tool" and not term.text.islower() and not is_broad(term.text)
            yield Piece(term.text, start, end, Role.NOUN, is_name, term)
        else:
            yield _word(text, start, end)


def _word(text: str, start: int, end: int) -> Piece:
    """With the role that its neighbours leave it."""
    word = text[start:end]
    part = role(word)
    # The capital that opens a sentence tells nothing, unless a list opens with it.
    is_proper = word[0].isupper() and (start > 0 or text.startswith((",", "/"), end))
    # "Temporal" and "Calendly" only end as an adjective and an adverb do.
    guessed = part is Role.ADJECTIVE or (part is Role.ADVERB and start > 0)
    if part is Role.NOUN or (guessed and _ENDS_LIST_ITEM.match(text, end)):
        if is_proper or is_coined(word):
            return Piece(word, start, end, Role.NOUN, is_name=True)
    elif part is Role.GERUND and _OBJECT.match(text, end):
        part = Role.VERB
    elif part is Role.VERB and word.endswith("ing") and _ENDS_LIST_ITEM.match(text, end):
        part = Role.GERUND  # "allergen handling"
    elif part is Role.PRAISE and text.startswith("best practice", start):
        part = Role.GENERIC
    return Piece(word, start, end, part, is_name=False)


def _runs(text: str) -> Iterator[list[Piece]]:
    runs: list[list[Piece]] = []
    for piece in _pieces(text):
        if piece.role in FILLER:
            continue
        last = runs[-1][-1] if runs else None
        if not last or text[last.end : piece.start] not in (" ", "-"):
            runs.append([piece])
        elif last.is_name and last.term and _SAYS_WHAT_IT_IS.fullmatch(piece.text):
            continue
        elif _binds(runs[-1], piece):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    for run in chain.from_iterable(map(_cut, runs)):
        if len(run) > 1 and run[0].role is Role.GERUND:  # "hosting web sites"
            del run[0]
        while run and run[-1].role is Role.ADJECTIVE:
            del run[-1]
        if run:
            yield run


def _cut(run: list[Piece]) -> Iterator[list[Piece]]:
    """A known term takes one more noun ("SOX audits"). Several are the next item of a list."""
    start = 0
    for at, piece in enumerate(run):
        rest = run[at + 1 : at + 3]
        if piece.is_sure and len(rest) > 1 and rest[0].role is Role.NOUN and not piece.is_name:
            yield run[start : at + 1]
            start = at + 1
    yield run[start:]


def _binds(run: list[Piece], following: Piece) -> bool:
    """Whether the piece goes on with the phrase, rather than starting the next of a list."""
    last = run[-1]
    if any(p.term and p.term.kind not in ("tool", "skill") for p in (last, following)):
        return False
    if following.role is Role.PEOPLE:
        return True
    if following.is_name:
        if last.role is Role.ADJECTIVE and last.text[0].isupper():  # "Virtual Studio"
            return not following.term
        if last.text.casefold() in (_VENDORS if following.term else _VENDORS | _PLATFORMS):
            return following.text.casefold() not in _VENDORS
        plain = not any(piece.term or is_coined(piece.text) for piece in (last, following))
        return plain and last.text[0].isupper()
    if following.text[0].isupper() and not last.text[0].isupper():
        return False
    if following.role is Role.GENERIC:
        return not (last.role is Role.GENERIC and is_plural(last.text))
    if last.role is Role.ADJECTIVE:
        return True
    if following.role is Role.ADJECTIVE or is_plural(last.text):
        return False
    if following.is_sure:
        return len(run) == 1 and not last.term and not last.is_name and last.role is not Role.GERUND
    if following.term and last.term:  # "B2B marketing", but not "finance economics"
        return is_coined(last.text)
    return True


def _whole(text: str, run: list[Piece]) -> Mention:
    start, end = run[0].start, run[-1].end
    cores = [piece.term for piece in run if piece.term and piece.is_sure]
    telling = [piece for piece in run if piece.role is not Role.GENERIC]
    if not cores and len(telling) == 1 and telling[0] is run[0] and run[0].term:
        cores = [run[0].term]
    if run[-1].is_name and (version := _VERSION.match(text, end)):
        end = version.end()
    named = all(piece.is_name for piece in telling) and run[0].is_name
    whole = unknown_term(text, start, end, "tool" if named else "skill")
    if cores and (run[-1].term or not run[-1].is_name):  # "Apache Camel" is not Apache.
        return whole._replace(key=cores[-1].key, kind=cores[-1].kind)
    # "automated" alone is not "automated systems".
    shorter = _EMPTY_HEAD.sub("", whole.key)
    return whole._replace(key=shorter) if named or " " in shorter else whole
