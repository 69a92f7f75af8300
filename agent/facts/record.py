"""Everything that the owner has written or said, read only when a rule asks about it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from agent.facts.chat import heard
from agent.facts.edits import HEADING_FIELDS, Edit
from agent.facts.language import language_of
from agent.facts.passage import Passage, passage_of
from agent.facts.words import sentences_of, words_of
from resumes.document import Entry, Profile
lazy from agent.facts.evidence import Evidence  # Which imports this module.

Test = Callable[[Passage], object]

_SAMPLE = 600  # Characters that are enough to tell a resume's language.
_MOVE = re.compile(
    r"\b(?:move|belongs?|(?:put|goes|go|be)\b.{0,50}\bunder|wrong (?:job|place|role|entry)"
    r"|(?:was|were|did \w+) (?:actually |really )?(?:at|from|when|while|during))\b",
    re.IGNORECASE,
)


class Record:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        sections = [*document.sections for document in evidence.documents]
        self.entries = {entry.id: entry for section in sections for entry in section.entries}
        self._kinds = {entry.id: section.kind for section in sections for entry in section.entries}
        self._read: dict[str, list[Passage]] = {}
        self._nearest = ""

    @cached_property
    def written(self) -> list[Passage]:
        """Hidden text is the owner's too."""
        profiles = [*_of_profile(stored.profile) for stored in self.evidence.documents]
        return profiles + [*self.passages(id) for id in self.entries]

    @cached_property
    def said(self) -> list[Passage]:
        """Newest first. Most cards are backed by the resume, and never need the chat read."""
        postings = tuple(self.evidence.postings)
        return [*heard(*message, postings) for message in self.evidence.messages][::-1]

    @cached_property
    def language(self) -> str:
        prose = [document.profile.summary for document in self.evidence.documents]
        for entry in self.entries.values():
            prose += [entry.summary, *(bullet.text for bullet in entry.bullets)]
        return language_of(" ".join(filter(None, prose))[:_SAMPLE])

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for id, entry in self.entries.items() if self._kinds[id] == kind]

    def passages(self, id: str) -> list[Passage]:
        if id not in self._read and id in self.entries:
            self._read[id] = list(_of_entry(self.entries[id], self._kinds[id]))
        return self._read.get(id, [])

    def backs(self, test: Test, written: Iterable[Passage] | None = None) -> bool:
        """Whether the resume, or the given part of it, or the chat passes the test."""
        passages = self._nearest_first() if written is None else written
        return any(map(test, passages)) or self.affirms(test)

    def affirms(self, test: Test, entry: Entry | None = None) -> bool:
        """The owner's last word on the matter stands. One about another job is not heard."""
        for passage in self.said:
            if test(passage) and not (entry and self._is_about_another(passage, entry)):
                return not passage.denied
        return False

    def around(self, edit: Edit) -> list[Passage]:
        """The edit's entry as it is stored, or the whole resume if it has none."""
        entry = edit.entry
        if entry is None:
            return self.written
        self._nearest = entry.id
        if entry.id in self.entries:
            own = self.passages(entry.id)
        else:  # It may be an old entry, added anew somewhere else.
            name = (entry.title, entry.organization)
            alike = (e for e in self.entries.values() if (e.title, e.organization) == name)
            own = [*self.passages(other.id) for other in alike]
        is_new_here = edit.field == "text" and all(p.target != edit.target for p in own)
        return own + self._moved(edit, entry) if is_new_here else own

    def replaced_by(self, edit: Edit) -> list[Passage]:
        return [passage for passage in self.around(edit) if passage.target == edit.target]

    def _nearest_first(self) -> Iterator[Passage]:
        """The entry being edited mostly backs its own words. The order changes no verdict."""
        nearest = self._nearest
        yield from self.passages(nearest)
        yield from (passage for passage in self.written if not nearest or passage.entry != nearest)

    @cached_property
    def _moves(self) -> list[Passage]:
        if not any(_MOVE.search(" ".join(message)) for message in self.evidence.messages):
            return []
        return [passage for passage in self.said if _MOVE.search(passage.text)]

    def _moved(self, edit: Edit, entry: Entry) -> list[Passage]:
        """The bullet as another entry has it, if the owner has said that it belongs in this one."""
        if not self._moves:
            return []
        new = passage_of(edit.text).stems
        topic = new | passage_of(f"{entry.title} {entry.organization}").stems
        if not self.affirms(lambda said: said in self._moves and said.stems & topic, entry):
            return []
        bullets = (passage for passage in self.written if passage.field == "text")
        return [p for p in bullets if p.target == edit.target or len(p.stems & new) > len(new) / 2]

    def _is_about_another(self, passage: Passage, entry: Entry) -> bool:
        if not entry.organization or any(w.base == short_name(entry) for w in passage.words):
            return False
        places = {b.base for a, b in pairwise(passage.words) if a.base in ("at", "under", "my")}
        return any(short_name(job) in places for job in self.of_kind("experience"))


def short_name(entry: Entry) -> str:
    return next((word.base for word in words_of(entry.organization) if word.base != "the"), "")


def _of_profile(profile: Profile) -> Iterator[Passage]:
    for field in ("name", "headline", "email", "phone", "location"):
        yield passage_of(getattr(profile, field), field, f"profile.{field}")
    for link in profile.links:
        yield passage_of(f"{link.label} {link.url}", "links", "profile.links")
    yield from (passage_of(s, "summary", "profile.summary") for s in sentences_of(profile.summary))


def _of_entry(entry: Entry, kind: str) -> Iterator[Passage]:
    texts = [(entry.id, field, getattr(entry, field)) for field in (*HEADING_FIELDS, "url")]
    texts += [(entry.id, "summary", text) for text in sentences_of(entry.summary)]
    texts += [(entry.id, "keywords", keyword) for keyword in entry.keywords]
    texts += [(bullet.id, "text", bullet.text) for bullet in entry.bullets]
    for id, field, text in texts:
        if text:
            yield passage_of(text, field, f"{id}.{field}", entry.id, kind)
