"""Tells which candidates a sentence asks for, by the way that requirements are phrased."""

import re
from collections.abc import Iterator

from jobs.terms.phrases import Candidate, candidates, is_coined, is_filler, unknown_term
from jobs.terms.sections import Part, Sentence, any_of
from jobs.terms.spotting import LIST_GAP, Mention, mentions

_KNOWING = (
    r"experienced?|proficien\w+|familiar\w*|fluen\w+|expert(?:ise)?|background|skill(?:s|ed)|years"
    r"|knowledge(?:able)?|versed|competen\w+|certifi\w+|record|degree|diploma|ph\.?d|[bm]\.?sc?"
)
_INTRODUCES = any_of(
    rf"""(?:{_KNOWING}) (?:working )?(?:with|in|using|within|on)\b, exposure to\b, field of\b,
    (?:knowledge|understanding|command|mastery|grasp|experience) (?:of|about)\b"""
)
_GIVES_EXAMPLES = any_of(r"such as\b, like\b, e\.?g\b\.?, including\b, using\b, for example\b")
_LEAVES_LIST = any_of(
    r"""(?:to|for|at|in|on|from|with|by|of|across|within|is|are|that|which|who|you|we|will)\b,
    (?<!such )(?<!well )as\b(?! well), ability\b, able\b"""
)
_CREDENTIAL_AFTER = re.compile(
    r"\)? (?:certifi(?:cat\w+|ed)|licen[cs]\w+|endorsement|credential)\b", re.IGNORECASE
)
_KNOWING_AFTER = re.compile(r" (?:experience|knowledge|expertise|background)\b", re.IGNORECASE)
_TAG = re.compile(r"[a-z.][\w.+#-]*")
_MOST_GAP_WORDS = 4


def asked_terms(sentence: Sentence) -> list[Mention]:
    text = sentence.text
    if tags := _tags(text):
        return tags
    found = candidates(text)
    qualifies = sentence.part >= Part.PREFERRED
    bare = qualifies and _is_bare_list(text)
    kept: list[Mention] = []
    introduced = exemplified = False
    for at, candidate in enumerate(found):
        term = candidate.term
        before, after = found[at - 1] if at else None, next(iter(found[at + 1 : at + 2]), None)
        lead = text[before.term.end if before else 0 : term.start]
        # The cue itself may be a term, as in "Bachelor's degree in".
        cued = text[before.term.start : term.start] if before and before.sure else lead
        goes_on = not _LEAVES_LIST.search(lead) and len(lead.split()) <= _MOST_GAP_WORDS
        introduced = _ends_with(_INTRODUCES, cued) or (introduced and goes_on)
        exemplified = _ends_with(_GIVES_EXAMPLES, lead) or (exemplified and goes_on)
        neighbours = [other for other in (before, after) if other]
        asked = qualifies and (introduced or bool(_KNOWING_AFTER.match(text, term.end)))
        if candidate.sure:
            kept.append(term)
        elif candidate.known:
            if asked or bare or any(o.sure and _listed(text, term, o, True) for o in neighbours):
                kept.append(term)
        elif term.kind == "tool":
            tools = (o for o in neighbours if o.term.kind == "tool" and (o.sure or o.term in kept))
            spaced = bare or is_coined(term.text)
            listed = sentence.part != Part.OPENING and any(
                _listed(text, term, tool, not spaced) for tool in tools
            )
            if qualifies and _CREDENTIAL_AFTER.match(text, term.end):
                kept.append(term._replace(kind="credential"))
            elif listed or (term.start and asked) or (qualifies and exemplified):
                kept.append(term)
        elif qualifies and not any(_touch(text, term, other) for other in neighbours):
            several_words = " " in term.text
            if (asked and several_words) or (introduced and exemplified and "," in text):
                kept.append(term)
    return kept


def _is_bare_list(text: str) -> bool:
    return all(word in ("and", "or") or not is_filler(word) for word in text.split())


def _tags(text: str) -> list[Mention]:
    """A row such as "python dbt data-warehouse", as job boards print."""
    tags = text.split()
    if len(tags) < 2 or not all(_TAG.fullmatch(tag) and not is_filler(tag) for tag in tags):
        return []
    row = ", ".join(tags)
    known = {term.text: term for term in mentions(row)}
    if sum(term.kind == "tool" for term in known.values()) * 3 < len(tags):
        return []
    return list(_tag_terms(text, known))


def _tag_terms(text: str, known: dict[str, Mention]) -> Iterator[Mention]:
    for tag in _TAG.finditer(text):
        term = known.get(tag[0]) or unknown_term(text, *tag.span(), "tool")
        yield term._replace(start=tag.start(), end=tag.end())


def _ends_with(cue: re.Pattern[str], lead: str) -> bool:
    """Whether the cue is there, and what follows it stays on its subject."""
    cues = list(cue.finditer(lead))
    return bool(cues) and not _LEAVES_LIST.search(lead, cues[-1].end())


def _gap(text: str, term: Mention, other: Candidate) -> str:
    return text[min(term.end, other.term.end) : max(term.start, other.term.start)]


def _touch(text: str, term: Mention, other: Candidate) -> bool:
    """In "hybrid Kubernetes clusters", the other words only describe the term."""
    return _gap(text, term, other) == " "


def _listed(text: str, term: Mention, other: Candidate, punctuated: bool) -> bool:
    gap = _gap(text, term, other)
    return bool(LIST_GAP.fullmatch(gap)) and not (punctuated and gap == " ")
