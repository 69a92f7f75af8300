"""A real site with signed-in users, for the benchmarks that go through HTTP and sockets."""

import json
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from websockets.asyncio.client import connect

from tests.support.claude import Claude, serving
from tests.support.site import REZZY, Site

CSRF = "b" * 32
POSTING = "Platform Engineer\n\nRequirements\n" + "".join(
    f"- Several years of experience with {tool} in production, and a record of teaching it\n"
    for tool in ("Go", "Python", "Kafka", "PostgreSQL", "Terraform", "Kubernetes", "Spark") * 5
)
_MAKE_USERS = """
import json, secrets
from django.test import Client
from accounts.models import User
from resumes import editing, shelf
from tests.typesetting.samples import career
for number in range({count}):
    user = User.objects.create_user(secrets.token_hex(8) + "@example.com")
    document = career(jobs={jobs}, seed=secrets.randbelow(10**9))
    resume = editing.create(user, "Fictional", document, editing.Origin("owner", user, "Made"))
    shelf.set_target(resume, user.postings.create(title="Platform Engineer", text={posting!r}))
    client = Client()
    client.force_login(user)
    bullets = [bullet.id for entry in document.sections[0].entries for bullet in entry.bullets]
    print(json.dumps([client.cookies["sessionid"].value, resume.get_absolute_url(), bullets]))
"""


class Person(NamedTuple):
    site: str
    session: str
    path: str
    bullets: list[str]

    @property
    def url(self):
        return self.site + self.path

    @property
    def headers(self):
        cookie = f"sessionid={self.session}; csrftoken={CSRF}"
        return {"Cookie": cookie, "X-CSRFToken": CSRF, "HX-Request": "true"}

    def socket(self):
        address = f"{self.url}socket".replace("http", "ws", 1)
        return connect(
            address,
            origin=self.site,
            additional_headers=self.headers,
            open_timeout=120,
            ping_interval=None,
        )


@contextmanager
def running(scaled=False):
    unlimited = {"REZZY_USER_DAILY_USD": "1000", "REZZY_SITE_DAILY_USD": "100000"}
    with tempfile.TemporaryDirectory() as folder, serving(replaceable=True) as api:
        settings = {"ANTHROPIC_BASE_URL": api, "ANTHROPIC_API_KEY": "sk-bench", **unlimited}
        with Site(Path(folder), scaled, **settings) as site:
            yield site, Claude(api)


def shell(site, code):
    command = [*REZZY, "shell", "-v0", "-c", code]
    return subprocess.run(
        command, env=site.environment, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def people(site, count=1, jobs=7):
    """Each has a resume of their own (two pages, at seven jobs) and a target posting."""
    printed = shell(site, _MAKE_USERS.format(count=count, jobs=jobs, posting=POSTING))
    return [Person(site.url, *json.loads(line)) for line in printed.splitlines()]


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    print("\n".join(f"| {' | '.join(map(str, line))} |" for line in lines), end="\n\n", flush=True)
