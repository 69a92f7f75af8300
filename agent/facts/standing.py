"""Standing claimed in a word: certified, award-winning, fluent, promoted."""

import re
from collections import Counter
from collections.abc import Iterator

from agent.facts.claim import Doubt
from agent.facts.lexicon import table
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import Word, singular, stems_of, words_of
from jobs.terms import Mention

_CLAIMS = {word: family for family, words in table("standing").items() for word in words}
_BACKING = {
    family: {singular(word) for word in words + table("standing_backed_by").get(family, [])}
    for family, words in table("standing").items()
}
_SECTIONS = {
    "certified": "certifications",
    "award": "awards",
    "published": "publications",
    "degree": "education",
}
# Most of these words have an everyday sense too: "promoted the event", "a high degree of".
_ONLY_IN = {
    "promoted": re.compile(r"promot\w+ (?:to|from|twice|within|after|early|\w+ times)\b", re.I),
    "degree": re.compile(r"degrees?\b(?! of)", re.I),
    "published": re.compile(
        r"published (?:in|author|researcher|\w+ (?:papers?|articles?))|publ\w+ns?", re.I
    ),
    "fluent": re.compile(r"(?!native (?!speak|[A-Z]))\w+"),
}
_NEIGHBOURHOOD = 32  # Characters.
_NAME_BEFORE = re.compile(r"\b(?!Board|State)[A-Z]\w+-$")


def standing_doubts(text: str, terms: list[Mention], record: Record) -> Iterator[Doubt]:
    for word in words_of(text.replace("-handed", "handed ")):
        family = _CLAIMS.get(word.base)
        if not family or (family in _ONLY_IN and not _ONLY_IN[family].match(text, word.start)):
            continue
        subjects = _subjects(family, word, text, terms)
        if family == "fluent" and not subjects and word.base[-7:] != "lingual":
            continue
        if not all(_is_backed(family, subject, record) for subject in subjects or [set()]):
            end = word.end + (word.base == "singlehandedly")
            about = " ".join(sorted(set[str]().union(*subjects)))
            reason = "Your resume and messages do not say this of you."
            yield Doubt(word.start, end, reason, f"*:{family}:{about}")


def _subjects(family: str, word: Word, text: str, terms: list[Mention]) -> list[set[str]]:
    """What the standing is in, where that is said: the stems of "AWS" in "AWS-certified"."""
    if family not in ("certified", "fluent"):
        return []
    if prefix := _NAME_BEFORE.search(text[max(word.start - _NEIGHBOURHOOD, 0) : word.start]):
        keys = {term.key for term in terms if term.end == word.start - 1}
        return [stems_of(words_of(prefix[0])) | keys]
    joined = re.compile(r"[- ]|(?: (?:in|as|an?|on))+ " if family == "certified" else r"[\w ]*?")
    near = [
        term
        for term in terms
        if (term.kind == "language") == (family == "fluent")
        and (
            text[term.end : word.start] in ("-", " ")
            or (
                0 < term.start - word.end < _NEIGHBOURHOOD
                and joined.fullmatch(text, word.end, term.start)
            )
        )
    ]
    if family == "certified":  # In "CPR certified nurse", it is not the nursing that is certified.
        near = near[:1]
    return [stems_of(words_of(term.text)) | {term.key} for term in near]


def _is_backed(family: str, subject: set[str], record: Record) -> bool:
    if family == "promoted":
        employers = Counter(job.organization for job in record.jobs if job.organization)
        if max(employers.values(), default=0) > 1:
            return True
    if family == "fluent" and subject and record.language == "en" and "english" in subject:
        return True

    def confers(passage: Passage) -> bool:
        if passage.section == "languages":  # The language and its level are two fields.
            entry = record.entries[passage.entry]
            passage = Passage(f"{entry.title} {entry.detail}")
        has_it = passage.section == _SECTIONS.get(family) or _BACKING[family] & passage.bases
        if not (has_it or (family == "certified" and "credential" in passage.terms.values())):
            return False
        return not subject or bool(subject & (passage.stems | passage.terms.keys()))

    return record.backs(confers)
