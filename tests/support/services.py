"""A Redis and a PostgreSQL of the test's own, which it may stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Redis:
    """It saves nothing, so a restart loses every queued task."""

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(self._listening)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="rezzy-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        # Only the server ever crashes, never the machine, so fsync would prove nothing.
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -F"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        """As a crash does: no goodbye to clients, and recovery at the next start."""
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [postgres_program(program), "--pgdata=data", *arguments]
        place = {"cwd": self.folder, "user": self.user, "env": os.environ | {"LC_ALL": "C"}}
        subprocess.run(command, **place, check=True, stdout=subprocess.DEVNULL)


def postgres_program(name):
    """Debian keeps the server's programs off the path."""
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default="")
    assert found, f"Install PostgreSQL's server programs: {name} was not found."
    return found
