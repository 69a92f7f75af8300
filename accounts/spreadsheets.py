"""CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

Cell = str | int | Decimal | date | None

# A spreadsheet set to another locale also starts a cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[-=+@－＝＋＠])")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_READ_AS_TEXT = re.compile(rf"true|false|(?=.*\d)(?:[\d\s.,:/%$€£()e+-]|{_MONTH}\b)+", re.I)


def as_text(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date."""
    guarded = _FORMULA.sub("'", text)
    return f"'{guarded}" if _NOT_READ_AS_TEXT.fullmatch(guarded) else guarded


def as_csv(heading: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    file = io.StringIO()
    file.write("\N{BYTE ORDER MARK}")  # Without it, Excel does not read UTF-8.
    writer = csv.writer(file)
    writer.writerow(heading)
    writer.writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return file.getvalue()
