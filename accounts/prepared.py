"""Queries that are written with the ORM, and turned into SQL only once.

Django takes several times as long to build a small query as the database takes to answer it. That
matters for the few that run for every request, and at every change to an open page.
"""

from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet
from django.db.models.sql import UpdateQuery

P = ParamSpec("P")
Row = TypeVar("Row")


class _Slot(Expression):
    """Stands for an argument among the query's parameters."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def prepared(query: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Positional arguments are numbers, texts or times, which `query` may only hand to a filter.

    Keyword arguments, such as a limit, reach it as they are, and each set makes a statement.
    """

    @lru_cache(maxsize=64)
    def compiled(slots: int, *shape: tuple[str, Any]) -> tuple[Any, ...]:
        build: Callable[..., QuerySet[Any, Row]] = query
        rows = build(*map(_Slot, range(slots)), **dict(shape))
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        return rows, compiler, *compiler.as_sql()

    @wraps(query)
    def run(*values: P.args, **shape: P.kwargs) -> list[Row]:
        rows, compiler, sql, given = compiled(len(values), *shape.items())
        rows, compiler = rows.all(), copy(compiler)  # The originals serve every thread.
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, _filled(given, values))
        rows.query.get_compiler = lambda *_, **__: compiler
        return list(rows)

    return run


def prepared_update(change: Callable[P, tuple[QuerySet[Any], dict[str, Any]]]) -> Callable[P, int]:
    """`change` gives the rows and their new values. The result gives the number changed."""

    @cache
    def compiled(slots: int) -> tuple[str, tuple[Any, ...]]:
        build: Callable[..., Any] = change
        rows, fields = build(*map(_Slot, range(slots)))
        update: UpdateQuery = rows.query.chain(UpdateQuery)
        update.add_update_values(fields)
        return update.sql_with_params()

    @wraps(change)
    def run(*values: P.args, **_: P.kwargs) -> int:
        sql, given = compiled(len(values))
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, _filled(given, values))
            return int(cursor.rowcount)

    return run


def _filled(parameters: tuple[Any, ...], values: tuple[Any, ...]) -> list[Any]:
    adapt = connections[DEFAULT_DB_ALIAS].ops.adapt_unknown_value
    return [
        adapt(values[each.position]) if isinstance(each, _Slot) else each for each in parameters
    ]
