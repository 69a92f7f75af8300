"""Copying every table between two databases of the same version, exactly.

Django's own means change the data: `dumpdata` cuts times to milliseconds, and `bulk_create`
sets each `auto_now` field to the present.
"""

from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections
from django.db.models import Model

_ROWS_AT_ONCE = 50  # A row can hold a whole uploaded file.


def copy_rows(source: str, target: str) -> None:
    """Replaces the target's rows. Call it in a transaction, which defers the foreign keys."""
    into = connections[target]
    models = [each for each in apps.get_models(include_auto_created=True) if not each._meta.proxy]
    into.ops.execute_sql_flush(into.ops.sql_flush(no_style(), [m._meta.db_table for m in models]))
    for model in models:
        _copy_table(model, source, target)
    with into.cursor() as cursor:
        for statement in into.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    into, fields = connections[target], model._meta.local_concrete_fields
    table = into.ops.quote_name(model._meta.db_table)
    columns = ", ".join(into.ops.quote_name(str(field.column)) for field in fields)
    rows = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields))
    prepared: Any = (  # Both drivers take an iterator, though Django's types say otherwise.
        [field.get_db_prep_save(value, into) for field, value in zip(fields, row, strict=True)]
        for row in rows.iterator(_ROWS_AT_ONCE)
    )
    with into.cursor() as cursor:
        places = ", ".join(["%s"] * len(fields))
        cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({places})", prepared)
