"""`rezzy convert`: any import format to any export format, with no database, server or key."""

import secrets
import shutil
import sys
from pathlib import Path

from resumes.document.errors import Refused
from resumes.document.themes import THEMES, with_theme
from resumes.exporters import FORMATS
from resumes.importers import MAX_BYTES, Imported, read_isolated, read_resume
from resumes.importers.imported import additional_section
from resumes.importers.signatures import is_pdf
from rezzy.console import STANDARD_STREAM, Failed, Parser, print_bytes, read_file


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "convert"."""
    parser = _parser()
    try:
        options = parser.parse_args(argv)
        found = imported_file(options.file)
        document = found.document
        if found.unplaced:
            document.sections.append(additional_section(found.unplaced))
        if options.theme:
            document.layout = with_theme(document.layout, options.theme)
        _write(FORMATS[options.to].write(document, found.photo), options.output)
    except (Failed, Refused) as error:
        return parser.fail(error)
    if count := len(found.unplaced):
        lines, title = "1 line" if count == 1 else f"{count} lines", document.sections[-1].title
        parser.say(f"{lines} could not be placed: see the last section, “{title}”.")
    return 0


def imported_file(source: str) -> Imported:
    """Only a PDF is worth a second process: nothing else bounds what PDFium does with it."""
    data, name = read_file(source, MAX_BYTES)
    return (read_isolated if is_pdf(data) else read_resume)(data, name)


def _parser() -> Parser:
    parser = Parser(prog="rezzy convert", description="Convert a resume to another format.")
    parser.add_argument(
        "file", help="PDF, Word, Markdown, text, JSON, YAML or LinkedIn ZIP; - reads standard input"
    )
    parser.add_argument("--to", required=True, choices=FORMATS, type=str.lower)
    parser.add_argument("--theme", choices=THEMES, type=str.lower, help="replaces the file's look")
    parser.add_argument(
        "-o", "--output", metavar="OUT", default=STANDARD_STREAM, help="default: standard output"
    )
    return parser


def _write(data: bytes, target: str) -> None:
    if target == STANDARD_STREAM:
        if sys.stdout.isatty() and data.startswith((b"%PDF", b"PK\x03\x04")):
            raise Failed("A terminal cannot show this format. Name a file with -o.")
        print_bytes(data)
        return
    path = Path(target)
    try:
        if path.exists() and not path.is_file():  # Such as /dev/null or a named pipe.
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise Failed(f"Cannot write {target}: {error.strerror}.") from None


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
