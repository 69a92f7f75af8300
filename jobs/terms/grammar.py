"""The part that a word can play in a noun phrase, from `grammar.txt` or else from its ending."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from importlib.resources import files

from jobs.terms.words import folded, plural


class Role(Enum):
    GRAMMAR = auto()
    ADVERB = auto()
    PRAISE = auto()
    ABSTRACT = auto()
    VERB = auto()
    GENERIC = auto()
    PEOPLE = auto()
    ADJECTIVE = auto()
    GERUND = auto()
    NOUN = auto()


FILLER = frozenset({Role.GRAMMAR, Role.ADVERB, Role.PRAISE, Role.ABSTRACT, Role.VERB})

DEED_ENDINGS = ("ing", "ment", "tion", "analysis", "design")
SYSTEM = r"(?:system|platform|infrastructure|software)s?"

_PLURAL = re.compile(r"[a-z](?<![siu])(?<!ic)s$")
_ADVERB = re.compile(r"[a-z]{2,}(?<!supp)(?<!assemb)(?<!fami)(?<!anoma)ly")
_ADJECTIVE = re.compile(
    r".{3,}(?:(?<!sign)(?<!materi)(?<!propos)(?<!approv)al|(?<!traff)(?<!log)ic|ive|ous|[ai]ble|ful"
    r"|less|ular|[^c]ian|(?<!e)ed|driven)"
)
_COINED = re.compile(r"[a-z][A-Z]|[A-Z]{2}|[A-Za-z]\d|[A-Za-z]\.[a-z]{2}")


@lru_cache(maxsize=16_384)
def role(word: str) -> Role:
    plain = "-".join(folded(word))
    if plain in _listed():
        return _listed()[plain]
    if len(word) < 2 or not word[0].isalpha() or "'" in word:
        return Role.GRAMMAR
    if _ADVERB.fullmatch(plain):
        return Role.ADVERB
    if _ADJECTIVE.fullmatch(plain):
        return Role.ADJECTIVE
    return Role.GERUND if plain.endswith("ing") else Role.NOUN


def is_filler(word: str) -> bool:
    return role(word) in FILLER


def is_plural(word: str) -> bool:
    return bool(_PLURAL.search(word))


def is_coined(text: str) -> bool:
    """Whether it is spelled as no ordinary word is: "YourKit", "JAXB", "Ext.js"."""
    return bool(_COINED.search(text))


@cache
def _listed() -> dict[str, Role]:
    written: dict[str, Role] = {}
    derived: dict[str, Role] = {}
    text = (files(__package__) / "grammar.txt").read_text()
    for name, listed in re.findall(r"\[(\w+)]([^[#]*)", text):
        part = Role[name.upper()]
        for word in ("-".join(folded(word)) for word in listed.split()):
            written[word] = part
            if part not in (Role.GRAMMAR, Role.PRAISE):
                derived[plural(word)] = part
            if part is Role.VERB:
                derived |= dict.fromkeys(_participles(word), part)
    return derived | written


def _participles(verb: str) -> list[str]:
    stems = (verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
    return [stem + ending for stem in stems for ending in ("ed", "ing")]
