"""Each feature through each interface that offers it, on two pages and on about 28.

Arguments choose rows by their words: `python -m benchmarks.interfaces MCP "50 cards"`.
"""

import re
import secrets
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import perf_counter

import httpx2
import psutil

from benchmarks.harness import POSTING, shell, table
from resumes.exporters import FORMATS
from resumes.typesetting import measure
from tests.support.environment import PASSWORD, isolated_environment
from tests.support.services import eventually
from tests.support.site import REZZY, Site
from tests.typesetting.samples import career

ROUNDS = 3
JOBS = (7, 148)
CARDS = 50
_MAKE_USER = """
from accounts import tokens
from accounts.models import User
print(tokens.issue(User.objects.create_user({!r}, {!r}), "Benchmark", can_write=True))
"""


def word():
    return "".join(secrets.choice("abcdefghijklmnopqrstuvwxyz") for _ in range(8))


def checked(response):
    assert response.status_code < 400 and b'"isError":true' not in response.content, response.text
    assert not response.headers.get("Location", "").startswith("/accounts/"), "Signed out"
    return response


class Caller:
    """One user. Each method that takes no resume makes one with words that are new."""

    def __init__(self, site, jobs):
        self.folder, self.jobs = site.folder, jobs
        client = partial(httpx2.Client, base_url=site.url, timeout=300, trust_env=False)
        email = f"{word()}@example.com"
        bearer = f"Bearer {shell(site, _MAKE_USER.format(email, PASSWORD)).strip()}"
        self.script = client(headers={"Authorization": bearer, "Accept": "application/json"})
        self.browser = client()
        self.page("GET", "/accounts/login/")
        self.page("POST", "/accounts/login/", data={"login": email, "password": PASSWORD})
        self.page("POST", "/accounts/reauthenticate/", data={"password": PASSWORD})  # To export.
        first = self.resume()
        for _ in range(10):
            self.edit(first)

    def page(self, method, path, **more):
        headers = {"X-CSRFToken": self.browser.cookies.get("csrftoken", "")}
        return checked(self.browser.request(method, path, headers=headers, **more))

    def rest(self, method, path, **more):
        return checked(self.script.request(method, f"/api/v1{path}", **more))

    def mcp(self, name, **arguments):
        params = {"name": name, "arguments": arguments}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return checked(self.script.post("/mcp", json=message))

    def document(self):
        return career(jobs=self.jobs, seed=secrets.randbelow(10**9))

    def file(self, format_name):
        return f"resume.{FORMATS[format_name].extension}", FORMATS[format_name].write(
            self.document()
        )

    def posting(self):
        return f"{POSTING}- Some {word()}\n"

    def resume(self):
        """Aimed at a posting. Its path is the same on the site and in REST."""
        made = self.rest("POST", "/resumes", content=self.file("json")[1]).json()["id"]
        target = self.rest("POST", "/postings", json={"text": self.posting()}).json()["id"]
        self.rest("PATCH", f"/resumes/{made}", json={"target": target})
        return f"/resumes/{made}"

    def edit(self, path):
        given = {"location": word()}
        edit = {"tab": word(), "number": 1, "name": "update_profile", "input": given}
        self.page("POST", f"{path}/save", json=edit)
        return path

    def propose(self, path, number=0):
        entry, text = f"job{number // 2 % self.jobs}", f"Built the {word()} service in Go"
        if number % 2:
            call = {"name": "add_bullet", "input": {"entry_id": entry, "text": text}}
        else:
            bullet = f"{entry}-{number // 2 // self.jobs}"
            call = {"name": "update_bullet", "input": {"id": bullet, "text": text}}
        return self.rest("POST", f"{path}/tool-calls", json=call).json()["id"]


def on_page(method, suffix, **more):
    return lambda user: partial(user.page, method, f"{user.resume()}/{suffix}", **more)


def by_rest(method, suffix):
    return lambda user: partial(user.rest, method, user.resume() + suffix)


def by_mcp(name, **arguments):
    def prepare(user):
        return partial(user.mcp, name, resume_id=user.resume().rpartition("/")[2], **arguments)

    return prepare


