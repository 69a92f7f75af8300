"""Finds the vocabulary's terms in any text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from jobs.terms.index import Kind, Phrase, Spelling, index, letters
from jobs.terms.words import Word, continues, fold, words

LIST_GAP = re.compile(r"\s*(?:[,;/|·•&(]\s*)?(?:(?:and\s*/\s*or|and|or)\s+)?", re.IGNORECASE)

_CONTEXT = 40
_CUE = re.compile(r"\b(?:in|with|using|of|like|as|on|to|via|including|use[sd]?)\s+$", re.IGNORECASE)
_OPENS_ITEM = re.compile(r"(?:^|[\n,;:/|(·•*]|\s[-–—]\s|\b(?:and|or)\s)[-\s]*$")
_CLOSES_ITEM = re.compile(r"[^\S\n]*(?:$|[\n,;:/|()·•]|\.(?:\s|$)|(?:and|or)\s)")
_OPENS_SENTENCE = re.compile(r"(?:^|[\n.!?:•*])[-–\s]*$")
_GLUED_BEFORE = re.compile(r"\w[-&]$")
_GLUED_AFTER = re.compile(r"[-&'’]\w|\.[A-Za-z]| ?(?:19|20|['’])\d\d\b")
_NAME_BEFORE = re.compile(r"[a-z,] (?!Advanced|Basic|Modern|Senior|Strong)[A-Z][a-z]+ $")
_NAME_AFTER = re.compile(r" [A-Z][a-z]")
_TRADE_AFTER = re.compile(
    r"[- ](?:develop|engineer|program|experience|skills|based|framework|certifi|language|services\b"
    r"|microservices|backend|frontend|app(?:lication)?s?\b|code|librar|script|admin|models?\b"
    r"|dashboard|platform|pipeline|component|macro|workbook|report|job|chart|api)",
    re.IGNORECASE,
)
_DEGREE_AFTER = re.compile(r" (?:in|degree|or)\b", re.IGNORECASE)


class Mention(NamedTuple):
    key: str  # Shared by all spellings of one term.
    text: str
    start: int
    end: int
    kind: Kind


class _Hit(NamedTuple):
    start: int
    end: int
    spelling: Spelling


def mentions(text: str, *, nested: bool = False) -> list[Mention]:
    """The terms in order, the longest at each place. `nested` adds those inside a longer one."""
    hits = list(_hits(text, nested))
    hits = [_as_spelled_out(text, hit, hits) if hit.spelling.ambiguous else hit for hit in hits]
    return [
        Mention(entry.key, text[hit.start : hit.end], hit.start, hit.end, entry.kind)
        for at, hit in enumerate(hits)
        if (entry := hit.spelling.entry).kind != "none"
        and (not hit.spelling.everyday or _is_meant(text, hit, hits[max(at - 1, 0) : at + 2]))
    ]


def _hits(text: str, nested: bool) -> Iterator[_Hit]:
    found, beginnings, covered = words(text), index().beginnings, 0
    for at, word in enumerate(found):
        if (fold(word[0]),) not in beginnings or word.start() < covered:
            continue
        here = list(_hits_at(text, found, at))
        if not here:
            continue
        if nested and here[-1].spelling.entry.kind != "none":
            yield from here
        else:
            yield here[-1]
            covered = here[-1].end


def _hits_at(text: str, found: list[Word], first: int) -> Iterator[_Hit]:
    """Shortest first."""
    spellings, beginnings = index()
    phrase: Phrase = ()
    start = found[first].start()
    for at in range(first, len(found)):
        word = found[at]
        phrase += (fold(word[0]),)
        if phrase not in beginnings or (at > first and not continues(found[at - 1], word)):
            return
        spelling = spellings.get(phrase)
        if spelling and (
            not spelling.exact
            or letters(text[start : word.end()]) in (spelling.exact, spelling.exact + "s")
        ):
            yield _Hit(start, word.end(), spelling)


def _as_spelled_out(text: str, hit: _Hit, hits: list[_Hit]) -> _Hit:
    """In "Certified Medical Assistant (CMA)", the words say what the acronym stands for."""
    acronym, end = hit.spelling.exact, hit.start - len(" (")
    before = words(text[max(end - 2 * _CONTEXT, 0) : end])[-len(acronym) :]
    initials = "".join(word[0][0] for word in before).upper()
    if not text.startswith(" (", end) or initials != acronym:
        return hit
    start = end - (before[-1].end() - before[0].start())
    named = (other.spelling.entry for other in hits if (other.start, other.end) == (start, end))
    entry = next(named, hit.spelling.entry._replace(kind="none"))
    return hit._replace(spelling=hit.spelling._replace(entry=entry))


def _is_meant(text: str, hit: _Hit, neighbours: list[_Hit]) -> bool:
    """Whether a word such as "Go", "Excel" or "Spring" stands for the term here."""
    before, after = text[max(hit.start - _CONTEXT, 0) : hit.start], text[hit.end :][:_CONTEXT]
    word = text[hit.start : hit.end]
    closes, cued = bool(_CLOSES_ITEM.match(after)), bool(_CUE.search(before))
    alone = closes and bool(_OPENS_ITEM.search(before))
    listed = any(_listed_with(text, hit, other) for other in neighbours)
    if hit.spelling.entry.kind == "degree":  # Not "Boston, MA" or "MS Paint".
        leads = not before and (closes or neighbours[-1].start == hit.end + 1)
        return "." in word or listed or leads or bool(_DEGREE_AFTER.match(after))
    if not word[0].isupper():
        return word == text.strip() or (listed and closes and (alone or cued or len(word) > 2))
    if _GLUED_BEFORE.search(before):
        return False
    if _TRADE_AFTER.match(after):
        return True
    if _GLUED_AFTER.match(after):
        return False
    if len(word) <= 2:
        return listed or alone or (cued and not _NAME_AFTER.match(after))
    if listed or cued:
        return True
    if _NAME_BEFORE.search(before) or _NAME_AFTER.match(after):
        return False
    return closes or not _OPENS_SENTENCE.search(before)


def _listed_with(text: str, hit: _Hit, other: _Hit) -> bool:
    if other is hit or other.spelling.entry.kind != hit.spelling.entry.kind:
        return False
    if other.spelling.everyday and not text[other.start].isupper():
        return False
    first, second = (hit, other) if hit.start < other.start else (other, hit)
    return first.end < second.start and bool(LIST_GAP.fullmatch(text, first.end, second.start))
