"""Run parsers in other processes, so that one that hangs or crashes takes nothing with it."""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Container
from typing import Any

from resumes.document.errors import Refused
from resumes.importers.imported import Imported
from resumes.importers.signatures import is_pdf

SECONDS = 20.0
AT_ONCE = 3
_JOBS_FOR_A_PROCESS = 100  # Whatever a parser leaks is given back after this many files.
# A parser has no use for the server's keys and passwords.
_ENVIRONMENT = ("PATH", "HOME", "LANG", "SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH")
_WAY_OUT = "Save it again as PDF or Word, or paste its text."


class _Process:
    def __init__(self) -> None:
        environment = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
        self.jobs = 0
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "resumes.importers.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
        )

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def call(self, function: str, arguments: tuple[Any, ...]) -> Any:
        assert self._child.stdin and self._child.stdout
        self.jobs += 1
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self._child.kill()

        timer = threading.Timer(SECONDS, give_up)
        timer.start()
        try:
            pickle.dump((function, arguments, SECONDS), self._child.stdin)
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except OSError, EOFError, pickle.UnpicklingError:
            cause = (
                f"took more than {SECONDS:g} seconds to read"
                if late.is_set()
                else "is damaged, or needs too much memory to read"
            )
            raise Refused(f"The file {cause}. {_WAY_OUT}") from None
        finally:
            timer.cancel()

    def stop(self) -> None:
        with contextlib.suppress(BrokenPipeError), self._child:
            self._child.kill()


_idle: list[_Process] = []
_places = threading.BoundedSemaphore(AT_ONCE)


def read_isolated(data: bytes, filename: str = "") -> Imported:
    """`read_resume`, with a limit on time and memory. Safe to call from many threads."""
    found: Imported = run_isolated("resumes.importers:read_resume", data, filename)
    return found


def page_pictures(data: bytes, wanted: Container[int]) -> list[bytes]:
    """A PDF's pages as JPEGs, empty unless their index is wanted. Any other file has none."""
    if not is_pdf(data):
        return []
    pictures: list[bytes] = run_isolated("resumes.importers.pdf.pictures:pages_of", data, wanted)
    return pictures


def run_isolated(function: str, *arguments: Any) -> Any:
    """The function is named, not passed, so that this process need not load its libraries."""
    if not _places.acquire(timeout=SECONDS):
        raise Refused("Rezzy is busy reading other files. Try again in a minute.")
    try:
        answer = _call(function, arguments)
    finally:
        _places.release()
    if isinstance(answer, Refused):
        raise answer
    return answer


def _call(function: str, arguments: tuple[Any, ...]) -> Any:
    process = _take()
    try:
        answer = process.call(function, arguments)
    except BaseException:
        process.stop()
        raise
    if process.jobs < _JOBS_FOR_A_PROCESS:
        _idle.append(process)
    else:
        process.stop()
    return answer


def _take() -> _Process:
    with contextlib.suppress(IndexError):
        while not (process := _idle.pop()).alive:
            process.stop()
        return process
    return _Process()


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _idle.pop().stop()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)  # Two parents must not share a pipe.
