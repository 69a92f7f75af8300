"""`rezzy convert`: any import format to any export format, with no database, server or key."""

import argparse
import os
import secrets
import shutil
import sys
from pathlib import Path
from typing import NoReturn

from resumes.document import Document
from resumes.document.errors import Refused
from resumes.document.themes import THEMES, with_theme
from resumes.exporters import FORMATS
from resumes.importers import MAX_BYTES, Imported, read_isolated, read_resume
from resumes.importers.imported import additional_section
from resumes.importers.signatures import is_pdf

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
        found = _import(_read(options.file), name)
        document = _with_unplaced(found)
        if options.theme:
            document.layout = with_theme(document.layout, options.theme)
        _write(FORMATS[options.to].write(document, found.photo), options.output)
    except Refused as refusal:
        return _fail(str(refusal), status=1)
    if count := len(found.unplaced):
        lines = "1 line" if count == 1 else f"{count} lines"
        _say(f"{lines} could not be placed: see the last section, “{document.sections[-1].title}”.")
    return 0


def _import(data: bytes, name: str) -> Imported:
    """Only a PDF is worth a second process: nothing else bounds what PDFium does with it."""
    return (read_isolated if is_pdf(data) else read_resume)(data, name)


def _with_unplaced(found: Imported) -> Document:
    if found.unplaced:
        found.document.sections.append(additional_section(found.unplaced))
    return found.document


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="rezzy convert", description="Convert a resume to another format.")
    parser.add_argument(
        "file", help="PDF, Word, Markdown, text, JSON, YAML or LinkedIn ZIP; - reads standard input"
    )
    parser.add_argument("--to", required=True, choices=FORMATS, type=str.lower)
    parser.add_argument("--theme", choices=THEMES, type=str.lower, help="replaces the file's look")
    parser.add_argument(
        "-o", "--output", metavar="OUT", default=_STANDARD_STREAM, help="default: standard output"
    )
    return parser


def _say(message: str) -> None:
    print("rezzy convert:", *message.split(), file=sys.stderr)


def _fail(message: str, status: int) -> int:
    _say(message)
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
