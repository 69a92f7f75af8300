"""A team's own rules."""

from collections.abc import Collection, Iterator

from resumes.checks.finding import Finding
from resumes.checks.length import first_target, fit_request
from resumes.checks.phrasing import counted
from resumes.document import Document, Section, SectionKind
from resumes.document.languages import LANGUAGES
from resumes.document.outline import Outline
from resumes.operations.sections import UpdateSection
from resumes.typesetting import Page, measure


def too_many_pages(
    document: Document, photo: bytes | None, pages: list[Page], limit: int | None
) -> Iterator[Finding]:
    if limit and len(pages) > limit:
        over = measure(document, photo).lines_over(limit)
        message = (
            f"This is {counted(over, 'line')} over your team's limit of {counted(limit, 'page')}."
        )
        target = first_target(pages[limit])
        yield Finding("page-limit", message, target, "problem", request=fit_request(limit))


def missing_sections(
    document: Document, printed: Outline, required: Collection[SectionKind]
) -> Iterator[Finding]:
    shown = {section.kind for section in printed.sections}
    for kind in dict.fromkeys(kind for kind in required if kind not in shown):
        heading = LANGUAGES["en"].headings[kind]
        hidden = next((s for s in document.sections if s.kind == kind and _has_content(s)), None)
        message = f"Your team requires the {heading} section, which is "
        if hidden:
            show = UpdateSection(id=hidden.id, hidden=False)
            yield Finding("required-section", message + "hidden.", "", "problem", show)
        else:
            request = f"Help me add the {heading} section. Ask me for any facts that you lack."
            yield Finding("required-section", message + "missing.", "", "problem", request=request)


def _has_content(section: Section) -> bool:
    shown = (entry for entry in section.entries if not entry.hidden)
    return section.hidden and any(e.title or e.organization or e.keywords for e in shown)
