"""The checks that fail most and the skills most often missing, from stored assessments."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from django.db.models import F

from accounts.models import Cohort, Team
from jobs.terms.index import MARKS, entries
from resumes.checks import CHECKS
from rezzy.dashboard.assessing import assessable
from rezzy.models import Assessment

SMALLEST_GROUP = 5
FEWEST_FOR_A_SKILL = 3  # A skill that one or two people lack says where they are applying.
_MOST_ROWS = 12

Findings = list[set[str]]  # One set for each member.


class Ranked(NamedTuple):
    label: str
    members: int


class Ranking(NamedTuple):
    members: int  # How many it was counted among.
    rows: list[Ranked]


@dataclass(frozen=True)
class Insights:
    """A ranking is None where the group is too small to show."""

    checks: Ranking | None
    skills: Ranking | None


def insights(team: Team, cohort: Cohort | None = None) -> Insights:
    checks = _shown(_by_cohort(team, "failed_checks"), cohort)
    skills = _shown(_by_cohort(team, "missing_skills"), cohort)
    return Insights(_ranking(checks, CHECKS, 1), _ranking(skills, _names(), FEWEST_FOR_A_SKILL))


def _by_cohort(team: Team, column: str) -> dict[int | None, Findings]:
    stored = Assessment.objects.filter(
        resume__in=assessable(team), membership=F("resume__membership")
    ).filter(**{f"{column}__isnull": False})
    found: dict[int | None, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for cohort_id, member, keys in stored.values_list("membership__cohort", "membership", column):
        found[cohort_id][member].update(keys)
    return {cohort_id: list(members.values()) for cohort_id, members in found.items()}


def _shown(groups: dict[int | None, Findings], cohort: Cohort | None) -> Findings:
    """The team's figures less its cohorts' are the figures of everyone else.

    So those others count towards the team only if, together, they are a large enough group too.
    """
    if cohort:
        return groups.get(cohort.pk, [])
    viewable: Findings = []
    others: Findings = []
    for cohort_id, group in groups.items():
        (viewable if cohort_id and len(group) >= SMALLEST_GROUP else others).extend(group)
    return viewable + others if len(others) >= SMALLEST_GROUP else viewable


def _ranking(findings: Findings, labels: Mapping[str, str], fewest: int) -> Ranking | None:
    if len(findings) < SMALLEST_GROUP:
        return None
    counts = Counter(key for keys in findings for key in keys if key in labels)
    rows = [Ranked(labels[key], count) for key, count in counts.items() if count >= fewest]
    rows.sort(key=lambda row: (-row.members, row.label))
    return Ranking(len(findings), rows[:_MOST_ROWS])


@cache
def _names() -> dict[str, str]:
    """As the vocabulary spells each term, never as a posting does."""
    return {entry.key: _name([s.lstrip(MARKS) for s in entry.spellings]) for entry in entries()}


def _name(spellings: list[str]) -> str:
    name = spellings[0]
    if not name.islower():
        return name
    initials = ("".join(word[0] for word in spelling.split()) for spelling in spellings[1:])
    return name.upper() if name in initials else name.capitalize()
