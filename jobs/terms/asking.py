"""Tells which phrases a sentence asks for, from their slots and the company that they keep."""

import re
from typing import NamedTuple

from jobs.terms.grammar import Role, is_coined, is_filler
from jobs.terms.index import is_known
from jobs.terms.labels import industries, tags
from jobs.terms.phrases import Phrase, phrases
from jobs.terms.sections import Part, Sentence
from jobs.terms.slots import Slot, slots
from jobs.terms.spotting import LIST_GAP, Mention

_CREDENTIAL_AFTER = re.compile(
    r"\)? (?:certifi(?:cat\w+|ed)|licen[cs]\w+|endorsement|credential|card)\b", re.IGNORECASE
)
_SURROUNDINGS = ("environment", "environments", "setting", "settings")
_SUBJECT_ENDINGS = ("ology", "ics", "metry", "graphy", "scopy", "istry", "therapy")
_MOST_PIECES = 4


class _Setting(NamedTuple):
    """A phrase, with what stands around it."""

    phrase: Phrase
    sentence: Sentence
    slot: Slot
    company: list[tuple[Mention, str]]  # The terms next to it in a list, and the gap to each.
    follows_a_term: bool

    @property
    def pointed_at(self) -> bool:
        return self.slot in (Slot.KNOWN, Slot.TOPIC, Slot.EXAMPLE)


def asked_terms(sentence: Sentence) -> list[Mention]:
    text = sentence.text
    if labelled := industries(text) if sentence.lists_industries else tags(text):
        return labelled
    found = phrases(text)
    kept: list[Mention] = []
    for at, slot in enumerate(slots(sentence, found)):
        company = _company(text, found[at], found[max(at - 1, 0) : at + 2], kept[-1:])
        kept += _asked(_Setting(found[at], sentence, slot, company, bool(kept)))
    return kept


def _company(
    text: str, phrase: Phrase, near: list[Phrase], kept: list[Mention]
) -> list[tuple[Mention, str]]:
    listed = []
    for other in near:
        if other is not phrase and (is_known(other.whole.key) or other.whole in kept):
            first, second = sorted((phrase.whole, other.whole), key=lambda term: term.start)
            if LIST_GAP.fullmatch(gap := text[first.end : second.start]):
                listed.append((other.whole, gap))
    return listed


def _asked(setting: _Setting) -> list[Mention]:
    """The whole phrase, or else the known terms in it."""
    (whole, pieces), sentence = setting.phrase, setting.sentence
    sure = setting.phrase.sure_terms
    if pieces[-1].role is Role.PEOPLE:  # "Java developers" use Java; "PhD students" have no PhD.
        return [term for term in sure if term.kind not in ("skill", "degree")]
    if len(pieces) <= _MOST_PIECES:
        is_name = whole.kind == "tool" and not sure
        if is_name and sentence.qualifies and _CREDENTIAL_AFTER.match(sentence.text, whole.end):
            return [whole._replace(kind="credential")]
        if _is_asked_whole(setting):
            return [whole]
    # A long sentence about the job names many skills in passing.
    in_passing = sentence.is_prose and not (
        sentence.qualifies or setting.pointed_at or setting.company
    )
    return [term for term in sure if term.kind != "skill" or not in_passing]


def _is_asked_whole(setting: _Setting) -> bool:
    phrase, sentence = setting.phrase, setting.sentence
    if phrase.whole.kind == "tool" and phrase.pieces[-1].is_name:
        return bool(phrase.sure_terms) or _is_asked_name(setting)
    if not sentence.qualifies:  # Only "in the field of X" and the like vouch for more.
        return setting.slot is Slot.KNOWN and not phrase.sure_terms and _is_asked_phrase(setting)
    if phrase.sure_terms:  # "SOX audits"
        return setting.pointed_at or setting.slot is Slot.ITEM or phrase.is_plain
    if is_known(phrase.whole.key):  # A broad term, such as "finance".
        return setting.pointed_at or bool(setting.company) or _is_bare_list(sentence.text)
    return _is_asked_phrase(setting)


def _is_asked_name(setting: _Setting) -> bool:
    """An unknown name, such as "Redpanda"."""
    sentence, name = setting.sentence, setting.phrase.whole.text
    if sentence.part is Part.OPENING:
        return False
    in_list = is_coined(name) or setting.pointed_at or _is_bare_list(sentence.text)
    if any(other.kind == "tool" and (gap != " " or in_list) for other, gap in setting.company):
        return True
    # With no term for company, examples may as well be places or customers.
    exemplifies = setting.slot is Slot.EXAMPLE and setting.follows_a_term
    listed = bool(setting.company) and (setting.pointed_at or "," in sentence.text)
    return sentence.qualifies and (setting.slot is Slot.KNOWN or exemplifies or listed)


def _is_asked_phrase(setting: _Setting) -> bool:
    """Unknown ordinary words, such as "restorative practices"."""
    pieces, slot = setting.phrase.pieces, setting.slot
    if setting.phrase.is_generic or pieces[-1].text in _SURROUNDINGS:
        return False
    if len(pieces) > 1:
        return slot in (Slot.KNOWN, Slot.TOPIC) or (slot is Slot.EXAMPLE and bool(setting.company))
    if slot is Slot.KNOWN and pieces[0].text.endswith(_SUBJECT_ENDINGS):
        return True
    listed = any("," in gap or "or" in gap for _, gap in setting.company)
    return listed and slot in (Slot.KNOWN, Slot.EXAMPLE)


def _is_bare_list(text: str) -> bool:
    return all(word in ("and", "or") or not is_filler(word) for word in re.findall(r"\w\w+", text))
