"""Tools, skills and credentials from the vocabulary, and any item of a skills list."""

import re
from collections.abc import Iterator
from functools import cache, partial

from agent.facts.claim import Doubt, name_doubt
from agent.facts.lexicon import families, phrases, word_set
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import is_typo_of, singular, stem, stems_of, words_of
from jobs.terms import Mention
from jobs.terms.index import entries

_GENERIC = frozenset(map(stem, word_set("generic")))
_EVERYDAY = frozenset(map(stem, word_set("everyday")))
_HARMLESS = word_set("harmless")
_TELLING = 5  # Letters that two words must share to be of one root.
_SYNONYMS = {stem(word): set(map(stem, group)) for group in families("synonyms") for word in group}
_IMPLIED = {
    frozenset(stems_of(words_of(name))): [stems_of(words_of(cue)) for cue in cues.split(",")]
    for names, cues in phrases("implied").items()
    for name in names.split(",")
}


def term_doubts(
    terms: list[Mention], record: Record, *, listed: bool = False, translated: bool = False
) -> Iterator[Doubt]:
    for term in terms:
        if not _is_backed(term, record, listed, translated):
            yield name_doubt(term.start, term.end, term.key)


def is_described(text: str, record: Record, *, listed: bool, beside_a_term: bool = False) -> bool:
    """Whether the owner has described this activity, in any form of its words.

    A skills list claims more than a sentence does, so there the words must be found together.
    """
    stems = stems_of(words_of(text))
    for name, cues in _IMPLIED.items():
        if name <= stems and record.backs(partial(_has_any, cues)):
            stems -= name
            beside_a_term = True
    if listed:
        wanted = stems - _GENERIC or (set() if beside_a_term else stems)
        return not wanted or record.backs(
            lambda passage: all(_has(root, passage) for root in wanted)
        )
    wanted = stems - _GENERIC - _EVERYDAY
    return all(record.backs(partial(_has, root)) for root in wanted)


def _has_any(cues: list[set[str]], passage: Passage) -> bool:
    return any(map(passage.stems.issuperset, cues))


def _has(root: str, passage: Passage) -> bool:
    if root in passage.stems or not passage.stems.isdisjoint(_SYNONYMS.get(root, ())):
        return True
    # "Rebrand" has "brand" in it, and "rehab" is the start of "rehabilitation".
    return len(root) >= _TELLING and any(
        base.removeprefix("re").startswith(root)
        or (len(base) >= _TELLING and root.startswith(base))
        for base in passage.bases
    )


def _is_backed(term: Mention, record: Record, listed: bool, translated: bool) -> bool:
    # "Ventilator" and "database" are plain words, unlike "Docker", which "docks" must not back.
    is_plain_tool = term.kind == "tool" and term.text.islower()
    is_activity = term.kind in ("skill", "soft") or is_plain_tool
    if (term.kind == "soft" and not listed) or (
        translated and term.kind not in ("tool", "credential")
    ):
        return True
    if not listed and term.text.lower() in _HARMLESS:
        return True
    bases = [singular(word.base) for word in words_of(term.text)]
    # A degree or a one-letter language is too easily mistaken for a word.
    by_spelling = term.kind != "degree" and len(term.text) > 2 and not term.text.endswith("+")

    # "Rust" is not backed by "removed rust", nor "Docker" by a misspelt "docket".
    is_proper = term.kind == "tool" and len(bases) == 1 and not term.text.islower()

    def spellings(passage: Passage) -> set[str]:
        if is_proper and passage.field in ("text", "summary"):
            return {singular(word.base) for word in passage.words if not word.text.islower()}
        return passage.bases

    def spells_it(passage: Passage) -> bool:
        return by_spelling and passage.bases.issuperset(bases) and bases[0] in spellings(passage)

    def names_it(passage: Passage) -> bool:
        if term.key in passage.terms or spells_it(passage):
            return True
        if not passage.field and _is_typed_in_lower_case(term, passage):
            return True
        return len(bases) == 1 and any(is_typo_of(bases[0], base) for base in spellings(passage))

    if any(map(spells_it, record.written)) or record.backs(names_it):
        return True
    cues = _IMPLIED.get(frozenset(stems_of(words_of(term.text))))
    if cues and record.backs(partial(_has_any, cues)):
        return True
    if not is_activity:
        return False
    aliases = _aliases().get(term.key, ())
    if any(is_described(alias, record, listed=True) for alias in aliases):
        return True
    if term.text.isupper():
        return record.backs(lambda passage: passage.abbreviates_to(term.text))
    return is_described(term.text, record, listed=listed)


@cache
def _aliases() -> dict[str, list[str]]:
    """So that "draw blood" backs a skill that the vocabulary also spells "blood draw"."""
    bare = {entry.key: [s.lstrip("?!~") for s in entry.spellings] for entry in entries()}
    return {key: [s for s in found if " " in s and s.islower()] for key, found in bare.items()}


def _is_typed_in_lower_case(term: Mention, said: Passage) -> bool:
    """As in "add go and c# to my skills", but not in "go ahead"."""
    if term.text.lower() not in said.text.lower():
        return False
    name = re.escape(term.text)
    before = r"\b(?:add|know|used?|and|in|with|an?|my)|,|^"
    after = r"$|[,.]|(?:to|and|in|at|for|from)\b"
    listed = rf"(?:{before}) *{name} *(?:{after})"
    return bool(re.search(listed, said.text, re.IGNORECASE))
