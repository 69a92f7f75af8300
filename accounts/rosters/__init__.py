"""Reading the people in a pasted list or a spreadsheet's CSV."""

from charset_normalizer import from_bytes

from accounts.rosters import lists, tables
from accounts.rosters.rows import Row, Unreadable

__all__ = ["MAX_BYTES", "MAX_ROWS", "Row", "Unreadable", "read_file", "read_text"]

MAX_ROWS = 5_000
MAX_BYTES = 4_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_file(data: bytes) -> list[Row]:
    if data.startswith(_WORKBOOKS):
        raise Unreadable("This is a workbook. Save it as CSV UTF-8, or paste its cells.")
    if len(data) > MAX_BYTES:
        raise Unreadable(f"This file is over {MAX_BYTES // 10**6} MB. Remove unneeded columns.")
    text = from_bytes(data, threshold=1, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise Unreadable("This file cannot be read as text. Save it as CSV UTF-8.")
    return read_text(str(text))


def read_text(text: str) -> list[Row]:
    """A table if a row near the top names the column of addresses, and otherwise a list."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    header = tables.find_header(lines)
    rows: list[Row] = []
    for row in tables.read(lines, header) if header else lists.read(lines):
        rows.append(row)
        if len(rows) > MAX_ROWS:
            raise Unreadable(f"This has more than {MAX_ROWS:,} people. Split it into parts.")
    if not any("@" in row.email for row in rows):
        raise Unreadable("No email address was found.")
    return rows