def by_command(*words, source=None):
    def prepare(user):
        (user.folder / "posting.txt").write_text(user.posting())
        if source:
            (user.folder / "resume").write_bytes(user.file(source)[1])
        # As installed, with its bytecode kept.
        place = {"cwd": user.folder, "env": isolated_environment(PYTHONDONTWRITEBYTECODE="")}
        return partial(subprocess.run, [*REZZY, *words], **place, check=True, capture_output=True)

    return prepare


def import_on_page(format_name):
    def prepare(user):
        files = {"file": user.file(format_name)}
        return partial(user.page, "POST", "/imports/", files=files, follow_redirects=True)

    return prepare


def import_by_rest(format_name):
    return lambda user: partial(
        user.rest, "POST", "/imports", files={"file": user.file(format_name)}
    )


def share_link(user):
    path = user.resume()
    user.page("POST", f"{path}/links/new")
    return partial(
        user.page, "GET", re.search(r"/s/\w+/", user.page("GET", f"{path}/links").text)[0]
    )


def fit(user):
    path = user.resume()
    pages = measure(user.document()).pages * 9 // 10
    return partial(user.page, "POST", f"{path}/fit", data={"pages": pages})


def add_posting(user):
    path = user.resume()
    return partial(user.page, "POST", f"{path}/postings", data={"text": user.posting()})


def corrections(user):
    path = user.resume()
    copy = user.page("POST", f"{path}/tailor").headers["HX-Redirect"]
    for number in range(5):
        given = {"id": f"job{number}-0", "text": f"Built the {word()} service"}
        edit = {"tab": word(), "number": 1, "name": "update_bullet", "input": given}
        user.page("POST", f"{path}/save", json=edit)
    return partial(user.page, "GET", copy)


def accept(user):
    card = user.propose(user.resume())
    return partial(user.rest, "POST", f"/tool-calls/{card}/accept", json={"confirm": True})


def plain_command(user):
    path = user.resume()

    def ask():
        turn = user.rest("POST", f"{path}/turns", json={"message": "add Zig to my skills"}).json()
        eventually(lambda: user.rest("GET", f"/turns/{turn['id']}").json()["status"] == "done")

    return ask


def after_an_edit(send, method, suffix):
    return lambda user: partial(getattr(user, send), method, user.edit(user.resume()) + suffix)


class Crowded:
    """A resume with many open cards. They take long to make, so an edit stands in for a new one."""

    def __init__(self):
        self.of = {}

    def __call__(self, act):
        def prepare(user):
            if user not in self.of:
                path = user.resume()
                self.of[user] = path, [user.propose(path, number) for number in range(CARDS)]
            path, cards = self.of[user]
            return act(user, user.edit(path), cards)

        return prepare


def last_proposal(user, path, cards):
    user.rest("POST", f"/tool-calls/{cards.pop()}/reject")
    return lambda: cards.append(user.propose(path, CARDS - 1))


def accept_all(user, path, cards):
    if user.rest("GET", f"/tool-calls/{cards[0]}").json()["state"] == "accepted":
        for suffix in ("undo", "undo", "cards/reopen"):  # The edit, and then the cards.
            user.page("POST", f"{path}/{suffix}", data={"card": cards})
    user.page("POST", f"{path}/cards/confirm", data={"card": cards})
    user.edit(path)

    def act():
        assert not user.page("POST", f"{path}/cards/accept", data={"card": cards}).json()

    return act


