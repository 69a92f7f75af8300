"""Names that the vocabulary does not know, found by their shape."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise

from agent.facts.claim import Doubt, name_doubt
from agent.facts.dates import is_month
from agent.facts.edits import Edit
from agent.facts.english import is_ordinary
from agent.facts.lexicon import word_set
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.skills import PLAIN, is_described, is_implied
from agent.facts.words import (
    FUNCTION_WORDS,
    Word,
    initials,
    singular,
    spelled_out,
    stem,
    words_of,
)

_HARMLESS = word_set("harmless")
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:|•·\n—–]|\s-)[\s\"“'‘(]*$")
_OPENER = re.compile(r"(?:^|[.!?] |\n)\s*([A-Z][a-z]{3,})(?![\w'’])")
_NO_OBJECT = re.compile(r" (?:and other|is|was|users?|admin\w*|expert|specialist|partner)\b")
_NAME_FOLLOWS = re.compile(
    r"-(?:certified|trained|educated|backed|funded|nominated|starred)\b"
    r"| (?:alum\w*|graduate|veteran|power user)\b"
)
_NOT_NAMES = ("recent", "new", "college", "university", "board", "fully", "highly", "well", "cross")
_NAME_BEFORE = re.compile(r"\b(?:at|ex-|formerly|@) ?$", re.IGNORECASE)
_CODE_NAME = re.compile(r"[a-z][A-Z]|[A-Za-z]\d|^\d[A-Z]$|[a-z]\.(?:js|io|ai|com)$|[+#]$")
_DESIGNATION = re.compile(
    r"\b(?:(?:[Ll]evel|[Tt]ier|[Pp]hase|Class|Grade) (?:I{1,3}|IV|V)"
    r"|[A-Z]\w+ of the (?:Year|Quarter|Month))\b"
)
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5"}


def name_doubts(
    text: str, record: Record, *, capitals_tell: bool, translated: bool
) -> Iterator[Doubt]:
    """`capitals_tell` is false where ordinary words have them too: in German, or a headline."""
    words = words_of(text)
    for is_name, group in groupby(words, lambda w: _is_name(w, text, capitals_tell, translated)):
        for run in _runs(list(group), text) if is_name else ():
            unknown = unknown_words(run, text, record, record.written, loosely=translated)
            if unknown and not is_implied(text[run[0].start : run[-1].end], record):
                name = " ".join(word.base for word in run)
                yield name_doubt(run[0].start, run[-1].end, name)


def opening_doubts(text: str, edit: Edit, record: Record) -> Iterator[Doubt]:
    """A sentence gives its first word a capital anyway, so that is a name only if it is no word."""
    for found in _OPENER.finditer(text):
        [word] = words_of(found[1])
        # A bullet opens with a verb, which may be of a trade that the dictionary does not know.
        if edit.field == "text" and edit.entry and not _NO_OBJECT.match(text, found.end()):
            continue
        if word.base in _HARMLESS or is_month(word.base) or is_ordinary(word.base):
            continue
        if not is_described(word.text, record, listed=True):
            yield name_doubt(*found.span(1), word.base)


def designation_doubts(text: str, record: Record) -> Iterator[Doubt]:
    """Everyday words that are a name only as a whole: "Level I", "Teacher of the Year"."""
    for found in _DESIGNATION.finditer(text):
        name = _in_digits(found[0])
        if not record.backs(partial(_spells, name)):
            yield name_doubt(*found.span(), name)


def _spells(name: str, passage: Passage) -> bool:
    return f" {name} " in f" {_in_digits(passage.text)} "


def _in_digits(text: str) -> str:
    return " ".join(_ROMAN.get(word.base, word.base) for word in words_of(text))


def unknown_words(
    words: list[Word], text: str, record: Record, written: list[Passage], *, loosely: bool = False
) -> list[Word]:
    """Those found in no spelling, short or long. `loosely` lets their endings differ too."""
    wanted = [word for word in words if word.base not in FUNCTION_WORDS or word.text.isupper()]

    def is_known(at: int) -> bool:
        word = wanted[at]
        base, long = singular(word.base), spelled_out(word, text)
        acronyms = {
            initials(wanted[first:last])
            for first in range(max(at - 4, 0), at + 1)
            for last in range(max(at + 1, first + 2), min(first + 6, len(wanted)) + 1)
        }
        letters = word.text.removesuffix("s")
        neighbours = wanted[max(at - 1, 0) : at + 2]
        compounds = {singular(a.base + b.base) for a, b in pairwise(neighbours)}

        def has_it(passage: Passage) -> bool:
            if base in passage.bases or (long and passage.bases.issuperset(long)):
                return True
            return loosely and any(stem(known)[:4] == stem(base)[:4] for known in passage.bases)

        def has_another_spelling(passage: Passage) -> bool:
            if letters.isupper() and passage.abbreviates_to(word.text):
                return True
            if passage.clips(base) or passage.splits(base) or compounds & passage.bases:
                return True
            shortened = (
                known
                for known in acronyms & passage.bases
                if known.upper() in passage.text.replace(".", "")
            )
            return any(shortened) or passage.misspells(base)

        return any(map(has_it, written)) or record.backs(
            lambda passage: has_it(passage) or has_another_spelling(passage), written
        )

    return [word for at, word in enumerate(wanted) if not is_known(at)]


def _is_name(word: Word, text: str, capitals_tell: bool, translated: bool) -> bool:
    if word.base in _HARMLESS or is_month(word.base) or re.fullmatch(r"FY\d+", word.text):
        return False
    if word.text[0].isdigit():
        return bool(re.fullmatch(r"\d[DGS]", word.text))
    if text[word.start - 1 : word.start].isdigit():
        return False
    if _CODE_NAME.search(word.text):
        return True
    if len(word.text) > 1 and word.text.removesuffix("s").isupper():
        return not translated and not text.isupper()  # ICU is UCI in Spanish.
    if not word.text[0].isupper() or word.base in FUNCTION_WORDS or len(word.text) == 1:
        return False
    before = text[max(word.start - 12, 0) : word.start]
    if _NAME_BEFORE.search(before):
        return True
    if _NAME_FOLLOWS.match(text, word.end):
        return word.base not in _NOT_NAMES and not (
            _OPENS_SENTENCE.search(before) and stem(word.base) in PLAIN
        )
    return capitals_tell and not _OPENS_SENTENCE.search(before)


def _runs(words: list[Word], text: str) -> Iterator[list[Word]]:
    run = words[:1]
    for word in words[1:]:
        if text[run[-1].end : word.start] not in (" ", "-", " & "):
            yield run
            run = []
        run.append(word)
    yield run
