"""Time to the first text and first card against a bare SDK client, and use of the prompt cache."""

import asyncio
import json
import secrets
from statistics import median
from time import perf_counter

import anthropic
import httpx2

from benchmarks.harness import people, running, table
from tests.support.claude import call
from tests.support.site import SCALED

TURNS = 20


def script(claude, person, number):
    texts = [
        f"Reworked the {secrets.token_hex(3)} service so that it needs less care" for _ in "ab"
    ]
    calls = [
        call("update_bullet", id=person.bullets[(2 * number + n) % len(person.bullets)], text=t)
        for n, t in enumerate(texts)
    ]
    claude.says(
        "Here are two tighter bullets for that job.", *calls, first_s=0.5, gap_s=0.02, opening=True
    )


def bare(client, request):
    started, marks = perf_counter(), {}
    for event in client.messages.create(**request):
        if event.type == "content_block_delta" and event.delta.type == "text_delta":
            marks.setdefault("text", perf_counter() - started)
        if event.type == "content_block_stop" and event.index == 2:
            marks["card"] = perf_counter() - started
    return marks


async def through_rezzy(http, socket, person, number):
    started, marks = perf_counter(), {}
    sending = asyncio.create_task(
        http.post(f"{person.url}turns", data={"message": f"Tighten two more ({number})"})
    )
    while True:
        message = json.loads(await socket.recv())
        if message["type"] == "text":
            marks.setdefault("text", perf_counter() - started)
        elif message["cards"] and "text" in marks:
            marks.setdefault("card", perf_counter() - started)
            if not message["activeTurn"]:
                break
    (await sending).raise_for_status()
    cards = [card["id"] for card in message["cards"]]
    for action in ("confirm", "accept"):
        await http.post(f"{person.url}cards/{action}", data={"card": cards})
    while json.loads(await socket.recv())["cards"]:
        pass
    return marks


async def converse(site, claude):
    (person,) = people(site)
    client = anthropic.Anthropic(api_key="sk-bench", base_url=claude.url)
    ours, theirs, requests = [], [], []
    async with httpx2.AsyncClient(headers=person.headers) as http, person.socket() as socket:
        await socket.recv()
        for number in range(TURNS):
            script(claude, person, number)
            ours.append(await through_rezzy(http, socket, person, number))
            requests.append(claude.requests[-2:])
            script(claude, person, number)
            theirs.append(bare(client, requests[-1][0]))
    return ours, theirs, requests


def cache_use(turns):
    """For each turn, characters read from the cache and not, by the documented rule: a request
    reads the longest prefix that an earlier one marked, within 20 blocks of its own marks."""
    stored, use = set(), []
    for requests in turns:
        read = total = 0
        for request in requests:
            blocks = [*request["tools"], *request["system"]]
            blocks += [*message["content"] for message in request["messages"]]
            marks = [at for at, block in enumerate(blocks, 1) if block.pop("cache_control", None)]
            marks += [len(blocks)] if "cache_control" in request else []
            prefix = [json.dumps(blocks[:at]) for at in range(len(blocks) + 1)]
            reachable = (prefix[at] for mark in marks for at in range(max(mark - 19, 0), mark + 1))
            read += max((len(each) for each in reachable if each in stored), default=0)
            total += len(prefix[-1])
            stored.update(prefix[mark] for mark in marks)
        use.append((read, total - read))
    return use


def main():
    rows = []
    for scaled in [False, True] if SCALED else [False]:
        with running(scaled) as (site, claude):
            ours, theirs, requests = asyncio.run(converse(site, claude))
        for mark in ("text", "card"):
            a, b = (median(each[mark] for each in side) * 1000 for side in (ours, theirs))
            rows.append(
                [
                    f"First {mark}, {'scaled' if scaled else 'embedded'}",
                    f"{a:.0f}",
                    f"{b:.0f}",
                    f"{a / b:.2f}",
                ]
            )
    table(["From sending", "Rezzy (ms)", "Bare SDK (ms)", "Ratio"], rows)
    use = cache_use(requests)
    share = sum(read for read, _ in use) / sum(map(sum, use))
    table(
        ["Input read from the cache", "Uncached, turn 20 over turn 2"],
        [[f"{share:.0%}", f"{use[-1][1] / use[1][1]:.2f}"]],
    )


if __name__ == "__main__":
    main()
