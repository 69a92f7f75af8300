"""Tells which candidates a sentence asks for, by the way that requirements are phrased."""

import re
from collections.abc import Iterator
from typing import NamedTuple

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
    r"\)? (?:certifi(?:cat\w+|ed)|licen[cs]\w+|endorsement|credential|card)\b", re.IGNORECASE
)
_KNOWING_AFTER = re.compile(r" (?:experience|knowledge|expertise|background)\b", re.IGNORECASE)
_KNOWING_SOON = re.compile(r"(?: [\w-]+){1,2}(?<! and)(?<! or)(?<! with) experience\b")
_NAMES = re.compile(r"[\w-]+(?: [\w-]+)*")
_TAG = re.compile(r"[a-z.][\w.+#-]*")
_MOST_GAP_WORDS = 4


class _Setting(NamedTuple):
    """A candidate, with what stands around it."""

    candidate: Candidate
    introduced: bool  # It is in a list that follows "experience with" or the like.
    exemplified: bool  # It is in a list that follows "such as" or the like.
    neighbours: list[tuple[Candidate, str]]  # Each with the text between the two.


def asked_terms(sentence: Sentence) -> list[Mention]:
    if tags := _tags(sentence.text):
        return tags
    if sentence.lists_industries:
        return _industries(sentence.text)
    kept: list[Mention] = []
    for setting in _settings(sentence.text):
        term, sure, known = setting.candidate
        if sure or (known and _is_asked_field(sentence, setting)):
            kept.append(term)
        elif not known and term.kind == "tool":
            if sentence.qualifies and _CREDENTIAL_AFTER.match(sentence.text, term.end):
                kept.append(term._replace(kind="credential"))
            elif _is_asked_name(sentence, setting, kept):
                kept.append(term)
        elif not known and _is_asked_phrase(sentence, setting):
            kept.append(term)
    return kept


def _settings(text: str) -> Iterator[_Setting]:
    found = candidates(text)
    introduced = exemplified = False
    for at, candidate in enumerate(found):
        term, before = candidate.term, found[at - 1] if at else None
        lead = text[before.term.end if before else 0 : term.start]
        # The cue itself may be a term, as in "Bachelor's degree in".
        cued = before.term.text + lead if before and before.sure else lead
        goes_on = not _LEAVES_LIST.search(lead) and len(lead.split()) <= _MOST_GAP_WORDS
        introduced = _ends_with(_INTRODUCES, cued) or (introduced and goes_on)
        exemplified = _ends_with(_GIVES_EXAMPLES, lead) or (exemplified and goes_on)
        neighbours = [(before, lead)] if before else []
        neighbours += [(after, text[term.end : after.term.start]) for after in found[at + 1 :][:1]]
        yield _Setting(candidate, introduced, exemplified, neighbours)


def _is_asked_field(sentence: Sentence, setting: _Setting) -> bool:
    """A broad term, such as "finance"."""
    text, term = sentence.text, setting.candidate.term
    if not sentence.qualifies:
        return False
    if _is_bare_list(text) or _beside_a_term(setting):
        return True
    if setting.introduced and all(other.known or gap != " " for other, gap in setting.neighbours):
        return True
    if sentence.is_prose and " " not in term.text:
        return False
    known_of = _KNOWING_AFTER.match(text, term.end) or _KNOWING_SOON.match(text, term.end)
    return setting.introduced or bool(known_of)


def _is_asked_name(sentence: Sentence, setting: _Setting, kept: list[Mention]) -> bool:
    """An unknown name, such as "Redpanda"."""
    text, term = sentence.text, setting.candidate.term
    if sentence.part is Part.OPENING or (not sentence.qualifies and text[term.end :][:2].istitle()):
        return False  # Such as the start of a job title.
    unpunctuated = is_coined(term.text) or (sentence.qualifies and _is_bare_list(text))
    for other, gap in setting.neighbours:
        is_tool = other.term.kind == "tool" and (other.sure or other.term in kept)
        if is_tool and (_separates(gap) or (gap == " " and unpunctuated)):
            return True
    # With no known term about, the examples may as well be places or customers.
    exemplified = setting.exemplified and (kept or any(o.sure for o, _ in setting.neighbours))
    cued = setting.introduced or exemplified or _KNOWING_AFTER.match(text, term.end)
    return sentence.qualifies and bool(cued or ("," in text and _beside_a_term(setting)))


def _is_asked_phrase(sentence: Sentence, setting: _Setting) -> bool:
    """Unknown ordinary words, such as "restorative practices"."""
    text, term = sentence.text, setting.candidate.term
    if sentence.qualifies and setting.introduced and " " in term.text:
        return True
    # In "hybrid Kubernetes clusters", the other words only describe the term.
    touching = (other for other, gap in setting.neighbours if gap == " ")
    if not sentence.qualifies or any(other.sure or not other.known for other in touching):
        return False
    if " " in term.text:
        known_of = bool(_KNOWING_AFTER.match(text, term.end))
        return known_of or (setting.exemplified and "," in text)
    listed = _beside_a_term(setting) and all(gap != " " for _, gap in setting.neighbours)
    return setting.introduced and (listed or (setting.exemplified and "," in text))


def _beside_a_term(setting: _Setting) -> bool:
    return any(other.sure and _separates(gap) for other, gap in setting.neighbours)


def _separates(gap: str) -> bool:
    return gap != " " and bool(LIST_GAP.fullmatch(gap))


def _is_bare_list(text: str) -> bool:
    return all(word in ("and", "or") or not is_filler(word) for word in text.split())


def _industries(text: str) -> list[Mention]:
    """The items of a line such as "Industry: Retail, Pet Care", even if it has no commas."""
    found = [c.term for c in candidates(text) if c.known and " " in c.term.text]
    known, rest = mentions(text), text
    for term in found:
        rest = rest[: term.start] + "," * len(term.text) + rest[term.end :]
    for name in _NAMES.finditer(rest):
        inside = [term for term in known if name.start() <= term.start < name.end()]
        if name[0].count(" ") == 1 and len(inside) < 2:
            found.append(unknown_term(text, *name.span(), "skill"))
        else:
            found += inside
    return sorted(found, key=lambda term: term.start)


def _tags(text: str) -> list[Mention]:
    """A row such as "python dbt data-warehouse", as job boards print."""
    tags = text.split()
    if len(tags) < 2 or not all(_TAG.fullmatch(tag) and not is_filler(tag) for tag in tags):
        return []
    row = ", ".join(tags)
    known = {term.text: term for term in mentions(row)}
    if len(known) * 3 < len(tags):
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
