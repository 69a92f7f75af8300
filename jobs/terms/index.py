"""The vocabulary files, read once into a table of spellings. docs/matching.md gives their form."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple, cast

from jobs.terms.words import folded, plural

Kind = Literal["tool", "skill", "soft", "credential", "degree", "language"]
Phrase = tuple[str, ...]

MARKS = "!?~*"
_SHORT_ACRONYM = 4


class Entry(NamedTuple):
    key: str
    kind: Kind | Literal["none"]  # "none" is a phrase that only looks as if it held a term.
    spellings: tuple[str, ...]
    broader: tuple[str, ...]


class Spelling(NamedTuple):
    entry: Entry
    exact: str  # If not empty, the letters that it must have, in their case.
    everyday: bool  # Whether it is also an ordinary word, so that its context decides.
    broad: bool  # Whether postings also use it in passing, as they do "finance".
    ambiguous: bool  # Whether it is an acronym that commonly stands for something else too.


class Index(NamedTuple):
    spellings: dict[Phrase, Spelling]
    beginnings: frozenset[Phrase]


def entries() -> Iterator[Entry]:
    for file in sorted((files(__package__) / "vocabulary").iterdir(), key=lambda file: file.name):
        kind = "none"
        for line in file.read_text().splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif line and not line.startswith("#"):
                names, _, broader = line.partition(" > ")
                spellings = tuple(names.split(" | "))
                key = spellings[0].lstrip(MARKS).casefold()
                wider = tuple(filter(None, broader.casefold().split(", ")))
                yield Entry(key, cast(Kind, kind), spellings, wider)


@cache
def index() -> Index:
    written: dict[Phrase, Spelling] = {}
    derived: dict[Phrase, Spelling] = {}
    for entry in entries():
        for marked in entry.spellings:
            phrase, spelling = folded(marked), _spelling(marked, entry)
            written[phrase] = spelling
            derived["".join(phrase),] = spelling  # "NodeJS", "PowerBI", "frontend"
            if not spelling.everyday:
                derived[*phrase[:-1], plural(phrase[-1])] = spelling
    spellings = derived | written
    beginnings = {phrase[:length] for phrase in spellings for length in range(1, len(phrase) + 1)}
    return Index(spellings, frozenset(beginnings))


@cache
def _broader() -> dict[str, tuple[str, ...]]:
    return {spelling.entry.key: spelling.entry.broader for spelling in index().spellings.values()}


def implied(key: str) -> set[str]:
    """The key, and those of the broader terms that it proves: PostgreSQL proves SQL."""
    return {key}.union(*map(implied, _broader().get(key, ())))


def is_known(key: str) -> bool:
    return key in _broader()


def is_spelling(text: str) -> bool:
    return folded(text) in index().spellings


def is_broad(text: str) -> bool:
    spelling = index().spellings.get(folded(text))
    return bool(spelling and spelling.broad)


def is_ambiguous(text: str) -> bool:
    spelling = index().spellings.get(folded(text))
    return bool(spelling and spelling.ambiguous)


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _spelling(marked: str, entry: Entry) -> Spelling:
    bare = marked.lstrip(MARKS)
    acronym = bare.isupper() and bare.isalpha() and len(bare) <= _SHORT_ACRONYM
    exact = letters(bare) if acronym or marked.startswith("!") else ""
    mark = marked[0]
    return Spelling(entry, exact, everyday=mark == "?", broad=mark == "~", ambiguous=mark == "*")
