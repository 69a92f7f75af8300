"""Rezzy as an operator runs it: real processes, in either mode, on ports of their own."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.environment import isolated_environment

REZZY = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
SCALED = bool(os.environ.get("TEST_DATABASE_URL"))


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site(ExitStack):
    def __init__(self, folder, scaled=SCALED, **settings):
        super().__init__()
        self.folder, self.scaled, self.port = folder, scaled, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = isolated_environment(
            REZZY_DATA_DIR=str(folder), PYTHONUNBUFFERED="1", **settings
        )

    def __enter__(self):
        try:
            if self.scaled:
                self._own_services()
            self.start()
            if self.scaled:
                self.worker = self._spawn(*REZZY, "worker")
        except BaseException:
            self.close()
            raise
        return self

    @property
    def output(self):
        return (self.folder / "output").read_text()

    def start(self):
        starts = self.output.count("Rezzy is at") if (self.folder / "output").exists() else 0
        self.web = self._spawn(*REZZY, "serve", "--port", str(self.port))
        eventually(
            lambda: self.web.poll() is not None or self.output.count("Rezzy is at") > starts, 60
        )
        assert self.web.poll() is None, self.output

    def stop(self, how=signal.SIGINT):
        self.web.send_signal(how)
        return self.web.wait(15)

    def mailed_link(self, pattern):
        return eventually(lambda: re.findall(rf"{self.url}\S*{pattern}\S*", self.output))[-1]

    def _spawn(self, *command):
        with (self.folder / "output").open("a") as output:
            process = subprocess.Popen(command, env=self.environment, stdout=output, stderr=output)
        self.callback(lambda: (process.kill(), process.wait()))
        return process

    def _own_services(self):
        """A database and a Redis that no other site shares, so no other worker takes its tasks."""
        server, name = os.environ["TEST_DATABASE_URL"], f"rezzy_site_{secrets.token_hex(4)}"
        admin = self.enter_context(psycopg.connect(server, autocommit=True))
        admin.execute(f"CREATE DATABASE {name}")
        self.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        port = str(free_port())
        self._spawn("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "")
        self.environment |= {
            "DATABASE_URL": urlsplit(server)._replace(path=f"/{name}").geturl(),
            "REDIS_URL": f"redis://127.0.0.1:{port}",
            "SECRET_KEY": secrets.token_urlsafe(50),
        }
