"""Changing a team's name, key, limits and house rules, each with its line in the audit log."""

from django.db import transaction

from accounts import audit, keys, teams
from accounts.models import Membership
from accounts.money import in_dollars


@transaction.atomic
def rename(manager: Membership, name: str) -> None:
    team = teams.lock_as_manager(manager).team
    if name != team.name:
        audit.record(team, manager.user, "team", f"renamed the team from {team} to {name}")
        team.name = name
        team.save()
        teams.announce_to_members(team)


@transaction.atomic
def store_key(manager: Membership, key: str) -> None:
    team = teams.lock_as_manager(manager).team
    verb = "replaced" if keys.stored_key(team).exists() else "added"
    keys.store_key(team, key)
    audit.record(team, manager.user, "key", f"{verb} the team's key")
    teams.announce_to_members(team)


@transaction.atomic
def remove_key(manager: Membership) -> None:
    team = teams.lock_as_manager(manager).team
    removed, _ = keys.stored_key(team).delete()
    if removed:
        audit.record(team, manager.user, "key", "removed the team's key")
        teams.announce_to_members(team)


@transaction.atomic
def set_limits(manager: Membership, whole: int | None, each: int | None) -> None:
    team = teams.lock_as_manager(manager).team
    for whose, old, new in (
        ("the team's", team.monthly_microdollars, whole),
        ("each member's", team.member_monthly_microdollars, each),
    ):
        if old != new:
            action = f"changed {whose} monthly limit from {in_dollars(old)} to {in_dollars(new)}"
            audit.record(team, manager.user, "budget", action)
    team.monthly_microdollars, team.member_monthly_microdollars = whole, each
    team.save()
    teams.announce_to_members(team)


@transaction.atomic
def set_house_rules(
    manager: Membership,
    default_theme: str,
    page_limit: int | None,
    required_sections: list[str],
    guidance: str,
) -> None:
    team = teams.lock_as_manager(manager).team
    rules = {
        "default_theme": default_theme,
        "page_limit": page_limit,
        "required_sections": required_sections,
        "guidance": guidance,
    }
    for field, value in rules.items():
        if getattr(team, field) != value:
            setattr(team, field, value)
            audit.record(team, manager.user, "rules", f"changed the {field.replace('_', ' ')}")
    team.save()
    teams.announce_to_members(team)
