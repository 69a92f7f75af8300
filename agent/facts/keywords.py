"""A new item in a list of skills, which claims more than the same words in a sentence do."""

import re
from collections.abc import Iterator
from functools import partial

from agent.facts.blanking import without_terms
from agent.facts.claim import Doubt, name_doubt
from agent.facts.edits import Edit
from agent.facts.names import name_doubts, unknown_words
from agent.facts.phrases import is_loosely_listed, is_reworded
from agent.facts.record import Record
from agent.facts.skills import is_backed, is_described
from agent.facts.translation import Tongue
from agent.facts.words import Word, words_of
from jobs.terms import mentions


def keyword_doubts(edit: Edit, record: Record, tongue: Tongue) -> Iterator[Doubt]:
    terms = mentions(edit.text)
    backs = partial(is_backed, record=record, listed=True, translated=tongue.translated)
    unbacked = [term for term in terms if not backs(term)]
    yield from (
        name_doubt(term.start, term.end, term.key)
        for term in unbacked
        if not is_loosely_listed(term, edit.text, record)
    )
    rest = without_terms(terms, edit.text)
    if tongue.translated:
        yield from name_doubts(rest, record, capitals_tell=False, translated=True)
        return
    for part in re.finditer(r"[^_,;()/&]+", rest):
        words = words_of(part[0])
        if words and _is_a_new_skill(words, part[0], edit, record, beside_a_term=bool(terms)):
            name = " ".join(word.base for word in words)
            yield name_doubt(part.start() + words[0].start, part.start() + words[-1].end, name)


def _is_a_new_skill(
    words: list[Word], text: str, edit: Edit, record: Record, *, beside_a_term: bool
) -> bool:
    products = [word for word in words if re.search("[a-z][A-Z]", word.text)]
    if products and unknown_words(products, text, record, record.written):
        return True  # "DonorPerfect" has the root of "donors", but is a name.
    if is_described(text, record, listed=True, beside_a_term=beside_a_term):
        return False
    # Known words can make a new skill together.
    is_new = len(words) > 1 or unknown_words(words, text, record, record.written)
    return bool(is_new) and not is_reworded(words_of(edit.text), record, listed=True)
