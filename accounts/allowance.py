"""The ledger of what Claude cost, and the daily limits on the operator's key."""

import math
from dataclasses import asdict, dataclass

from django.conf import settings
from django.db import transaction
from django.db.models import Q, Sum
from django.utils import timezone

from accounts.models import Payer, Purse, Usage, User

_CACHE_WRITE_FACTOR, _CACHE_READ_FACTOR = 1.25, 0.1


class AllowanceSpent(Exception):
    pass


@dataclass
class Tokens:
    input_tokens: int = 0
    cache_write_tokens: int = 0
    cache_read_tokens: int = 0
    output_tokens: int = 0

    @property
    def microdollars(self) -> int:
        read = self.input_tokens + self.cache_write_tokens * _CACHE_WRITE_FACTOR
        read += self.cache_read_tokens * _CACHE_READ_FACTOR
        written: float = self.output_tokens * settings.REZZY_OUTPUT_PRICE
        return math.ceil(written + read * float(settings.REZZY_INPUT_PRICE))


@transaction.atomic
def reserve(user: User, payer: Payer, most: Tokens) -> Usage:
    """Set aside the most that a request can cost, or raise AllowanceSpent."""
    cost = most.microdollars
    if payer == Payer.OPERATOR:
        Purse.objects.select_for_update().get_or_create(name=payer)
        by_user, by_all = spent_today(user)
        if by_user + cost / 1e6 > settings.REZZY_USER_DAILY_USD:
            raise AllowanceSpent("You have used today's allowance for Claude.")
        if by_all + cost / 1e6 > settings.REZZY_SITE_DAILY_USD:
            raise AllowanceSpent("This site has used today's allowance for Claude.")
    return Usage.objects.create(
        user=user, payer=payer, model=settings.REZZY_MODEL, microdollars=cost
    )


def settle(usage: Usage, used: Tokens) -> None:
    Usage.objects.filter(pk=usage.pk).update(**asdict(used), microdollars=used.microdollars)


def spent_today(user: User) -> tuple[float, float]:
    """Dollars on the operator's key since midnight UTC: by this user, and by everyone."""
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    sums = Usage.objects.filter(payer=Payer.OPERATOR, created_at__gte=midnight).aggregate(
        own=Sum("microdollars", filter=Q(user=user), default=0),
        everyone=Sum("microdollars", default=0),
    )
    return sums["own"] / 1e6, sums["everyone"] / 1e6
