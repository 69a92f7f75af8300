"""A roster whose header row names its columns."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from accounts.rosters.rows import Row, Unreadable, person, tidy

_TITLE_ROWS = 30
_HEADINGS = {
    "email": r"(e?mail|courriel|correo(electrónico)?)(ad+ress?e?)?(s|es|1value)?",
    "name": r"(full|display|student|member|participant)?name|nom|nombre",
    "first": r"(first|given|fore)name|first|vorname|prénom",
    "last": r"(last|family|sur)name|last|nachname|apellidos?",
    "cohort": r"cohort(name)?",
    "role": r"role",
}


class Header(NamedTuple):
    at: int
    delimiter: str
    columns: dict[str, int]


def find_header(lines: list[str]) -> Header | None:
    for at, line in enumerate(lines[:_TITLE_ROWS]):
        if "@" in line or len(line) > csv.field_size_limit():
            continue
        delimiter = max(",;\t|", key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        if columns := _columns([tidy(cell) for cell in cells]):
            return Header(at, delimiter, columns)
    return None


def read(lines: list[str], header: Header) -> Iterator[Row]:
    for line, text in enumerate(lines[: header.at], 1):
        if "@" in text:
            yield Row(line, tidy(text), problem="This is above the header row.")
    for line, cells in _records(lines, header):
        got = {name: cells[at].strip() for name, at in header.columns.items() if at < len(cells)}
        if not any(cell.strip() for cell in cells) or _is("email", got.get("email", "")):
            continue  # Empty, or the header again where two exports were joined.
        first = got.get("first", "")
        # Beside a column of first names, one called "Name" holds either the last or the whole.
        last = got.get("last") or got.get("name", "")
        name = f"{first} {last}" if first and not last.startswith(f"{first} ") else last
        name = name if first else got.get("name") or name
        row = person(line, got.get("email", ""), name, got.get("cohort", ""), got.get("role", ""))
        if "@" not in row.email and any("@" in cell for cell in cells):
            row = row._replace(problem="The address is not in the email column.")
        yield row


def _records(lines: list[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    body = (f"{line.rstrip(' ')}\n" for line in lines[header.at + 1 :])
    # Strict, because an unclosed quote would otherwise swallow every row after it.
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    line = first = header.at + 2
    try:
        for cells in reader:
            yield line, cells
            line = first + reader.line_num
    except csv.Error:
        raise Unreadable(f"Line {line} has a quotation mark that is out of place.") from None


def _columns(cells: list[str]) -> dict[str, int]:
    """Where each known column is, or nothing if these cells are not a header."""
    columns = {
        name: found[0]
        for name in _HEADINGS
        if (found := [at for at, cell in enumerate(cells) if _is(name, cell)])
    }
    addresses = [at for at, cell in enumerate(cells) if _is("email", cell)]
    if not addresses and columns:  # Such as "School email".
        addresses = [at for at, cell in enumerate(cells) if re.search("e-?mail", cell, re.I)]
    if len(addresses) > 1:
        named = " and ".join(f"“{cells[at][:40]}”" for at in addresses[:2])
        raise Unreadable(f"{named} could both hold the address. Call just one of them “Email”.")
    return columns | {"email": addresses[0]} if addresses else {}


def _is(column: str, heading: str) -> bool:
    letters = re.sub(r"[^\w@]|_", "", heading.lower())
    return bool(re.fullmatch(_HEADINGS[column], letters))
