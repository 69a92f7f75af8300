"""What is still under way. "I'm studying for the CPA" backs "pursuing the CPA", and no more."""

import re
from collections.abc import Iterator

from agent.facts.passage import passage_of
from agent.facts.pasted import postings_of
from agent.facts.record import Record
from agent.facts.skills import PLAIN

_CUE = (
    r"\b(?:pursuing|working towards?|(?:studying|preparing|sitting|scheduled) for|enrolled in"
    r"|(?:currently|am|now|['’]m) (?:learning|studying|completing|taking)|plan(?:s|ning)? to)\b"
)
_AIM = re.compile(
    rf"(?i:{_CUE})(?P<after>(?:(?! and | with | while )[^,.;()\n]){{1,60}})"
    r"|(?P<before>\b[A-Z][\w+-]*(?: [A-Z][\w+-]*){0,4})(?: certification)? "
    r"(?:candidate|\(?in progress)",
)
_SAID = re.compile(rf"{_CUE}|\b(?:im learning|working on|halfway|in progress|exam is)\b", re.I)
_ANY_AIM = PLAIN | passage_of("certification certificate license licensure exam degree").stems


def aims_in(text: str, record: Record) -> Iterator[tuple[int, int]]:
    """The stretches that give an aim which the owner has spoken of."""
    for aim in _AIM.finditer(text):
        named = passage_of(aim["after"] or aim["before"]).stems - _ANY_AIM
        postings = postings_of(tuple(record.evidence.postings))
        said = (*postings.own_sentences(m.text) for m in record.evidence.messages)
        if named and any(_SAID.search(s) and named <= passage_of(s).stems for s in said):
            yield aim.span()
