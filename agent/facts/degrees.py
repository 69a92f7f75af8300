"""Degrees as prose gives them: "a master's in ecology"."""

import re
from collections.abc import Iterator
from functools import partial

from agent.facts.claim import Doubt
from agent.facts.lexicon import word_set
from agent.facts.passage import Passage, passage_of
from agent.facts.record import Record
from agent.facts.words import FUNCTION_WORDS, degree_level
from jobs.terms import implied

_DEGREE = (
    r"(?:(?:[Aa]ssociate|[Bb]achelor|[Mm]aster)(?:['’]?s)?(?: degree| of(?: [A-Z]\w+){1,2})"
    r"|[Bb]achelor['’]?s|[Mm]aster['’]?s|[Dd]egree|[Dd]iploma|[Dd]octorate|Ph\.?D\.?"
    r"|[BM]\.?(?:S|A|Sc|Eng|FA|BA|Ed)\.?|AAS)"
)
_WORD = rf"(?!(?i:{'|'.join(FUNCTION_WORDS)})\b)[^\W\d]+"
_IN_A_SUBJECT = re.compile(
    rf"\b(?P<degree>{_DEGREE}|[Mm]ajor(?:ed|ing)?) in "
    rf"(?P<subject>{_WORD}(?: {_WORD})?)"
)
_SUBJECT_FIRST = re.compile(
    rf"\b(?:[Aa]n?|[Mm]y) (?P<subject>{_WORD}(?: {_WORD})?) (?P<degree>degree|major)\b(?! of)"
)
_NO_SUBJECT = passage_of(" ".join(word_set("degrees"))).stems
_REASON = "You have not given this as the subject of that degree."


def holds_degree(key: str, record: Record) -> bool:
    return any(key in _levels(entry.title) for entry in record.of_kind("education"))


def subject_doubts(text: str, record: Record) -> Iterator[Doubt]:
    for found in (*_IN_A_SUBJECT.finditer(text), *_SUBJECT_FIRST.finditer(text)):
        subject = passage_of(found["subject"]).stems - _NO_SUBJECT
        level = _levels(found["degree"])
        studied = [entry for entry in record.of_kind("education") if level <= _levels(entry.title)]
        # A degree that the owner lacks altogether is doubted as a term.
        if not subject or (level and not studied):
            continue
        fields = (passage_of(f"{entry.title} {entry.subject}") for entry in studied)
        if not any(_is_in(subject, field) for field in fields) and not record.affirms(
            partial(_is_in, subject)
        ):
            yield Doubt(*found.span("subject"), _REASON, f"*:subject:{' '.join(sorted(subject))}")


def _is_in(subject: set[str], passage: Passage) -> bool:
    """One word will do, since there is no telling where the subject ends."""
    return not {root[:5] for root in subject}.isdisjoint(root[:5] for root in passage.stems)


def _levels(degree: str) -> set[str]:
    """The vocabulary's keys for the degree and for those below it."""
    named = {key for key, kind in passage_of(degree).terms.items() if kind == "degree"}
    level = degree_level(degree)
    return named or (implied(f"{level}'s degree") if level else set())
