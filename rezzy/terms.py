"""`rezzy terms`: what each posting asks for, with no database, server or key."""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import NoReturn

from jobs.reading import MAX_BYTES, Unreadable, read_posting
from jobs.terms import posting_terms

STANDARD_INPUT = "-"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, message)

    def fail(self, error: Exception) -> int:
        print(f"{self.prog}:", *str(error).split(), file=sys.stderr)
        return 2 if isinstance(error, argparse.ArgumentError) else 1


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "terms"."""
    parser = Parser(
        prog="rezzy terms",
        description="Print a JSON list of the skills, tools and credentials in each posting.",
    )
    parser.add_argument(
        "postings", nargs="+", metavar="POSTING", help="text or HTML; - reads standard input"
    )
    try:
        texts = [posting_text(source) for source in parser.parse_args(argv).postings]
    except (argparse.ArgumentError, Unreadable) as error:
        return parser.fail(error)
    show([json.dumps(_spellings(text), ensure_ascii=False) for text in texts])
    return 0


def posting_text(source: str) -> str:
    return read_posting(read_file(source, MAX_BYTES), file_name(source)).text


def file_name(source: str) -> str:
    return "" if source == STANDARD_INPUT else Path(source).name


def read_file(source: str, limit: int) -> bytes:
    """One byte past the limit at most, which is enough for a reader to refuse it."""
    try:
        if source == STANDARD_INPUT:
            return sys.stdin.buffer.read(limit + 1)
        with Path(source).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Unreadable(f"Cannot read {source}: {error.strerror}.") from None


def show(lines: list[str]) -> None:
    try:
        sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # `| head` has all that it wanted, and Python would flush again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _spellings(text: str) -> list[str]:
    return list(dict.fromkeys(name for term in posting_terms(text) for name in term.spellings))
