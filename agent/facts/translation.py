"""Whether an edit is a translation, whose words cannot be expected to match their source."""

import re
from typing import NamedTuple

from agent.facts.edits import Edit
from agent.facts.language import language_of
from agent.facts.lexicon import word_set
from agent.facts.record import Record
from agent.facts.words import words_of
from resumes.document import Document

_ASKS_FOR_IT = re.compile(
    r"translat|übersetz|tradu[ciz]|vertaal|перев[ео]|翻译|翻訳|\bauf (?:deutsch|englisch)"
    r"|\b(?:into|version in|resume in|cv in|it in) (?:english|german|french|spanish|portuguese"
    r"|italian|dutch)|\b(?:english|german|french|spanish) version",
    re.IGNORECASE,
)
_RECENT_MESSAGES = 3
_ENGLISH_POSTS = word_set("posts") - {"manager", "director"}


class Tongue(NamedTuple):
    language: str  # As `language_of` names it.
    translated: bool

    @property
    def is_english(self) -> bool:
        return self.language == "en"

    @property
    def capitals_tell(self) -> bool:
        """Whether a capital marks a name. German gives one to every noun."""
        return self.language != "de" and not (self.translated and self.language.isupper())


def tongue_of(edit: Edit, after: Document, record: Record) -> Tongue:
    declared = after.language.partition("-")[0]
    old = " ".join(passage.text for passage in record.replaced_by(edit))
    source = language_of(old) or record.language or declared
    recent = record.evidence.messages[-_RECENT_MESSAGES:]
    # The card that changes the language may be accepted before the others, or after them.
    under_way = (source.islower() and declared != source) or any(
        _ASKS_FOR_IT.search(message.text) for message in recent
    )
    language = language_of(edit.text, least=1 if under_way else 2)
    if language:
        return Tongue(language, _differ(language, source, under_way))
    # Too short to tell. Only what replaces something can be a translation of it.
    stays_english = source == "en" and any(w.base in _ENGLISH_POSTS for w in words_of(edit.text))
    if under_way and old and not (stays_english or _lengthens_a_list(edit, record)):
        # German is the cautious guess, since it reads nothing into capitals.
        return Tongue(declared if declared != source else "de", True)
    return Tongue(source, False)


def _lengthens_a_list(edit: Edit, record: Record) -> bool:
    if edit.field != "keywords" or not edit.entry:
        return False
    return len(edit.entry.keywords) > len(record.entries[edit.id].keywords)


def _differ(language: str, source: str, under_way: bool) -> bool:
    """A few words confuse Spanish with Portuguese, but not with English or another script."""
    is_clear = "en" in (language, source) or language.isupper() != source.isupper()
    return language != source and (is_clear or under_way)
