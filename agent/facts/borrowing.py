"""Skills that the vocabulary does not know, found because they were lifted from a posting."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from agent.facts.claim import Doubt, name_doubt
from agent.facts.lexicon import word_set
from agent.facts.record import Record
from agent.facts.skills import is_described
from agent.facts.words import FUNCTION_WORDS, Word, singular, words_of

_FILLER = FUNCTION_WORDS | word_set("flourish") | word_set("manner")
_TO_THE_EMPLOYER = re.compile(r"\b(?:your?|mission|admire|excited|drawn|eager|learn)\b", re.I)


def borrowing_doubts(text: str, record: Record) -> Iterator[Doubt]:
    """Two words in a row that a posting has, and of which the owner has used neither."""
    asked = [_phrases(posting) for posting in record.evidence.postings]
    for sentence in re.finditer(r"[^.!?\n]+", text) if asked else ():
        if _TO_THE_EMPLOYER.search(sentence[0]):
            continue
        for phrase, first, second in _pairs(sentence[0]):
            if any(phrase in phrases for phrases in asked) and not any(
                is_described(word.text, record, listed=False) for word in (first, second)
            ):
                start = sentence.start()
                yield name_doubt(start + first.start, start + second.end, phrase)


@lru_cache(maxsize=64)
def _phrases(posting: str) -> frozenset[str]:
    return frozenset(phrase for phrase, _, _ in _pairs(posting))


def _pairs(text: str) -> Iterator[tuple[str, Word, Word]]:
    for first, second in pairwise(words_of(text)):
        if text[first.end : second.start] == " " and _FILLER.isdisjoint((first.base, second.base)):
            yield f"{singular(first.base)} {singular(second.base)}", first, second
