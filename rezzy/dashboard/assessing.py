"""Keeping a stored result of the checks and the match for each of a team's resumes."""

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, TextField, Value, When
from django.db.models.functions import MD5, Concat

from accounts.models import Role, Team
from jobs.models import Posting
from jobs.terms.index import is_known
from resumes.checks import CHECKS, run_checks
from resumes.document import Document
from resumes.matching import match_resume
from resumes.models import Resume
from rezzy.dashboard import scope
from rezzy.models import Assessment

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    current: int
    resumes: int

    @property
    def finished(self) -> bool:
        return self.current == self.resumes


def assessable(team: Team) -> QuerySet[Resume]:
    return scope.counted_resumes().filter(scope.held_in(team), membership__role=Role.MEMBER)


def progress(team: Team) -> Progress:
    counts = _stamped(team).aggregate(all=Count("pk"), done=Count("pk", filter=Q(current=True)))
    return Progress(counts["done"], counts["all"])


def assess_stale(team: Team, after: int, most: int) -> int | None:
    """Assess the next few stale resumes. Returns the last one's key, or None if none were left."""
    stale = _stamped(team).filter(current=False, pk__gt=after).order_by("pk")
    batch = list(stale.select_related("target")[:most])
    for resume in batch:
        _store(_assessment(resume, resume.stamp, team))
    return batch[-1].pk if batch else None


def _stamped(team: Team) -> QuerySet[Any]:
    """The database works out each stamp, so finding the stale loads no resume."""
    rules = repr((team.page_limit, team.required_sections, list(CHECKS)))
    posting = Concat("target__company", Value("\n"), "target__text", output_field=TextField())
    target = Case(When(target__membership=F("membership"), then=posting))
    stamp = MD5(Concat("version", Value(rules), target, output_field=TextField()))
    stored = Assessment.objects.filter(
        resume=OuterRef("pk"), membership=OuterRef("membership"), stamp=OuterRef("stamp")
    )
    return assessable(team).annotate(stamp=stamp).annotate(current=Exists(stored))


def _assessment(resume: Resume, stamp: str, team: Team) -> Assessment:
    result = Assessment(resume_id=resume.pk, membership_id=resume.membership_id or 0, stamp=stamp)
    try:
        document = resume.document
        if document.kind == "resume":
            findings = run_checks(
                document,
                resume.photo_of(document),
                page_limit=team.page_limit,
                required_sections=team.required_sections,
            )
            result.failed_checks = sorted({finding.code for finding in findings})
            if resume.target and resume.target.membership_id == resume.membership_id:
                result.missing_skills = sorted(set(_missing_skills(document, resume.target)))
    except Exception as error:
        # One bad resume must not hold up the rest. The error's message could quote it.
        logger.warning("Resume %s was not assessed: %s", resume.public_id, type(error).__name__)
    return result


def _missing_skills(document: Document, posting: Posting) -> Iterator[str]:
    """Only the vocabulary's own terms, since an unknown one may be the employer's name.

    So may a known one: a posting from Oracle names Oracle.
    """
    employer = _words(posting.company)
    for row in match_resume(document, posting.text).missing:
        for term in (finding.term for finding in row.findings):
            if is_known(term.key) and not any(_words(s) <= employer for s in term.spellings):
                yield term.key


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _store(assessment: Assessment) -> None:
    # The resume may have been deleted, or its owner have left, while it was being checked.
    with suppress(IntegrityError), transaction.atomic():
        assessment.save()
