"""An entry's title, employer, degree, grade or place: short fields in which every word counts."""

from collections.abc import Iterator

from agent.facts.claim import Doubt
from agent.facts.edits import HEADING_FIELDS, Edit
from agent.facts.lexicon import word_set
from agent.facts.names import unknown_words
from agent.facts.passage import Passage
from agent.facts.quantities import quantities_in
from agent.facts.record import Record, Test
from agent.facts.words import Word, singular, stem, words_of
from jobs.terms import mentions

_LESSER, _RANKS_ABROAD = word_set("lesser"), word_set("ranks_abroad")
_POSTS = word_set("posts") | word_set("ranks")
_FORMAL_KINDS = ("experience", "education", "certifications", "volunteering", "languages")
# What a field of this kind is anyway.
_IMPLIED = {
    "experience": {"team"},
    "education": {"degree", "gpa", "grade", "major", "class"},
    "certifications": {"certified", "certification", "certificate", "license", "licence", "id"},
    "languages": {"proficiency", "speaker", "level", "language"},
}
_LEGAL_FORMS = {"co", "inc", "llc", "ltd", "llp", "gmbh", "plc"}
_NOUNS = {"organization": "name", "location": "place", "name": "name", "title": "title"}


def heading_doubts(edit: Edit, record: Record, *, translated: bool) -> Iterator[Doubt]:
    old = next((passage for passage in record.replaced_by(edit) if passage.text), None)
    words = words_of(edit.text)
    if translated and old:
        unknown = _not_translated(words, edit, old, record)
    else:
        unknown = _unknown(words, edit, old, record)
    key = f"{edit.scope}:{edit.field}:{' '.join(word.base for word in words)}"
    if unknown:
        reason = f"You have not given this {_NOUNS.get(edit.field, 'detail')}."
        yield Doubt(unknown[0].start, unknown[-1].end, reason, key)
    elif old and not translated and (dropped := _dropped_qualifier(edit, old, record)):
        yield Doubt(0, len(edit.text), f"Without “{dropped}” this claims more than you did.", key)


def _unknown(words: list[Word], edit: Edit, old: Passage | None, record: Record) -> list[Word]:
    is_formal = edit.section in _FORMAL_KINDS or not edit.entry
    if edit.field == "location" or not edit.entry:
        written = [p for p in record.written if p.field == edit.field or not old]
        written = [old] if old else written
    elif edit.entry.id in record.entries:
        written = record.around(edit)
        if old and is_formal:
            written = [passage for passage in written if passage.field in HEADING_FIELDS]
    else:  # Something that the resume already mentions may be given an entry of its own.
        bases = {singular(word.base) for word in words}
        written = sorted(record.written, key=lambda passage: -len(bases & passage.bases))[:1]
        written += [p for p in record.written if p.entry and p.entry == written[0].entry]
    free = _IMPLIED.get(edit.section, set()) | _LEGAL_FORMS
    words = [word for word in words if word.base not in free]
    unknown = unknown_words(words, edit.text, record, written)
    figures = (
        {known.value for passage in written for known in passage.quantities} if unknown else ()
    )
    for figure in quantities_in(edit.text):  # "4th" may become "Fourth".
        if figure.value in figures and figure.unit in ("", "rank"):
            unknown = [word for word in unknown if word.start != figure.start]
    if unknown and not is_formal:
        unknown = [w for w in unknown if not any(stem(w.base) in p.stems for p in written)]
    # "I interned" gives "Intern", but "I managed" does not give "Manager".
    unknown = [w for w in unknown if w.base in _POSTS or not record.affirms(_using(stem(w.base)))]
    for term in mentions(edit.text) if unknown else ():
        # All bachelor's degrees are one term, but a BA is not a BSc.
        if term.kind != "degree" and record.backs(_naming(term.key), written):
            unknown = [word for word in unknown if not term.start <= word.start < term.end]
    return unknown


def _using(root: str) -> Test:
    return lambda passage: len(root) > 4 and root in passage.stems


def _naming(key: str) -> Test:
    return lambda passage: passage.names(key)


def _not_translated(words: list[Word], edit: Edit, old: Passage, record: Record) -> list[Word]:
    """A translation changes words, but not figures or ranks, nor the whole of a name."""
    unknown = unknown_words(words, edit.text, record, [old], loosely=True)
    same_script = edit.text[:1].isascii() == old.text[:1].isascii()
    if edit.field == "organization" and same_script and unknown == words:
        return unknown
    gains_rank = edit.field == "title" and not old.bases & _RANKS_ABROAD
    digits = old.text.replace(",", ".")
    return [
        word
        for word in unknown
        if (word.base.isdigit() and word.text not in digits)
        or (gains_rank and word.base in _RANKS_ABROAD)
    ]


def _dropped_qualifier(edit: Edit, old: Passage, record: Record) -> str:
    if not edit.entry or edit.field in ("organization", "location"):
        return ""
    new = Passage(" ".join(getattr(edit.entry, field) for field in HEADING_FIELDS))
    dropped = (old.bases & _LESSER) - new.bases
    if edit.section == "education":
        dropped.discard("associate")  # There it is the degree itself.
    title = Passage(edit.text).bases
    if not dropped or record.affirms(lambda said: said.bases >= title and not said.bases & dropped):
        return ""
    # "Drop the Junior, I was promoted" is heard as a denial of it.
    return "" if any(p.denied and p.bases & dropped for p in record.said) else min(dropped)
