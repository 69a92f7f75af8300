"""The longer wordings that a term is part of, which are spellings of it too."""

import re
from collections.abc import Iterator

from jobs.terms.index import is_spelling
from jobs.terms.spotting import LIST_GAP, Mention

_REACH = 60
_GLUED_BEFORE = re.compile(r"(?<![\w.+#])(?:[\w.+#]+[-/])+$")
_GLUED_AFTER = re.compile(r"(?:[-/][\w.+#]*[\w+#])+")
_PAIRED_WORD = re.compile(r"([\w'’-]+) (?:and|or|and/or|&|/) $")
_DEGREE_IN = re.compile(r"\bdegree in $", re.IGNORECASE)


def spellings(sentence: str, terms: list[Mention]) -> Iterator[tuple[str, str]]:
    """The key of each term, with each way that the sentence spells it."""
    for at, term in enumerate(terms):
        previous, following = terms[at - 1] if at else None, next(iter(terms[at + 1 :]), None)
        yield term.key, term.text
        yield term.key, _with_what_is_glued(sentence, term, terms)
        yield term.key, _with_shared_head(sentence, term)
        if not (following and LIST_GAP.fullmatch(sentence, term.end, following.start)):
            yield term.key, _with_degree(sentence, previous, term)


def _with_what_is_glued(sentence: str, term: Mention, terms: list[Mention]) -> str:
    """As in "Unix/Linux" and "Linux-based"."""
    before = _GLUED_BEFORE.search(sentence, max(term.start - _REACH, 0), term.start)
    after = _GLUED_AFTER.match(sentence, term.end, term.end + _REACH)
    start, end = before.start() if before else term.start, after.end() if after else term.end
    touched = [other for other in terms if other.start < end and start < other.end]
    return sentence[min(start, touched[0].start) : max(end, touched[-1].end)]


def _with_shared_head(sentence: str, term: Mention) -> str:
    """As in "civil or structural engineering"."""
    head = term.text.partition(" ")[2]
    paired = _PAIRED_WORD.search(sentence, max(term.start - _REACH, 0), term.start)
    if head and paired and is_spelling(f"{paired[1]} {head}"):
        return sentence[paired.start() : term.end]
    return term.text


def _with_degree(sentence: str, previous: Mention | None, term: Mention) -> str:
    """As in "PhD in physics"."""
    if previous and previous.kind == "degree" and sentence[previous.end : term.start] == " in ":
        return sentence[previous.start : term.end]
    degree = _DEGREE_IN.search(sentence, max(term.start - _REACH, 0), term.start)
    return sentence[degree.start() if degree else term.start : term.end]
