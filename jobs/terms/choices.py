"""Which of a sentence's terms are alternatives."""

import re

from jobs.terms.spotting import Mention
from jobs.terms.words import any_of

_OPENS_CHOICE = any_of(
    r"""such as\b, like\b, e\.?g\b, for (?:example|instance), one (?:or more )?of\b, any of\b,
    at least one\b, either\b"""
)
_NAMES_EXAMPLES = re.compile(r"[ ,(]+(?:such as|like|e\.?g\.?|for example)[ ,:]+", re.IGNORECASE)
_ENDS_CHOICE = re.compile(r"[^,()]{0,20},? ?(?:or\b|etc\b)", re.IGNORECASE)
_OR = re.compile(r"\bor\b", re.IGNORECASE)
_OR_BEFORE = re.compile(r"\bor (?:an? )?$", re.IGNORECASE)
_AND = re.compile(r"\b(?:and(?!/or)|as well as|plus)\b|&", re.IGNORECASE)
_NEW_LIST = re.compile(
    r"[;:]|\b(?:with|in|of|for|to|on|using|including|such as|like|e\.?g|is|are|required|preferred"
    r"|ideally|preferably)\b",
    re.IGNORECASE,
)
_MOST_GAP_WORDS = 4


def choices(sentence: str, terms: list[Mention]) -> list[list[Mention]]:
    """The terms in groups, where any one of a group will do."""
    groups: list[list[Mention]] = []
    end = 0
    for listed in _lists(sentence, terms):
        lead, alternatives = sentence[end : listed[0].start], _alternatives(sentence, listed)
        spelled_out = lead.strip() == "(" and len(alternatives) == 1 < len(listed)
        if groups and (spelled_out or _NAMES_EXAMPLES.fullmatch(lead)):
            # "accounting systems such as Xero or Sage" is one requirement.
            groups[-1] += listed
        elif _OPENS_CHOICE.search(lead):
            groups.append(listed)
        else:
            groups += alternatives
        end = listed[-1].end
    return groups


def _lists(sentence: str, terms: list[Mention]) -> list[list[Mention]]:
    lists: list[list[Mention]] = []
    for term in terms:
        gap = sentence[lists[-1][-1].end : term.start] if lists else ";"
        opens_aside = gap.count("(") != gap.count(")")
        apart = _NEW_LIST.search(gap) or opens_aside or len(gap.split()) > _MOST_GAP_WORDS
        # "A certificate from an approved school or a degree"
        instead = term.kind in ("credential", "degree") and _OR_BEFORE.search(gap)
        if apart and not (instead and lists[-1][-1].kind in ("credential", "degree")):
            lists.append([])
        lists[-1].append(term)
    return lists


def _alternatives(sentence: str, listed: list[Mention]) -> list[list[Mention]]:
    """An "or" reaches back over commas, as far as the last "and"."""
    groups: list[list[Mention]] = []
    either = bool(_ENDS_CHOICE.match(sentence, listed[-1].end))
    following: Mention | None = None
    for term in reversed(listed):
        gap = sentence[term.end : following.start] if following else ""
        if following:
            either = bool(_OR.search(gap)) or (either and not _AND.search(gap))
        if following and (either or (gap.strip() == "/" and term.kind != "language")):
            groups[0].insert(0, term)
        else:
            groups.insert(0, [term])
        following = term
    return groups
