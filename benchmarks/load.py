"""200 ten-second turns at once, with 1,000 sockets open, in the scaled mode."""

import asyncio
import json
import resource
import sys
from contextlib import AsyncExitStack
from time import perf_counter

import httpx2
import psutil
import psycopg

from benchmarks.harness import people, running, table
from tests.support.claude import call
from tests.support.site import SCALED

TURNS, SOCKETS = 200, 1000
SENTENCE = "Here is one more way to show what you achieved in that role. "
CARDS = [
    call("add_skills", category="Languages", skills=["Zig"]),
    call("set_spacing", section_gap=11),
]


def script(claude, turns, cards):
    """About 100 deltas over ten seconds."""
    text = SENTENCE * (22 if cards else 24)
    for _ in range(turns):
        claude.says(text, *cards, first_s=0.5, gap_s=0.1, opening=True)


async def turn(http, person, socket, cards):
    started = perf_counter()
    sent = await http.post(
        f"{person.url}turns", data={"message": "Add Zig"}, headers=person.headers
    )
    turn_id = sent.raise_for_status().json()["turn"]
    while True:
        state = json.loads(await socket.recv())
        if state["type"] == "state" and state["items"] and state["activeTurn"] != turn_id:
            done = 'data-status="done"' in state["items"][-1].get("html", "")
            return perf_counter() - started, done and len(state["cards"]) == len(cards)


async def count_connections(url, counts):
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as database:
        while True:
            query = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
            counts.append((await (await database.execute(query)).fetchone())[0])
            await asyncio.sleep(0.5)


async def burst(site, claude, http, pairs, cards):
    processes, counts = [psutil.Process(each.pid) for each in (site.web, site.worker)], []
    script(claude, 2 + TURNS, cards)
    await turn(http, *pairs.pop(), cards)
    lone, _ = await turn(http, *pairs.pop(), cards)
    counting = asyncio.create_task(count_connections(site.environment["DATABASE_URL"], counts))
    before = [sum(each.cpu_times()[:2]) for each in processes]
    turns = [turn(http, *pairs.pop(), cards) for _ in range(TURNS)]
    results = await asyncio.wait_for(asyncio.gather(*turns), 300)
    counting.cancel()
    cpu = [
        (sum(p.cpu_times()[:2]) - b) / TURNS * 1000 for p, b in zip(processes, before, strict=True)
    ]
    slow = sorted(seconds for seconds, _ in results)[int(TURNS * 0.95) - 1]
    return {
        "Turns done, and whole": f"{sum(ok for _, ok in results)} of {TURNS}",
        "A lone turn": f"{lone:.1f} s",
        "95% of the turns": f"{slow:.1f} s ({slow / lone:.2f}×)",
        "Most database connections": max(counts),
        "Processor time for a turn: web, worker": f"{cpu[0]:.0f} ms, {cpu[1]:.0f} ms",
        "Memory: web, worker": ", ".join(f"{p.memory_info().rss / 1e6:.0f} MB" for p in processes),
    }


async def measure(site, claude):
    limits = httpx2.Limits(max_connections=TURNS)
    async with AsyncExitStack() as stack, httpx2.AsyncClient(timeout=120, limits=limits) as http:
        pairs = []
        for person in people(site, SOCKETS):
            pairs.append((person, await stack.enter_async_context(person.socket())))
            await pairs[-1][1].recv()
        talking, proposing = [await burst(site, claude, http, pairs, c) for c in ([], CARDS)]
    return [[name, talking[name], proposing[name]] for name in talking]


def main():
    if not SCALED:
        sys.exit("The load benchmark needs PostgreSQL: set TEST_DATABASE_URL.")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with running(scaled=True) as (site, claude):
        rows = asyncio.run(measure(site, claude))
    table([f"{TURNS} turns, {SOCKETS:,} sockets", "Text alone", "Text and two cards"], rows)


if __name__ == "__main__":
    main()
