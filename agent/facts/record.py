"""Everything that the owner has written or said, ready to be asked about."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from agent.facts.chat import heard
from agent.facts.evidence import Evidence
from agent.facts.language import language_of
from agent.facts.passage import Passage, passage_of
from agent.facts.words import sentences_of, words_of
from resumes.document import Document, Entry

HEADING_FIELDS = ("title", "subject", "organization", "location", "detail")

Test = Callable[[Passage], object]


class Record:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.written = [passage for document in evidence.documents for passage in _read(document)]
        sections = [section for document in evidence.documents for section in document.sections]
        self.entries = {entry.id: entry for section in sections for entry in section.entries}
        self.jobs = [e for s in sections if s.kind == "experience" for e in s.entries]

    @cached_property
    def said(self) -> list[Passage]:
        """Newest first. Most cards are backed by the resume, and never need the chat read."""
        postings = tuple(self.evidence.postings)
        return [p for message in self.evidence.messages for p in heard(*message, postings)][::-1]

    @cached_property
    def language(self) -> str:
        prose = (passage.text for passage in self.written if passage.field in ("text", "summary"))
        return language_of(" ".join(prose)[:1500])

    def backs(self, test: Test, written: Iterable[Passage] | None = None) -> bool:
        """Whether the resume, or the given part of it, or the chat passes the test."""
        return any(map(test, self.written if written is None else written)) or self.affirms(test)

    def affirms(self, test: Test, entry: Entry | None = None) -> bool:
        """The owner's last word on the matter stands. One about another job is not heard."""
        for passage in self.said:
            if test(passage) and not (entry and self._is_about_another(passage, entry)):
                return not passage.denied
        return False

    def within(self, entry: Entry | None) -> list[Passage]:
        """The entry as it is stored, or the whole resume for no entry."""
        if entry is None:
            return self.written
        ids = {entry.id}
        if entry.id not in self.entries:  # It may be an old entry, added anew somewhere else.
            name = (entry.title, entry.organization)
            ids = {e.id for e in self.entries.values() if (e.title, e.organization) == name}
        return [passage for passage in self.written if passage.entry in ids]

    def _is_about_another(self, passage: Passage, entry: Entry) -> bool:
        named = {word.base for word in passage.words}
        if not entry.organization or _short_name(entry) in named:
            return False
        pairs = zip(passage.words, passage.words[1:], strict=False)
        places = {word.base for before, word in pairs if before.base in ("at", "under", "my")}
        return any(_short_name(job) in places for job in self.jobs)


def _short_name(entry: Entry) -> str:
    return next((word.base for word in words_of(entry.organization) if word.base != "the"), "")


def _read(document: Document) -> Iterator[Passage]:
    """Hidden text is the owner's too."""
    profile = document.profile
    for field in ("name", "headline", "email", "phone", "location"):
        yield passage_of(getattr(profile, field), field, f"profile.{field}")
    for link in profile.links:
        yield passage_of(f"{link.label} {link.url}", "links", "profile.links")
    yield from (passage_of(s, "summary", "profile.summary") for s in sentences_of(profile.summary))
    for section in document.sections:
        for entry in section.entries:
            texts = [(entry.id, field, getattr(entry, field)) for field in (*HEADING_FIELDS, "url")]
            texts += [(entry.id, "summary", text) for text in sentences_of(entry.summary)]
            texts += [(entry.id, "keywords", keyword) for keyword in entry.keywords]
            texts += [(bullet.id, "text", bullet.text) for bullet in entry.bullets]
            for id, field, text in texts:
                if text:
                    yield passage_of(text, field, f"{id}.{field}", entry.id, section.kind)
