"""Sends each edit to the rules that suit its field, and gathers what they doubt."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from agent.facts.acronyms import is_respelled
from agent.facts.aims import aims_in
from agent.facts.blanking import blanked, unmarked, without_terms
from agent.facts.claim import Claim, Doubt, name_doubt
from agent.facts.contacts import ADDRESS, address_doubts
from agent.facts.dates import date_field_doubts, month_doubts
from agent.facts.degrees import subject_doubts
from agent.facts.edits import Edit, edits
from agent.facts.evidence import Evidence
from agent.facts.figures import figure_doubts
from agent.facts.headings import heading_doubts
from agent.facts.keywords import keyword_doubts
from agent.facts.letters import own_claims
from agent.facts.names import designation_doubts, name_doubts, opening_doubts
from agent.facts.periods import period_doubts
from agent.facts.phrases import is_loosely_meant, phrase_doubts
from agent.facts.promotions import promotion_doubts
from agent.facts.record import Record
from agent.facts.skills import is_backed
from agent.facts.standing import standing_doubts
from agent.facts.titles import title_doubts
from agent.facts.translation import Tongue, tongue_of
from agent.facts.words import sentences_of
from jobs.terms import mentions
from resumes.document import Document
from resumes.document.inline import href

_PLACEHOLDER = re.compile(r"\b(?:X+|N)[%+]|[$€£]X+[KMB]?\b|\[[^\W\d][\w %$]{0,30}\](?!\()")


def unsupported_claims(before: Document, after: Document, evidence: Evidence) -> list[Claim]:
    """What `after` says, beyond `before`, that the evidence does not back."""
    changed = list(edits(before, after))
    if not changed:
        return []
    record = evidence.record
    claims: dict[tuple[str, str], Claim] = {}
    for edit in changed:
        for doubt in _apart(_doubts(edit, after, record)):
            if doubt.key in evidence.confirmed or is_respelled(doubt, edit, record):
                continue
            claim = Claim(edit.target, edit.text[doubt.start : doubt.end], doubt.reason, doubt.key)
            claims.setdefault((claim.target, claim.text), claim)
    return list(claims.values())


def _doubts(edit: Edit, after: Document, record: Record) -> Iterable[Doubt]:
    is_letter = after.kind == "letter" and edit.id != "profile"
    if edit.field in ("email", "phone", "url") or (edit.field == "links" and href(edit.text)):
        return address_doubts(edit.text, 0, len(edit.text), record)
    if edit.field in ("start", "end"):
        return () if is_letter else date_field_doubts(edit, record)
    tongue = tongue_of(edit, after, record)
    if edit.field == "keywords":
        return keyword_doubts(edit, record, tongue)
    if is_letter or edit.field in ("text", "summary", "headline", "links"):
        return _prose_doubts(edit, record, tongue, is_letter=after.kind == "letter")
    if edit.section == "skills" and edit.field == "title":
        # A category is a heading, unless it has no skills under it and so is one itself.
        is_heading = edit.entry and edit.entry.keywords
        return () if is_heading else keyword_doubts(edit, record, tongue)
    return heading_doubts(edit, record, translated=tongue.translated)


def _prose_doubts(
    edit: Edit, record: Record, tongue: Tongue, *, is_letter: bool
) -> Iterator[Doubt]:
    for address in ADDRESS.finditer(edit.text):
        yield from address_doubts(edit.text, *address.span(), record)
    text = blanked(unmarked(edit.text), (a.span() for a in ADDRESS.finditer(edit.text)))
    text = blanked(text, [*_kept_sentences(edit, record), *aims_in(text, record)])
    for blank in _PLACEHOLDER.finditer(edit.text):
        yield Doubt(*blank.span(), "This is a blank to fill in.", f"{edit.scope}:blank:{blank[0]}")
    if is_letter:
        text = own_claims(text, record.evidence)
    terms = mentions(text)
    rest = without_terms(terms, text)
    backs = partial(is_backed, record=record, listed=False, translated=tongue.translated)
    unbacked = [term for term in terms if not backs(term)]
    loose = [term for term in unbacked if is_loosely_meant(term, edit, record)]
    yield from (name_doubt(t.start, t.end, t.key) for t in unbacked if t not in loose)
    yield from month_doubts(text, edit, record)
    yield from promotion_doubts(text, edit, record)
    if tongue.is_english and not tongue.translated:
        yield from title_doubts(
            without_terms((t for t in terms if t.kind == "degree"), text), edit, record
        )
        yield from standing_doubts(text, terms, record)
        yield from subject_doubts(text, record)
        yield from period_doubts(text, edit, record)
        yield from designation_doubts(text, record)
        yield from opening_doubts(rest, edit, record)
        yield from phrase_doubts(text, [term for term in terms if term not in loose], edit, record)
    numbered = (term for term in terms if re.search(r"\d", term.text))  # "Series 7" is no figure.
    yield from figure_doubts(without_terms(numbered, text), edit, record, tongue.language)
    capitals_tell = tongue.capitals_tell and edit.field not in ("headline", "links")
    yield from name_doubts(rest, record, capitals_tell=capitals_tell, translated=tongue.translated)


def _kept_sentences(edit: Edit, record: Record) -> Iterator[tuple[int, int]]:
    """Those that the field already has, word for word, as it is stored."""
    stored = {passage.text for passage in record.replaced_by(edit)}
    for sentence in stored.intersection(sentences_of(edit.text)):
        start = edit.text.index(sentence)
        yield start, start + len(sentence.rstrip(".!?"))


def _apart(doubts: Iterable[Doubt]) -> Iterator[Doubt]:
    """In order, and of two that overlap only the first or longer."""
    reached = 0
    for doubt in sorted(doubts, key=lambda doubt: (doubt.start, -doubt.end)):
        if doubt.start >= reached:
            reached = doubt.end
            yield doubt
