"""Whether there is anything to read."""

from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.checks.printed import printed_entries
from resumes.document import Document
from resumes.document.outline import Outline

_FORMALITIES = ("date", "greeting", "signature")


def nothing_written(document: Document, printed: Outline) -> Iterator[Finding]:
    entries = {entry.id for _, entry in printed_entries(printed)}
    if document.kind == "resume" and not entries:
        yield Finding("empty", "No experience, education or skills are shown.", "", "problem")
    elif document.kind == "letter" and not (printed.summary or entries.difference(_FORMALITIES)):
        request = "Write the paragraphs of this letter."
        yield Finding("empty", "The letter has no paragraphs yet.", "", "problem", request=request)
