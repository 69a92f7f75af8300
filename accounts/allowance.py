"""The ledger of what Claude cost, and the limits on a team's key and on the operator's."""

import math
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts import tallies
from accounts.models import Membership, Payer, Purse, Team, Usage, User
from accounts.prepared import inserted, prepared, prepared_update

_CACHE_WRITE_FACTOR, _CACHE_READ_FACTOR = 1.25, 0.1
MILLION = 1_000_000
_NO_LIMIT = 2**62


class AllowanceSpent(Exception):
    pass


@dataclass
class Tokens:
    input_tokens: int = 0
    cache_write_tokens: int = 0
    cache_read_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: Tokens) -> Tokens:
        return Tokens(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def microdollars(self) -> int:
        read = self.input_tokens + self.cache_write_tokens * _CACHE_WRITE_FACTOR
        read += self.cache_read_tokens * _CACHE_READ_FACTOR
        written: float = self.output_tokens * settings.REZZY_OUTPUT_PRICE
        return math.ceil(written + read * float(settings.REZZY_INPUT_PRICE))


class Limit(NamedTuple):
    purse: str
    microdollars: int | None  # None is no limit; the total is kept all the same.
    when_spent: str

    def spent(self) -> int:
        return sum(_totals(self.purse))


class Reservation(NamedTuple):
    usage: Usage
    limits: list[Limit]
    membership: Membership | None


def team_limit(team: Team) -> Limit:
    purse = f"team {team.public_id} {timezone.localdate():%Y-%m}"
    why = "Your team's budget for Claude is spent for this month. An admin can raise it."
    return Limit(purse, team.monthly_microdollars, why)


def limits_on(payer: Payer, user: User, membership: Membership | None) -> list[Limit]:
    """The user's share first, then the whole. Their own key has no limit."""
    if payer == Payer.TEAM and membership:
        whole, own = team_limit(membership.team), membership.monthly_microdollars
        share = membership.team.member_monthly_microdollars if own is None else own
        why = "Your share of the team's budget is spent for this month. An admin can raise it."
        # By user, so that leaving and joining again does not refill it.
        return [Limit(f"{whole.purse} {user.public_id}", share, why), whole]
    if payer == Payer.OPERATOR:
        purse = f"site {timezone.localdate()}"
        why = "used today's allowance for Claude. It renews at midnight UTC; your own key has none."
        return [
            Limit(
                f"{purse} {user.public_id}",
                round(settings.REZZY_USER_DAILY_USD * MILLION),
                f"You have {why}",
            ),
            Limit(purse, round(settings.REZZY_SITE_DAILY_USD * MILLION), f"This site has {why}"),
        ]
    return []


def dollars_left(payer: Payer, user: User, membership: Membership | None) -> float | None:
    limits = limits_on(payer, user, membership)
    left = [each.microdollars - each.spent() for each in limits if each.microdollars is not None]
    return max(min(left), 0) / MILLION if left else None


@transaction.atomic
def reserve(payer: Payer, user: User, membership: Membership | None, most: Tokens) -> Reservation:
    """Set aside the most that a request can cost, or raise AllowanceSpent."""
    cost, limits = most.microdollars, limits_on(payer, user, membership)
    team, model = membership.team if membership else None, settings.REZZY_MODEL
    usage = inserted(Usage(user=user, team=team, payer=payer, model=model, microdollars=cost))
    for limit in limits:  # Last, since everyone who shares a purse waits for its lock.
        room = (_NO_LIMIT if limit.microdollars is None else limit.microdollars) - cost
        if not _add(limit.purse, cost, room):
            Purse.objects.bulk_create([Purse(name=limit.purse)], ignore_conflicts=True)
            if not _add(limit.purse, cost, room):
                raise AllowanceSpent(limit.when_spent)
    return Reservation(usage, limits, membership)


@transaction.atomic
def settle(reservation: Reservation, used: Tokens) -> None:
    usage, limits, membership = reservation
    # In the order of `reserve`, and before the usage as in deleting an account, or they deadlock.
    for limit in limits:
        _add(limit.purse, used.microdollars - usage.microdollars, _NO_LIMIT)
    _record(usage.pk, microdollars=used.microdollars, **vars(used))
    tallies.count(membership, "tokens", amount=sum(vars(used).values()))
    tallies.count(membership, "microdollars", usage.payer, used.microdollars)


@prepared
def _totals(purse: str) -> QuerySet[Purse, int]:
    return Purse.objects.filter(name=purse).values_list("microdollars", flat=True)


@prepared_update
def _record(usage: int, **counts: int) -> tuple[QuerySet[Usage], dict[str, Any]]:
    return Usage.objects.filter(pk=usage), counts


@prepared_update
def _add(purse: str, amount: int, most_before: int) -> tuple[QuerySet[Purse], dict[str, Any]]:
    with_room = Purse.objects.filter(name=purse, microdollars__lte=most_before)
    return with_room, {"microdollars": F("microdollars") + amount}
