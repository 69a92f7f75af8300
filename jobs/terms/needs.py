"""Whether a sentence calls a term required or preferred."""

import re

from jobs.terms.spotting import Mention
from jobs.terms.words import any_of

_PREFERS_WHAT_FOLLOWS = any_of(
    r"""ideally, preferably, preference (?:for|will|is|given), bonus (?:points|if|for), we prefer,
    (?:plus|advantage|beneficial|nice|great) (?:if|to have), nice.to.haves?:"""
)
_PREFERS_WHAT_PRECEDES = any_of(
    r"""preferred, preferable, desir(?:ed|able),
    an? (?:\w+ )?(?:plus|bonus|asset|advantage|merit)\b, advantageous, beneficial, nice.to.have,
    helpful, optional, appreciated,
    not (?:required|essential|necessary|mandatory|a must|a requirement)"""
)
_REQUIRES = any_of(r"(?<!not )(?:required|essential|mandatory)\b, (?<!not a )must\b")
_CLAUSE_END = re.compile(r";| - |\b(?:while|whereas|but(?! not))\b")
_ASIDE = re.compile(r"\([^()]*\)")
_CONJUNCTION = re.compile(r"\b(?:and|or)\b|&", re.IGNORECASE)


def stated_need(sentence: str, term: Mention) -> bool | None:
    """True if the sentence calls the term required, False if preferred, None if neither."""
    for aside in _ASIDE.finditer(sentence):
        if aside.start() < term.start < aside.end():
            inner = _need(sentence[aside.start() : term.start], sentence[term.end : aside.end()])
            if inner is not None:
                return inner
    before, after = (
        _ASIDE.sub(_verdict_only, side) for side in (sentence[: term.start], sentence[term.end :])
    )
    return _need(_CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0])


def _verdict_only(aside: re.Match[str]) -> str:
    """ "(preferred)" speaks of what is outside the brackets; "(AWS preferred)" does not."""
    inside = aside[0][1:-1].strip().removeprefix("strongly ").removeprefix("highly ")
    return inside if _PREFERS_WHAT_PRECEDES.match(inside) or _REQUIRES.match(inside) else ""


def _need(before: str, after: str) -> bool | None:
    preferred, required = _PREFERS_WHAT_PRECEDES.search(after), _REQUIRES.search(after)
    if _PREFERS_WHAT_FOLLOWS.search(before) or _PREFERS_WHAT_PRECEDES.match(before):
        return False
    if required and (not preferred or required.start() < preferred.start()):
        return True
    if preferred:
        # In "Bachelor's degree, MBA preferred" only the last is; in "A, B or C preferred" all are.
        _, comma, last = after[: preferred.start()].rpartition(",")
        if not comma or not last.strip() or _CONJUNCTION.search(last):
            return False
    return True if _REQUIRES.search(before) else None
