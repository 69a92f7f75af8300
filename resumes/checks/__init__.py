"""What is wrong with a resume, found without a model. Nothing in this package knows Django."""

from collections.abc import Collection

from resumes.checks import (
    contact,
    content,
    contrast,
    dates,
    house_rules,
    length,
    parsing,
    placeholders,
    wording,
)
from resumes.checks.finding import CHECKS, Finding
from resumes.checks.parsing import parser_text
from resumes.document import Document, SectionKind
from resumes.document.outline import outline
from resumes.typesetting import render_pages

__all__ = ["CHECKS", "Finding", "parser_text", "run_checks"]


def run_checks(
    document: Document,
    photo: bytes | None = None,
    *,
    page_limit: int | None = None,
    required_sections: Collection[SectionKind] = (),
) -> list[Finding]:
    """Findings about what prints, problems before advice."""
    printed, pages = outline(document), render_pages(document, photo)
    found = [
        *contact.missing_details(document),
        *content.nothing_written(document, printed),
        *placeholders.leftover_placeholders(printed),
        *parsing.unprintable_characters(document, printed),
        *parsing.misread_text(document, printed, photo),
        *parsing.mixed_columns(printed, pages),
        *length.nearly_empty_page(document, photo, pages),
        *contrast.pale_text(document, printed),
    ]
    if document.kind == "resume":
        found += house_rules.too_many_pages(document, photo, pages, page_limit)
        found += house_rules.missing_sections(document, printed, required_sections)
        found += dates.reversed_dates(document, printed)
        found += dates.mixed_dates(document, printed)
        found += length.bullet_lengths(printed, pages)
        if document.language.partition("-")[0] == "en":
            found += wording.weak_openers(printed)
            found += wording.repeated_openers(printed)
            found += wording.mixed_tense(document, printed)
            found += wording.mixed_verb_forms(printed)
    if any(finding.code == "page-limit" for finding in found):
        # Both would ask for the same cut.
        found = [finding for finding in found if finding.code != "short-last-page"]
    return sorted(found, key=lambda finding: finding.severity != "problem")
