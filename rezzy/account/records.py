"""Rows as plain records that a person can read, with every field that is not a secret."""

import re
from collections.abc import Iterator
from typing import Any

from django.db.models import BinaryField, Field, Model

from accounts.ids import PubliclyNamed
from accounts.models import Cohort, Team, User
from rezzy.account.holdings import Held

SECRET = re.compile(r"(^|_)(password|secret|ciphertext|hash|hashed|digest|seed|token|key$)(_|$)")
ROWS_AT_ONCE = 50
# Other people appear by display name alone, never by address.
_KNOWN_BY: dict[object, str] = {User: "name", Team: "name", Cohort: "name"}


def records(held: Held, user: User) -> Iterator[dict[str, Any]]:
    meta = held.model._meta
    columns = {field.name: _lookup(field) for field in meta.fields if _shown(held, field)}
    lists = {field.name: _lookup(field) for field in meta.many_to_many if _shown(held, field)}
    rows = held.rows(user).order_by("pk").values_list("pk", *columns.values())
    holds_files = any(isinstance(field, BinaryField) for field in meta.fields)
    for pk, *values in rows.iterator(1 if holds_files else ROWS_AT_ONCE):
        record = dict(zip(columns, values, strict=True))
        for name, lookup in lists.items():
            related = held.model._base_manager.filter(pk=pk).values_list(lookup, flat=True)
            record[name] = [each for each in related if each is not None]
        yield record


def _shown(held: Held, field: Field[Any, Any]) -> bool:
    wanted = field.name in held.only if held.only else field.name not in held.without
    return wanted and not SECRET.search(field.name)


def _lookup(field: Field[Any, Any]) -> str:
    related: Any = field.related_model
    return f"{field.name}__{_known_by(related)}" if related else field.name


def _known_by(model: type[Model]) -> str:
    return _KNOWN_BY.get(model, "public_id" if issubclass(model, PubliclyNamed) else "pk")
