"""What the guard is told."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from agent.facts.record import Record
from resumes.document import Document


class Message(NamedTuple):
    text: str  # Typed by the owner: not a prepared request, and not sent by token.
    question: str = ""  # What Claude had said just before it.


@dataclass(frozen=True)
class Evidence:
    """It is read once for all the cards checked against it, so its contents must not change."""

    documents: Sequence[Document] = ()  # As stored, without any open card.
    messages: Sequence[Message] = ()  # Oldest first.
    postings: Sequence[str] = ()  # Never evidence, even when pasted into a message.
    confirmed: Collection[str] = ()  # The keys of claims marked "This is true".
    exempt: Sequence[str] = ()  # A letter's target employer and title.
    today: datetime.date = field(default_factory=datetime.date.today)

    @cached_property
    def record(self) -> Record:
        return Record(replace(self))  # A copy, or a cycle would keep the resume in memory.
