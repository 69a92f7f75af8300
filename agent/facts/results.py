"""What a percentage or amount measures, so that it cannot move to another result."""

import re

from agent.facts.edits import Edit
from agent.facts.lexicon import families, word_set
from agent.facts.passage import Passage, passage_of
from agent.facts.quantity import Quantity
from agent.facts.words import stem

_MEASURES = {stem(word): group[0] for group in families("measures") for word in group}
_RISES, _FALLS = (frozenset(map(stem, word_set(name))) for name in ("rises", "falls"))
_CHANGES = _RISES | _FALLS | frozenset(map(stem, word_set("changes")))
_SAVED = {stem("saved"), stem("savings"), stem("save")}
_SAVING = re.compile(
    r"sav|cut|reduc|less|lower|cheap|down|drop|fell|trim|avoid|prevent|recover|elimin|under|found"
    r"|caught|identif|off\b|from [$€£]",
    re.IGNORECASE,
)
_BREAK = re.compile(r"[,;:.](?!\d)|\(| (?:and|while|which|that|with|through|via|using) ")


def measures_something_else(claim: Quantity, edit: Edit, known: Quantity, passage: Passage) -> bool:
    if claim.unit in ("", "time", "rank", "x") or not known.stated:
        return False
    subject = _subject_of(claim, edit.text)
    if (
        claim.unit != "%"
        and passage.field
        and subject & _SAVED
        and not _SAVING.search(passage.text)
    ):
        return True  # To spend or handle an amount is not to save it.
    own, others = _around(known, passage)
    measured = _measured(subject)
    if measured & _measured(own):
        return False
    if measured and known.end and _measured(_subject_of(known, passage.text)):
        return True
    if not subject or not own or subject & own:
        return False
    if subject & others or measured & _measured(others):
        return True
    if {_direction(claim, edit.text), known.end and _direction(known, passage.text)} == {1, -1}:
        return True
    # A rewrite or summary may rename a result, and an answer in chat may leave it to the question.
    if passage.target == edit.target or not edit.entry or not passage.field:
        return False
    return bool(measured) or not passage_of(edit.text).stems & own


def _around(known: Quantity, passage: Passage) -> tuple[set[str], set[str]]:
    """The words that may describe the figure, and those that belong to its neighbours."""
    own, others, start = set[str](), set[str](), 0
    for end, clause in _clauses(passage.text):
        inside = [q for q in passage.quantities if q.stated and q.unit and start <= q.start < end]
        # A figure that was worked out has no place of its own.
        is_anothers = known.end and inside and not start <= known.start < end
        (others if is_anothers else own).update(_subject(clause))
        start = end
    return own, others


def _clauses(text: str) -> list[tuple[int, str]]:
    """Each with where it ends."""
    ends = [*(found.end() for found in _BREAK.finditer(text)), len(text)]
    return [(end, text[start:end]) for start, end in zip([0, *ends], ends, strict=False)]


def _clause_of(figure: Quantity, text: str) -> str:
    return next((clause for end, clause in _clauses(text) if end > figure.start), "")


def _subject_of(figure: Quantity, text: str) -> set[str]:
    return _subject(_clause_of(figure, text))


def _direction(figure: Quantity, text: str) -> int:
    """1 for a rise, -1 for a fall, and 0 if there is no telling."""
    stems = passage_of(_clause_of(figure, text)).stems
    return bool(stems & _RISES) - bool(stems & _FALLS)


def _subject(clause: str) -> set[str]:
    return {root for root in passage_of(clause).stems - _CHANGES if not root[:1].isdigit()}


def _measured(stems: set[str]) -> set[str]:
    return {_MEASURES[root] for root in stems if root in _MEASURES}
