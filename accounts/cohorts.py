"""Cohorts group a team's members, and decide which advisers they have."""

from collections.abc import Collection, Iterable

from django.db import transaction
from django.db.models import QuerySet

from accounts import audit, live, teams
from accounts.models import Cohort, Membership

MAX_COHORTS = 500


@transaction.atomic
def named(manager: Membership, names: Iterable[str]) -> dict[str, Cohort]:
    """The team's cohorts by their casefolded names, after making those that it lacked."""
    manager = teams.lock_as_manager(manager)
    cohorts = {cohort.name.casefold(): cohort for cohort in manager.team.cohorts.all()}
    for name in names:
        if name.casefold() not in cohorts:
            if len(cohorts) >= MAX_COHORTS:
                raise teams.NotAllowed(f"A team can have {MAX_COHORTS} cohorts.")
            cohorts[name.casefold()] = manager.team.cohorts.create(name=name)
            audit.record(manager.team, manager.user, "cohort", f"created the cohort {name}")
    return cohorts


@transaction.atomic
def create(manager: Membership, name: str, advisers: Collection[Membership]) -> None:
    manager = teams.lock_as_manager(manager)
    _check_unused(name, manager.team.cohorts.all())
    _assign(manager, named(manager, [name])[name.casefold()], advisers)


@transaction.atomic
def update(
    manager: Membership, cohort: Cohort, name: str, advisers: Collection[Membership]
) -> None:
    manager = teams.lock_as_manager(manager)
    _check_unused(name, manager.team.cohorts.exclude(pk=cohort.pk))
    if not manager.team.cohorts.filter(pk=cohort.pk).update(name=name):
        raise teams.NotAllowed("That cohort has just been deleted.")
    if name != cohort.name:
        audit.record(manager.team, manager.user, "cohort", f"renamed the cohort {cohort} to {name}")
        cohort.name = name
    _assign(manager, cohort, advisers)


@transaction.atomic
def delete(manager: Membership, cohort: Cohort) -> None:
    manager = teams.lock_as_manager(manager)
    audit.record(manager.team, manager.user, "cohort", f"deleted the cohort {cohort}")
    cohort.delete()
    live.announce(manager.team)


def _check_unused(name: str, others: QuerySet[Cohort]) -> None:
    if any(other.name.casefold() == name.casefold() for other in others):
        raise teams.NotAllowed(f"There is already a cohort called {name}.")


def _assign(manager: Membership, cohort: Cohort, advisers: Collection[Membership]) -> None:
    team, before, after = manager.team, set(cohort.advisers.all()), set(advisers)
    for each in after - before:
        audit.record(team, manager.user, "cohort", f"assigned an adviser to {cohort}", each.user)
    for each in before - after:
        audit.record(team, manager.user, "cohort", f"took an adviser off {cohort}", each.user)
    cohort.advisers.set(after)
    live.announce(team)
