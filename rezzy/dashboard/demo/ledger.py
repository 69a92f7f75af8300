"""Rows written in bulk, with the totals that the product would have kept for them."""

from collections import Counter, defaultdict
from datetime import datetime

from django.db.models import Model
from django.utils import timezone

from accounts import allowance, tallies
from accounts.models import Membership, Payer, Purse, Tally, Usage


class Ledger:
    def __init__(self) -> None:
        self._rows: dict[type[Model], list[Model]] = defaultdict(list)
        self._tallies: Counter[tallies.Slot] = Counter()
        self._purses: Counter[str] = Counter()

    def add[Row: Model](self, row: Row) -> Row:
        self._rows[type(row)].append(row)
        return row

    def count(
        self,
        member: Membership,
        when: datetime,
        metric: tallies.Metric,
        key: str = "",
        amount: int = 1,
    ) -> None:
        for slot in tallies.slots(member, timezone.localdate(when), metric, key):
            self._tallies[slot] += amount

    def spend(self, member: Membership, when: datetime, tokens: allowance.Tokens) -> None:
        cost, used = tokens.microdollars, vars(tokens)
        paid = {"user": member.user, "team": member.team, "payer": Payer.TEAM}
        self.add(Usage(**paid, **used, model="fictional", microdollars=cost, created_at=when))
        self.count(member, when, "tokens", amount=sum(used.values()))
        self.count(member, when, "microdollars", Payer.TEAM, cost)
        if timezone.localdate(when) >= timezone.localdate().replace(day=1):
            for limit in allowance.limits_on(Payer.TEAM, member.user, member):
                self._purses[limit.purse] += cost

    def save_rows(self, *order: type[Model]) -> None:
        """A row's parents must come before it."""
        for model in order:
            model._default_manager.bulk_create(self._rows.pop(model, []), batch_size=2_000)

    def save_totals(self) -> None:
        for slot, amount in sorted(self._tallies.items(), key=lambda item: item[0].start):
            self.add(Tally(**slot._asdict(), amount=amount))
        for name, amount in self._purses.items():
            self.add(Purse(name=name, microdollars=amount))
        self.save_rows(Tally, Purse)
