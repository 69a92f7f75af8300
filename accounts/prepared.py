"""Queries that are written with the ORM, and turned into SQL and planned only once.

Django takes several times as long to build a small query as the database takes to answer it. That
matters for the few that run for every request, and at every change to an open page.
"""

from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache, wraps
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.sql import UpdateQuery
lazy from psycopg import Cursor  # Slow to import, and SQLite has no need of it.


class _Slot(Expression):
    """Stands for an argument among the query's parameters."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def prepared[**P, Row](query: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Positional arguments are numbers, texts or times, which `query` may only hand to a filter.

    Keyword arguments, such as a limit, reach it as they are, and each set makes a statement.
    """

    @lru_cache(maxsize=64)
    def compiled(slots: int, *shape: tuple[str, Any]) -> tuple[Any, ...]:
        build: Callable[..., QuerySet[Any, Row]] = query
        rows = build(*map(_Slot, range(slots)), **dict(shape))
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, given = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _: converters
        compiler.has_composite_fields = lambda _: False
        return rows, compiler, sql, given

    @wraps(query)
    def run(*values: P.args, **shape: P.kwargs) -> list[Row]:
        rows, compiler, sql, given = compiled(len(values), *shape.items())
        with _cursor() as cursor:
            cursor.execute(sql, _filled(given, values))
            if not (found := cursor.fetchall()):
                return []
        rows, compiler = rows.all(), copy(compiler)  # The originals serve every thread.
        compiler.connection = cursor.db
        compiler.execute_sql = lambda *_, **__: [found]
        rows.query.get_compiler = lambda *_, **__: compiler
        return list(rows)

    return run


def prepared_first[**P, Row](query: Callable[P, QuerySet[Any, Row]]) -> Callable[P, Row | None]:
    """For a query that finds at most one row."""
    rows = prepared(query)
    return lambda *values, **shape: next(iter(rows(*values, **shape)), None)


def prepared_update[**P](
    change: Callable[P, tuple[QuerySet[Any], dict[str, Any]]],
) -> Callable[P, int]:
    """`change` gives the rows and their new values. The result gives the number changed.

    Here keyword arguments are values too.
    """

    @cache
    def compiled(slots: int, *names: str) -> tuple[str, tuple[Any, ...]]:
        build: Callable[..., Any] = change
        named = {name: _Slot(position) for position, name in enumerate(names, slots)}
        rows, fields = build(*map(_Slot, range(slots)), **named)
        query: UpdateQuery = rows.query.chain(UpdateQuery)
        query.add_update_values(fields)
        return query.sql_with_params()

    @wraps(change)
    def run(*values: P.args, **named: P.kwargs) -> int:
        sql, given = compiled(len(values), *named.keys())
        with _cursor() as cursor:
            cursor.execute(sql, _filled(given, (*values, *named.values())))
            return int(cursor.rowcount)

    return run


def inserted[New: Model](row: New) -> New:
    """Saves a new row, without signals."""
    model: Any = type(row)
    sql, fields = _insertion(model)
    with _cursor() as cursor:
        values = [each.get_db_prep_save(each.pre_save(row, True), cursor.db) for each in fields]
        cursor.execute(sql, values)
        row.pk = cursor.fetchone()[0] if cursor.description else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: Model, *names: str) -> None:
    """Saves these fields of a stored row, without signals."""
    model: Any = type(row)
    connection, field = connections[DEFAULT_DB_ALIAS], model._meta.get_field
    values = {name: field(name).get_db_prep_save(getattr(row, name), connection) for name in names}
    _update_of(model)(row.pk, **values)


@cache
def _update_of(model: Any) -> Callable[..., int]:
    return prepared_update(lambda pk, **values: (model.objects.filter(pk=pk), values))


@cache
def _insertion(model: Any) -> tuple[str, list[Any]]:
    meta, connection = model._meta, connections[DEFAULT_DB_ALIAS]
    quote = connection.ops.quote_name
    fields = [each for each in meta.concrete_fields if not each.primary_key]
    columns, marks = ", ".join(quote(f.column) for f in fields), ", ".join(["%s"] * len(fields))
    key = f" RETURNING {quote(meta.pk.column)}" if connection.vendor == "postgresql" else ""
    sql = f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({marks}){key}"
    return sql, fields


def _cursor() -> Any:
    """Django's own cursor writes the values into the SQL, so PostgreSQL could reuse no plan."""
    cursor: Any = connections[DEFAULT_DB_ALIAS].cursor()
    if cursor.db.vendor == "postgresql":
        cursor.cursor = Cursor(cursor.connection)
    return cursor


def _filled(parameters: tuple[Any, ...], values: tuple[Any, ...]) -> list[Any]:
    adapt = connections[DEFAULT_DB_ALIAS].ops.adapt_unknown_value
    return [
        adapt(values[each.position]) if isinstance(each, _Slot) else each for each in parameters
    ]
