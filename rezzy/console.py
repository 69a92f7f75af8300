"""Arguments, files and standard streams, for the commands that need no database."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

STANDARD_STREAM = "-"


class Failed(Exception):
    """The message is for whoever ran the command."""


class Misused(Failed):
    pass


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Misused(message)

    def say(self, message: object) -> None:
        print(f"{self.prog}:", *str(message).split(), file=sys.stderr)

    def fail(self, error: Exception) -> int:
        """Gives the exit status."""
        self.say(error)
        return 2 if isinstance(error, Misused) else 1


def read_file(source: str, limit: int) -> tuple[bytes, str]:
    """Its content, to one byte past the limit so that a reader can refuse it, and its name."""
    try:
        if source == STANDARD_STREAM:
            return sys.stdin.buffer.read(limit + 1), ""
        with Path(source).open("rb") as file:
            return file.read(limit + 1), Path(source).name
    except OSError as error:
        raise Failed(f"Cannot read {source}: {error.strerror}.") from None


def print_lines(lines: list[str]) -> None:
    print_bytes("".join(f"{line}\n" for line in lines).encode())


def print_bytes(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would flush the same bytes again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # `| head` has all that it wanted.
            raise Failed(f"Cannot write to standard output: {error.strerror}.") from None
