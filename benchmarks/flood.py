"""One person's typing and stream, while another floods the same process with slow work."""

import asyncio
import json
import secrets
from itertools import count, pairwise
from statistics import quantiles
from time import perf_counter

import httpx2

from benchmarks.harness import people, running, table

AT_ONCE, KEYSTROKES = 50, 40
_numbers = count(1)


async def type_once(http, person):
    given = {"headline": f"Engineer {secrets.token_hex(3)}"}
    edit = {"tab": "a", "number": next(_numbers), "name": "update_profile", "input": given}
    started = perf_counter()
    (await http.post(f"{person.url}save?pages", json=edit)).raise_for_status()
    return perf_counter() - started


async def typing(http, person):
    times = []
    for _ in range(KEYSTROKES):
        times.append(await type_once(http, person))
        await asyncio.sleep(0.15)
    return times


async def pauses_in_a_stream(http, claude, person):
    claude.says("A steady stream of words. " * 40, gap_s=0.05)
    async with person.socket() as socket:
        await socket.recv()
        await http.post(f"{person.url}turns", data={"message": "Talk"})
        arrivals = []
        while (message := json.loads(await socket.recv())).get("activeTurn", True):
            arrivals += [perf_counter()] * (message["type"] == "text")
    return [later - earlier for earlier, later in pairwise(arrivals)]


async def repeat(request, answers):
    while True:
        answer = await request()
        assert not answer.is_error, answer.status_code
        answers.append(answer)


async def measure(site, claude):
    (person,), (other,) = people(site), people(site, jobs=150)
    limits = httpx2.Limits(max_connections=None)
    async with (
        httpx2.AsyncClient(headers=person.headers, timeout=120) as http,
        httpx2.AsyncClient(headers=other.headers, timeout=600, limits=limits) as loud,
    ):
        pdf = (await loud.get(f"{other.url}download/pdf")).content
        floods = {
            "Nothing": None,
            "PDFs": lambda: loud.get(f"{other.url}download/pdf"),
            "Checks panels": lambda: loud.get(f"{other.url}panels/checks"),
            "Imports": lambda: loud.post(f"{site.url}/imports/", files={"file": ("cv.pdf", pdf)}),
        }
        await type_once(http, person)
        for name, request in floods.items():
            answers = []
            senders = range(AT_ONCE if request else 0)
            flood = [asyncio.create_task(repeat(request, answers)) for _ in senders]
            await asyncio.sleep(2)
            saves, pauses = (
                await typing(http, person),
                await pauses_in_a_stream(http, claude, person),
            )
            for sender in flood:
                assert sender.cancel(), sender.exception()
            middle, *_, slow = quantiles(saves, n=20)[9:]
            yield [name, len(answers), *(f"{s * 1000:.0f}" for s in (middle, slow, max(pauses)))]
            await asyncio.sleep(15 if request else 0)  # For the server to notice that they left.


async def rows(site, claude):
    return [row async for row in measure(site, claude)]


def main():
    headings = [f"Another user asks for, {AT_ONCE} at once", "Answered"]
    headings += ["Save with pages: median (ms)", "95% (ms)", "Longest pause in a stream (ms)"]
    with running() as (site, claude):
        table(headings, asyncio.run(rows(site, claude)))


if __name__ == "__main__":
    main()
