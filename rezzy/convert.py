"""`rezzy convert`: any import format to any export format, with no database, server or key."""

import argparse
import os
import secrets
import shutil
import sys
from pathlib import Path
from typing import NoReturn

from resumes.document.errors import Refused
from resumes.document.themes import THEMES, with_theme
from resumes.exporters import FORMATS
from resumes.importers import MAX_BYTES, read_resume

_STANDARD_STREAM = "-"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, message)


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "convert"."""
    try:
        options = _parser().parse_args(argv)
    except argparse.ArgumentError as error:
        return _fail(str(error), status=2)
    try:
        name = "" if options.file == _STANDARD_STREAM else Path(options.file).name
        document, photo = read_resume(_read(options.file), name)
        if options.theme:
            document.layout = with_theme(document.layout, options.theme)
        _write(FORMATS[options.to].write(document, photo), options.output)
    except Refused as refusal:
        return _fail(str(refusal), status=1)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="rezzy convert", description="Convert a resume to another format.")
    parser.add_argument("file", help="JSON Resume or Rezzy JSON; - reads standard input")
    parser.add_argument("--to", required=True, choices=FORMATS, type=str.lower)
    parser.add_argument("--theme", choices=THEMES, type=str.lower, help="replaces the file's look")
    parser.add_argument(
        "-o", "--output", metavar="OUT", default=_STANDARD_STREAM, help="default: standard output"
    )
    return parser


def _fail(message: str, status: int) -> int:
    print("rezzy convert:", *message.split(), file=sys.stderr)
    return status


def _read(source: str) -> bytes:
    try:
        if source == _STANDARD_STREAM:
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refused(f"Cannot read {source}: {error.strerror}.") from None


def _write(data: bytes, target: str) -> None:
    path = Path(target)
    try:
        if target == _STANDARD_STREAM:
            _print(data)
        elif path.exists() and not path.is_file():  # Such as /dev/null or a named pipe.
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        where = "to standard output" if target == _STANDARD_STREAM else target
        raise Refused(f"Cannot write {where}: {error.strerror}.") from None


def _print(data: bytes) -> None:
    if sys.stdout.isatty() and data.startswith((b"%PDF", b"PK\x03\x04")):
        raise Refused("A terminal cannot show this format. Name a file with -o.")
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would flush the same bytes again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # `| head` has all that it wanted.
            raise


def _replace(path: Path, data: bytes) -> None:
    """The file is either as it was or whole, whenever this stops."""
    draft = path.with_name(f".rezzy-{secrets.token_hex(4)}")
    try:
        draft.touch(exist_ok=False)
        if path.exists():
            shutil.copymode(path, draft)
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
