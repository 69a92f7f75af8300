"""Times the main calls against a server of its own: `python -m tests.api.timing`."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx2

from tests.support.site import REZZY, Site, eventually

RUNS = 9


def json_resume(jobs, bullets):
    def job(number):
        done = [
            f"Built billing service {number}.{n} in Python, which settles invoices sooner"
            for n in range(bullets)
        ]
        return {"name": f"Firm {number}", "position": "Engineer", "highlights": done}

    return {"basics": {"name": "Ada Quill"}, "work": [job(number) for number in range(jobs)]}


def timed(name, call):
    answers, times = [], []
    for run in range(RUNS):
        started = time.perf_counter()
        answers.append(call(run).raise_for_status())
        times.append(time.perf_counter() - started)
        assert b'"isError":true' not in answers[-1].content
    print(f"  {name}: {median(times) * 1000:.0f} ms")
    return answers


def measure(http, given):
    made = timed("create", lambda _: http.post("/api/v1/resumes", json=given))[0].json()
    path, entries = f"/api/v1/resumes/{made['id']}", made["document"]["sections"][0]["entries"]
    edits = [{"id": b["id"], "text": "Built billing"} for e in entries for b in e["bullets"]]

    def propose(run):
        return http.post(f"{path}/tool-calls", json={"name": "update_bullet", "input": edits[run]})

    def tool(name, **arguments):
        params = {"name": name, "arguments": {"resume_id": made["id"], **arguments}}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return http.post("/mcp", json=message, headers={"Accept": "application/json"})

    timed("read", lambda _: http.get(path))
    timed("PDF", lambda _: http.get(f"{path}/export"))
    cards = [answer.json() for answer in timed("propose", propose)]
    timed("accept", lambda run: http.post(f"/api/v1/tool-calls/{cards[run]['id']}/accept"))
    turn = http.post(f"{path}/turns", json={"message": "add Go to my skills"}).json()["id"]
    eventually(lambda: http.get(f"/api/v1/turns/{turn}").json()["status"] == "done")
    timed("poll a turn with a card", lambda _: http.get(f"/api/v1/turns/{turn}"))
    timed("MCP read_resume", lambda _: tool("read_resume"))
    timed("MCP view_page", lambda _: tool("view_page"))
    timed(
        "MCP update_bullet",
        lambda run: tool("update_bullet", **edits[-1 - run] | {"text": "Built it"}),
    )
    print(f"  ({len(edits)} bullets on {cards[0]['pages_before']} pages)")


def main():
    with TemporaryDirectory() as folder, Site(Path(folder)) as site:
        for words in ("createsuperuser --noinput --email a@b.example", "token a@b.example --write"):
            secret = subprocess.check_output([*REZZY, *words.split()], env=site.environment)
        headers = {"Authorization": f"Bearer {secret.decode().strip()}"}
        with httpx2.Client(base_url=site.url, headers=headers, timeout=60, trust_env=False) as http:
            for size in ((5, 4), (100, 10)):
                print(f"Load average {os.getloadavg()[0]:.1f}")
                measure(http, json_resume(*size))


if __name__ == "__main__":
    main()
