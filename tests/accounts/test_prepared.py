from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F, Q
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import Purse, Usage, User
from accounts.prepared import inserted, prepared, prepared_first, prepared_update, update
from tests.support.doing import at_once

NOW = timezone.now()
AWKWARD = ["plain", "it's", "100% %s %(x)s", "'; DROP TABLE accounts_user; --", "履歴書", ""]


def used(model, since, user, *, most):
    wanted = Q(model=model) | Q(user=user)
    rows = Usage.objects.filter(wanted, created_at__gte=since, payer__startswith="op")
    return rows.select_related("user").annotate(twice=F("microdollars") * 2).order_by("pk")[:most]


def seen(rows):
    return [(row.pk, row.model, row.created_at, row.user.is_active, row.twice) for row in rows]


@pytest.fixture
def usage(transactional_db):
    for number, model in enumerate(AWKWARD * 2):
        user = User.objects.create(email=f"{number}@example.com")
        at = NOW + timedelta(microseconds=number)
        Usage.objects.create(
            user=user, payer="operator", model=model, microdollars=7, created_at=at
        )


def test_it_finds_what_the_query_itself_finds(usage, django_assert_num_queries):
    quick, user = prepared(used), User.objects.latest("pk").pk
    for number, model in enumerate(AWKWARD):
        for most in (1, 5):
            given = model, NOW + timedelta(microseconds=number), user
            expected = seen(used(*given, most=most))
            with django_assert_num_queries(1):
                assert seen(quick(*given, most=most)) == expected != []


def test_none_equals_nothing(usage):
    assert prepared(lambda team: Usage.objects.filter(team=team))(None) == []


def test_threads_get_their_own_rows(usage):
    quick = prepared(lambda model: Usage.objects.filter(model=model).values_list("model"))
    found = {}

    def ask(model):
        return lambda: found.update({model: {*quick(model) for _ in range(50)}})

    at_once(*map(ask, AWKWARD))
    assert found == {model: {(model,)} for model in AWKWARD}


def test_an_update_changes_and_counts_only_its_rows(db):
    Purse.objects.bulk_create(Purse(name=name, microdollars=1) for name in AWKWARD)
    add = prepared_update(
        lambda name, more: (
            Purse.objects.filter(name=name),
            {"microdollars": F("microdollars") + more},
        )
    )
    assert [add(name, -number) for number, name in enumerate([*AWKWARD, "none"])] == [1] * 6 + [0]
    totals = dict(Purse.objects.values_list("name", "microdollars"))
    assert totals == {name: 1 - number for number, name in enumerate(AWKWARD)}


def test_each_set_of_keywords_updates_its_own_fields(usage):
    row = Usage.objects.earliest("pk")
    change = prepared_update(lambda pk, **fields: (Usage.objects.filter(pk=pk), fields))
    change(row.pk, model="first", microdollars=1)
    change(row.pk, microdollars=2, model="second")
    change(row.pk, created_at=NOW - timedelta(days=1))
    row.refresh_from_db()
    assert (row.model, row.microdollars, NOW - row.created_at) == ("second", 2, timedelta(days=1))


def test_the_first_row_or_none(usage):
    first = prepared_first(lambda email: User.objects.filter(email=email).values_list("email"))
    assert [first("1@example.com"), first("nobody")] == [("1@example.com",), None]


@pytest.mark.parametrize("model", AWKWARD)
def test_an_inserted_row_is_stored_as_a_created_one(db, model):
    fields = {"user": User.objects.create(), "model": model, "microdollars": 3, "created_at": NOW}
    rows = [Usage.objects.create(**fields), inserted(Usage(**fields))]
    created, quick = (model_to_dict(Usage.objects.get(pk=row.pk), exclude="id") for row in rows)
    assert quick == created
    rows[1].save()
    assert Usage.objects.count() == 2


def test_an_update_stores_only_the_named_fields(resume):
    resume.last_saves, resume.edited_at, resume.title = AWKWARD, NOW, "Not stored"
    update(resume, "last_saves", "edited_at")
    resume.refresh_from_db()
    assert (resume.last_saves, resume.edited_at) == (AWKWARD, NOW)
    assert resume.title != "Not stored"


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite keeps its own plans")
def test_postgresql_keeps_the_plans_of_these_queries_alone(db):
    prepared(lambda name: Purse.objects.filter(name=name).values_list("name", "name"))("any")
    list(Usage.objects.filter(model="any").values_list("model", "payer", "model"))
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        kept = [statement for (statement,) in cursor.fetchall()]
    assert any(statement.count('"accounts_purse"."name"') == 3 for statement in kept)
    assert not any("'any'" in statement for statement in kept)
