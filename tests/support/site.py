"""Rezzy as an operator runs it: real processes, in either mode, on ports of their own."""

import os
import re
import secrets
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.environment import isolated_environment
from tests.support.services import Redis, eventually, free_port

REZZY = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
SCALED = bool(os.environ.get("TEST_DATABASE_URL"))
scaled_only = pytest.mark.skipif(
    not SCALED, reason="Needs the scaled mode: set TEST_DATABASE_URL and TEST_REDIS_URL."
)


class Site(ExitStack):
    def __init__(self, folder, scaled=SCALED, *, rezzy=REZZY, postgres=None, **settings):
        super().__init__()
        self.rezzy, self.postgres = rezzy, postgres
        folder.mkdir(exist_ok=True)
        (folder / "output").touch()
        self.folder, self.scaled, self.port = folder, scaled, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = isolated_environment(
            REZZY_DATA_DIR=str(folder), PYTHONUNBUFFERED="1", **settings
        )

    def __enter__(self):
        try:
            self.prepare()
            if self.scaled:
                self.start_worker()
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    @property
    def output(self):
        return (self.folder / "output").read_text()

    def prepare(self):
        """All but Rezzy's own processes."""
        if self.scaled and "DATABASE_URL" not in self.environment:
            self._own_services()
        return self

    def run(self, *words, succeeds=True):
        """A `rezzy` command. Gives what it printed, or its complaint if it is meant to fail."""
        command, place = [*self.rezzy, *words], {"env": self.environment, "cwd": self.folder}
        done = subprocess.run(command, **place, capture_output=True, text=True)
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done.stdout if succeeds else done.stderr

    def start_worker(self):
        self.worker = self.spawn(*self.rezzy, "worker")

    def start(self):
        starts = self.output.count("Rezzy is at")
        self.web = self.spawn(*self.rezzy, "serve", "--port", str(self.port))
        eventually(
            lambda: self.web.poll() is not None or self.output.count("Rezzy is at") > starts, 60
        )
        assert self.web.poll() is None, self.output

    def stop(self, how=signal.SIGINT):
        self.web.send_signal(how)
        return self.web.wait(60)

    def mailed_link(self, pattern):
        return eventually(lambda: re.findall(rf"{self.url}\S*{pattern}\S*", self.output))[-1]

    def spawn(self, *command):
        with (self.folder / "output").open("a") as output:
            process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=output, stderr=output
            )
        self.callback(lambda: (process.kill(), process.wait()))
        return process

    def _own_services(self):
        """A database and a Redis that no other site shares, so no other worker takes its tasks."""
        server = self.postgres.url if self.postgres else os.environ["TEST_DATABASE_URL"]
        name = f"rezzy_site_{secrets.token_hex(4)}"
        _administer(server, f"CREATE DATABASE {name}")
        self.callback(_administer, server, f"DROP DATABASE {name} WITH (FORCE)")
        self.redis = self.enter_context(Redis())
        self.environment |= {
            "DATABASE_URL": urlsplit(server)._replace(path=f"/{name}").geturl(),
            "REDIS_URL": self.redis.url,
            "SECRET_KEY": self.environment.get("SECRET_KEY") or secrets.token_urlsafe(50),
        }


def _administer(server, statement):
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(statement)
