"""Standing claimed in a word: certified, award-winning, fluent, first author."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from agent.facts.claim import Doubt
from agent.facts.lexicon import unfolded
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import stems_of, words_of
from jobs.terms import Mention

_FAMILIES = unfolded("standing")
_CLAIMS, _BACKING = (
    {name: re.compile(rf"\b(?:{family[part]}){end}", re.I) for name, family in _FAMILIES.items()}
    for part, end in (("claim", r"\b"), ("backing", ""))
)
_NEIGHBOURHOOD = 32  # Characters.
_NAME_BEFORE = re.compile(r"\b(?!Board|State)[A-Z]\w+-$|\b[A-Z]\w*\+[- ]$")
_CERTIFIED_IN = re.compile(r"[- ]|(?: (?:in|as|an?|on))+ ")
_FLUENT_IN = re.compile(r"(?:[ ,/(&]|\b(?:in|both|and|speaker|of|written|spoken)\b)+")
_LOWER_LEVEL = re.compile(r"conversational|basic|beginner|intermediate|elementary|some\b", re.I)
_NEARLY = re.compile(r"finalist|nomin|shortlist|runner", re.IGNORECASE)
_REASON = "Your resume and messages do not say this of you."


class Subject(NamedTuple):
    """What the standing is in: the "AWS" of "AWS-certified"."""

    names: set[str]  # Stems and the vocabulary's keys.
    end: int


def standing_doubts(text: str, terms: list[Mention], record: Record) -> Iterator[Doubt]:
    for family, pattern in _CLAIMS.items():
        for claim in pattern.finditer(text):
            subjects = _subjects(family, claim, terms)
            if subjects is None:
                continue
            subjects = subjects or [Subject(set(), claim.end())]
            unbacked = [s for s in subjects if not _is_backed(family, claim, s.names, record)]
            if unbacked:
                about = " ".join(sorted(*subject.names for subject in unbacked))
                end = max(claim.end(), unbacked[-1].end)
                yield Doubt(claim.start(), end, _REASON, f"*:{family}:{about}")


def _subjects(family: str, claim: re.Match[str], terms: list[Mention]) -> list[Subject] | None:
    """None where there is nothing to judge here."""
    if family not in ("certified", "fluent"):
        return []
    text, (start, end) = claim.string, claim.span()
    if prefix := _NAME_BEFORE.search(text[max(start - _NEIGHBOURHOOD, 0) : start]):
        keys = {term.key for term in terms if term.end == start - 1}
        return [Subject(stems_of(words_of(prefix[0])) | keys, end)]
    subjects, reached = list[Subject](), end
    for term in terms:
        if (term.kind == "language") != (family == "fluent"):
            continue
        joined = _FLUENT_IN if family == "fluent" else _CERTIFIED_IN
        if text[term.end : start] in ("-", " ", " (") or joined.fullmatch(
            text, reached, term.start
        ):
            reached = max(term.end, end)
            if term.kind == "credential" and term.start > start and not subjects:
                return None  # The "Professional Engineer" who is licensed is judged as a term.
            subjects.append(Subject(stems_of(words_of(term.text)) | {term.key}, reached))
    if family == "certified":  # In "CPR certified nurse", it is not the nursing that is certified.
        return [subject._replace(end=end) for subject in subjects[:1]]
    return subjects if subjects or claim[0].endswith("lingual") else None  # "Fluent in SQL"


def _is_backed(family: str, claim: re.Match[str], subject: set[str], record: Record) -> bool:
    if family == "promoted":
        employers = Counter(job.organization for job in record.of_kind("experience"))
        if any(employer and jobs > 1 for employer, jobs in employers.items()):
            return True
    if family == "fluent" and record.language == "en" and "english" in subject:
        return True

    def confers(passage: Passage) -> bool:
        if passage.section == "languages":  # The language and its level are two fields.
            entry = record.entries[passage.entry]
            passage = Passage(f"{entry.title} {entry.detail}")
        has_it = (
            passage.section == _FAMILIES[family].get("section")
            or _BACKING[family].search(passage.text)
            or (family == "certified" and "credential" in passage.terms.values())
            or (family == "certified" and subject and _may_be_a_certificate(passage))
            or (claim[0].lower() == "bilingual" and _works_in_a_language(passage))
        )
        if family == "award" and _NEARLY.search(passage.text) and not _NEARLY.search(claim.string):
            return False
        if family == "fluent" and subject and _is_lower_level(subject, passage):
            return False
        return bool(has_it and (not subject or subject & (passage.stems | passage.terms.keys())))

    return record.backs(confers)


def _may_be_a_certificate(passage: Passage) -> bool:
    """An acronym among the skills, unless it is known to be something else."""
    return passage.field == "keywords" and passage.text.isupper() and not passage.terms


def _works_in_a_language(passage: Passage) -> bool:
    is_work = passage.field in ("text", "summary", "keywords")
    is_work = is_work and not _LOWER_LEVEL.search(passage.text)
    return is_work and any(k == "language" and n != "english" for n, k in passage.terms.items())


def _is_lower_level(language: set[str], passage: Passage) -> bool:
    """As in "fluent French and basic German"."""
    parts = re.split(r"[,;]| and | with ", passage.text)
    return any(_LOWER_LEVEL.search(part) and language & Passage(part).stems for part in parts)
