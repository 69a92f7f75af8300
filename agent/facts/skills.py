"""Tools, skills and credentials from the vocabulary, and any item of a skills list."""

import re
from functools import partial

from agent.facts.degrees import holds_degree
from agent.facts.folding import unaccented
from agent.facts.lexicon import families, unfolded, word_set
from agent.facts.passage import Passage, passage_of
from agent.facts.record import Record
from agent.facts.spellings import aliases
from agent.facts.words import is_typo_of, singular, stem, stems_of, words_of
from jobs.terms import Mention
from jobs.terms.index import is_spelling

GENERIC = frozenset(map(stem, word_set("generic")))
_EVERYDAY = frozenset(map(stem, word_set("everyday")))
PLAIN = GENERIC | _EVERYDAY | frozenset(map(stem, word_set("plain") | word_set("flourish")))
_HARMLESS, _BRANDING = word_set("harmless"), word_set("branding")
PAPERS = word_set("papers")
_EMPLOYER = ("experience", "organization")
_TELLING = 5  # Letters that two words must share to be of one root.
_GROUPS = [set(map(stem, group)) for group in families("synonyms")]
_SYNONYMS = {
    root: set[str]().union(*(group for group in _GROUPS if root in group))
    for root in set[str]().union(*_GROUPS)
}
_IMPLIED = {
    frozenset(stems_of(words_of(name))): [stems_of(words_of(cue)) for cue in cues.split(",")]
    for names, cues in unfolded("implied").items()
    for name in names.split(",")
}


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
        wanted = stems - PLAIN if beside_a_term else stems - GENERIC or stems
        return not wanted or record.backs(
            lambda passage: all(has_root(root, passage) for root in wanted)
        )
    # In "fraud detection" it is the fraud that tells.
    wanted = stems - PLAIN or stems - GENERIC - _EVERYDAY
    return all(record.backs(partial(has_root, root)) for root in wanted)


def is_implied(name: str, record: Record) -> bool:
    cues = _IMPLIED.get(frozenset(stems_of(words_of(name))))
    return bool(cues and record.backs(partial(_has_any, cues)))


def _has_any(cues: list[set[str]], passage: Passage) -> bool:
    return any(map(passage.stems.issuperset, cues))


def has_root(root: str, passage: Passage) -> bool:
    if root in passage.stems or not passage.stems.isdisjoint(_SYNONYMS.get(root, ())):
        return True
    if len(root) < _TELLING or root[:4] not in passage.folded:
        return False
    # "Rebrand" has "brand" in it, and "rehab" is the start of "rehabilitation".
    return any(
        base.removeprefix("re").startswith(root)
        or (len(base) >= _TELLING and root.startswith(base))
        for base in passage.bases
    )


def is_backed(term: Mention, record: Record, *, listed: bool, translated: bool) -> bool:
    if translated and term.kind not in ("tool", "credential"):
        return True
    if not listed and (term.kind == "soft" or term.text.lower() in _HARMLESS):
        return True
    if record.backs(partial(_names, term)) or (term.key, record.language) == ("english", "en"):
        return True
    if term.kind == "degree":
        return holds_degree(term.key, record)
    if is_implied(term.text, record) or record.affirms(partial(_says_in_short, term)):
        return True
    # "Ventilator" and "database" are plain words, unlike "Docker", which "docks" must not back.
    is_activity = term.kind in ("skill", "soft") or (term.kind == "tool" and term.text.islower())
    if is_activity and any(is_described(alias, record, listed=True) for alias in aliases(term.key)):
        return True
    if term.kind == "tool" and _is_known_by_its_short_name(term, record):
        return True
    if term.text.isupper():
        return record.backs(
            lambda passage: passage.abbreviates_to(term.text, named=not is_activity)
        )
    return is_activity and is_described(term.text, record, listed=listed)


def _says_in_short(term: Mention, said: Passage) -> bool:
    """As in "got my hazmat" or "passed sec+"."""
    own = [w.base for w in passage_of(term.text).words if w.base not in PAPERS | _BRANDING]
    if term.kind != "credential" or not own:
        return False
    if term.text.endswith("+"):
        return any(own[-1].startswith(short) for short in re.findall(r"\w{3,}(?=\+)", said.folded))
    held = rf"\b(?:my|got|have|passed|hold)(?: \w+){{0,3}} {re.escape(' '.join(own))}\b"
    return bool(re.search(rf"{held}(?=$|[,.!]| (?:and|in|last|too|on|since)\b)", said.folded))


def _is_known_by_its_short_name(term: Mention, record: Record) -> bool:
    """ "Premiere" is Adobe Premiere Pro, and "in Resolve" is in DaVinci Resolve."""
    words = words_of(term.text)
    own = [word for word in words if word.base not in _BRANDING]
    if len(words) < 2 or not own or len(own[-1].text) < _TELLING or not own[-1].text.istitle():
        return False
    if len(own) == 1 and stem(own[0].base) not in PLAIN:
        before = "^|[a-z,] "
    elif is_spelling(own[-1].text):  # "Analytics" is not Google Analytics.
        return False
    else:
        before = r"\b(?:in|using|with) "
    alone = re.compile(rf"(?:{before}){re.escape(own[-1].text)}\b(?! [A-Z])")
    typed = re.compile(rf"\b(?:in|use|know|add) {re.escape(own[-1].base)}(?:$|[,.]| (?:for|and) )")
    return record.backs(lambda p: alone.search(p.text) or (not p.field and typed.search(p.folded)))


def _names(term: Mention, passage: Passage) -> bool:
    if term.kind == "credential" and (passage.section, passage.field) == _EMPLOYER:
        return False  # To work at "Brandt CPAs" is not to be one.
    if _spells(term, passage) or passage.names(term.key):
        return True
    return not passage.field and _is_typed_in_lower_case(term, passage)


def _spells(term: Mention, passage: Passage) -> bool:
    """A degree or a one-letter language is too easily mistaken for a word."""
    if term.kind == "degree" or len(term.text) <= 2 or term.text.endswith("+"):
        return False
    if unaccented(term.text[:2]).rstrip(". -/&") not in passage.folded:
        return False
    bases = [singular(word.base) for word in passage_of(term.text).words]
    if len(bases) > 1:
        return passage.bases.issuperset(bases)
    if bases[0] not in passage.bases and not passage.misspells(bases[0]):
        return not passage.field and passage.clips(bases[0])
    if term.kind != "tool" or term.text.islower() or passage.field not in ("text", "summary"):
        return True
    # "Rust" is not backed by "removed rust", nor "Docker" by a misspelt "docket".
    proper = (singular(word.base) for word in passage.words if not word.text.islower())
    return any(base == bases[0] or is_typo_of(base, bases[0]) for base in proper)


def _is_typed_in_lower_case(term: Mention, said: Passage) -> bool:
    """As in "add go and c# to my skills", but not in "go ahead"."""
    if term.text.lower() not in said.text.lower():
        return False
    name = re.escape(term.text)
    before = r"\b(?:add|know|used?|and|n|in|with|an?|my)|,|^"
    after = r"$|[,.]|(?:to|and|n|in|at|for|from|too|pls|please|daily)\b"
    listed = rf"(?:{before}) *{name} *(?:{after})"
    return bool(re.search(listed, said.text, re.IGNORECASE))