crowded = Crowded()
FEATURES = {
    # First, while the account holds one resume with eleven revisions.
    ("Export the account", "Page"): lambda user: partial(user.page, "POST", "/settings/export/"),
    ("Import a PDF, to its review", "Page"): import_on_page("pdf"),
    ("Import a PDF", "REST"): import_by_rest("pdf"),
    ("Import Word, to its review", "Page"): import_on_page("docx"),
    ("Import Word", "REST"): import_by_rest("docx"),
    ("Import text", "REST"): import_by_rest("txt"),
    ("Import JSON Resume", "REST"): import_by_rest("json-resume"),
    ("Read", "REST"): by_rest("GET", ""),
    ("Read", "MCP"): by_mcp("read_resume"),
    ("Export PDF", "Page"): on_page("GET", "download/pdf"),
    **{
        (f"Export {each.title}", "REST"): by_rest("GET", f"/export?format={name}")
        for name, each in FORMATS.items()
    },
    ("Share link, to its first pages", "Page"): share_link,
    ("Thumbnail", "Page"): on_page("GET", "thumbnail.png"),
    ("Picture of page 1", "MCP"): by_mcp("view_page"),
    ("Picture of page 2", "REST"): by_rest("GET", "/pages/2"),
    ("Checks", "REST"): by_rest("GET", "/checks"),
    ("Checks", "MCP"): by_mcp("run_checks"),
    ("Add a posting", "Page"): add_posting,
    ("Match", "REST"): by_rest("GET", "/match"),
    ("Match", "MCP"): by_mcp("match_posting"),
    ("Tailored copy", "Page"): on_page("POST", "tailor"),
    ("Cover letter", "Page"): on_page("POST", "letter"),
    ("Open a copy with five corrections", "Page"): corrections,
    ("Fit to a tenth fewer pages", "Page"): fit,
    ("Restore a version", "REST"): after_an_edit("rest", "POST", "/revisions/1/restore"),
    ("Revert a change", "Page"): after_an_edit("page", "POST", "/revisions/2/revert"),
    ("Propose", "REST"): lambda user: partial(user.propose, user.resume()),
    ("Propose", "MCP"): by_mcp("update_bullet", id="job0-0", text="Built a service"),
    ("Plain command, until done", "REST"): plain_command,
    ("Accept", "REST"): accept,
    ("50 cards: propose the last", "REST"): crowded(last_proposal),
    ("50 cards: list", "REST"): crowded(
        lambda user, path, cards: partial(user.rest, "GET", f"{path}/tool-calls")
    ),
    ("50 cards: workspace", "Page"): crowded(
        lambda user, path, cards: partial(user.page, "GET", f"{path}/")
    ),
    ("50 cards: preview all", "Page"): crowded(
        lambda user, path, cards: partial(
            user.page, "POST", f"{path}/cards/preview", data={"card": cards}
        )
    ),
    ("50 cards: accept all", "Page"): crowded(accept_all),
    ("JSON to Markdown", "Command"): by_command("convert", "resume", "--to=md", source="json"),
    ("JSON to PDF", "Command"): by_command("convert", "resume", "--to=pdf", source="json"),
    ("PDF to Word", "Command"): by_command("convert", "resume", "--to=docx", source="pdf"),
    ("Match", "Command"): by_command("match", "resume", "posting.txt", source="json"),
    ("A posting's terms", "Command"): by_command("terms", "posting.txt"),
}


def processor_seconds(site):
    """Of the server, its parsers, and the commands that have ended."""
    web = psutil.Process(site.web.pid)
    running = sum(sum(each.cpu_times()[:4]) for each in (web, *web.children()))
    return running + sum(psutil.Process().cpu_times()[2:4])


def measured(site, user, prepare):
    waits, work = [], []
    for _ in range(ROUNDS):
        act = prepare(user)
        used, started = processor_seconds(site), perf_counter()
        act()
        waits.append(perf_counter() - started)
        work.append(processor_seconds(site) - used)
    return f"{median(waits) * 1000:,.0f} ({mean(work) * 1000:,.0f})"


def main(wanted):
    rows = []
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), scaled=False) as site:
        users = [Caller(site, jobs) for jobs in JOBS]
        for names, prepare in FEATURES.items():
            if not wanted or any(words in " ".join(names) for words in wanted):
                prepare(users[0])()  # A first call loads libraries.
                rows.append([*names, *(measured(site, user, prepare) for user in users)])
    print("Median wait in ms, with the mean processor time in brackets.\n")
    sizes = [f"{measure(career(jobs=jobs)).pages} pages" for jobs in JOBS]
    table(["Feature", "Interface", *sizes], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
