"""A roster with no header: addresses and names, between commas, semicolons, tabs or lines."""

import re
from collections.abc import Iterator

from accounts.rosters.rows import Row, person, tidy

_PIECE = re.compile(r'(?:"[^"]*"|[^,;\t|])+')
_AFTER_BRACKET = re.compile(r"(?<=>)(?=\s)")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_MISTYPED_ADDRESS = re.compile(r"\w\.[a-z]{2,}$")


def read(lines: list[str]) -> Iterator[Row]:
    for line, text in enumerate(lines, 1):
        pieces = [
            piece
            for between in _PIECE.findall(_BULLET.sub("", text))
            for part in _AFTER_BRACKET.split(between)
            if (piece := tidy(part.replace('"', "")))
        ]
        addresses = [piece for piece in pieces if _meant_as_address(piece)]
        if len(addresses) == 1 and "<" not in addresses[0] and " " not in addresses[0]:
            yield _cells(line, pieces, addresses[0])
        else:
            yield from _recipients(line, pieces)


def _cells(line: int, cells: list[str], address: str) -> Row:
    """A row copied from a spreadsheet: the name is before the address, or else after it."""
    at = cells.index(address)
    before, after = (
        [cell for cell in side if not re.search(r"\d", cell)]
        for side in (cells[:at], cells[at + 1 :])
    )
    return person(line, address, " ".join(before or after))


def _recipients(line: int, pieces: list[str]) -> Iterator[Row]:
    """A mail program's To line, where Outlook leaves “Last, First <address>” unquoted."""
    surname = ""
    for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
        words = piece.split()
        if not _meant_as_address(piece) and following.find("<") > 0:
            surname += f"{piece}, "
            continue
        if "<" in piece:
            yield person(line, surname + piece)
        elif all("@" in word for word in words):
            yield from (person(line, word) for word in words)
        elif len(words) > 2 and piece.count("@") == 1 and words[-1].find("@") > 0:
            # A single word before the address could be the start of it, so it takes two.
            yield person(line, words[-1].strip("()"), " ".join(words[:-1]).rstrip(" -–:"))
        else:
            yield person(line, piece)
        surname = ""


def _meant_as_address(piece: str) -> bool:
    return "@" in piece or "<" in piece or bool(_MISTYPED_ADDRESS.search(piece))
