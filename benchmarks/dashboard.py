"""Times the dashboard for a team of 50 and one of 5,000: `python benchmarks/dashboard.py`.

Each team fills a throwaway database of its own, on SQLite or on the PostgreSQL server named by
TEST_DATABASE_URL. Requests pass through all the middleware, and alternate between the two teams
so that both meet the same noise.
"""

import multiprocessing
import os
import statistics
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

SIZES = 50, 5_000
ROUNDS = 21
CASES = {
    "Dashboard, 30 days": "dashboard",
    "Dashboard, 13 weeks": "dashboard?period=13w",
    "Dashboard, 12 months": "dashboard?period=12m",
    "Dashboard, one cohort": "dashboard?cohort={cohort}",
    "Dashboard CSV": "dashboard.csv",
    "Member table": "members",
    "Member table, by resumes, last page": "members?sort=-resumes&page=999",
    "Member table, search": "members?q=mei",
    "Member CSV": "members.csv",
}


def serve_timings(size: int, pipe: Connection) -> None:
    sys.path[0] = str(Path(__file__).parents[1])
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django

    django.setup()
    from django.db import connection
    from django.test import Client

    from agent.models import ToolCall
    from rezzy.dashboard.demo.team import create_demo_team

    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        team = create_demo_team(size)
        if connection.vendor == "postgresql":  # As autovacuum would have, in ten months.
            connection.cursor().execute("VACUUM ANALYZE")
        client = Client(SERVER_NAME="localhost")
        client.force_login(team.memberships.get(role="owner").user)
        cohort = team.cohorts.all()[0].public_id
        pipe.send(f"{size:,} members, {ToolCall.objects.count():,} tool calls")

        def counting(execute, *arguments):
            nonlocal queries
            queries += 1
            return execute(*arguments)

        with connection.execute_wrapper(counting):
            while path := pipe.recv():
                queries, start = 0, time.perf_counter()
                response = client.get(f"/teams/{team.public_id}/{path.format(cohort=cohort)}")
                took = time.perf_counter() - start
                assert response.status_code == 200, response
                pipe.send((took * 1000, queries))
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)


def main() -> None:
    context, pipes = multiprocessing.get_context("spawn"), []
    for size in SIZES:
        ours, theirs = context.Pipe()
        context.Process(target=serve_timings, args=(size, theirs)).start()
        theirs.close()
        pipes.append(ours)

    def timed(pipe: Connection, path: str) -> tuple[float, int]:
        pipe.send(path)
        return pipe.recv()

    print(f"| Median of {ROUNDS} | {' | '.join(pipe.recv() for pipe in pipes)} | Ratio | Queries |")
    print("|---|--:|--:|--:|--:|")
    for label, path in CASES.items():
        queries = " / ".join(str(timed(pipe, path)[1]) for pipe in pipes)  # Also the warm-up.
        rounds = [[timed(pipe, path)[0] for pipe in pipes] for _ in range(ROUNDS)]
        small, large = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {label} | {small:.1f} ms | {large:.1f} ms | {large / small:.1f} | {queries} |")
    for pipe in pipes:
        pipe.send(None)


if __name__ == "__main__":
    main()
