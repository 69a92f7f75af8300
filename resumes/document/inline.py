"""The two inline marks, **bold** and [label](url). Every other character is text."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

_LINK = re.compile(r"\[([^\[\]\n]+)\]\(((?:[^\s()\[\]]|\([^\s()\[\]]*\))+)\)")
_BOLD = re.compile(r"(?<!\d)\*\*(?=[^\s*])((?:[^*\n]|\*(?!\*))+)(?<=\S)\*\*")
_WITH_SCHEME = re.compile(r"(?:https?://|mailto:|tel:)\S+", re.IGNORECASE)
_BARE_DOMAIN = re.compile(r"(?:[\w-]+\.)+[^\W\d_]{2,}(?::\d+)?(?:[/?#]\S*)?")
_EMAIL = re.compile(r"[^\s@/:]+@(?:[\w-]+\.)+[\w-]+")


class Span(NamedTuple):
    text: str
    bold: bool = False
    url: str = ""


def href(address: str) -> str:
    """Where a typed address leads, or "" if it is nothing that is safe to link to."""
    if _WITH_SCHEME.fullmatch(address):
        return address
    if _EMAIL.fullmatch(address):
        return f"mailto:{address}"
    return f"https://{address}" if _BARE_DOMAIN.fullmatch(address) else ""


def spans(text: str) -> list[Span]:
    """Split marked text. A link may hold bold text, and bold text may hold a link."""
    if "**" not in text and "](" not in text:
        return [Span(text)] if text else []
    links = [link for link in _LINK.finditer(text) if href(link[2])]
    found = [Span(character) for character in text]
    searched = list(text)
    for link in links:
        for at in range(*link.span()):
            in_label = link.start(1) <= at < link.end(1)
            found[at] = Span(text[at] if in_label else "", url=href(link[2]))
            searched[at] = text[at] if in_label else "_"
    for bold in _BOLD.finditer("".join(searched)):
        for at in range(*bold.span()):
            inside = bold.start(1) <= at < bold.end(1)
            found[at] = Span(found[at].text if inside else "", True, found[at].url)
    return list(joined(found))


def joined(pieces: list[Span]) -> Iterator[Span]:
    """Neighbours with the same marks as one span."""
    for (bold, url), group in groupby((p for p in pieces if p.text), key=lambda p: p[1:]):
        yield Span("".join(piece.text for piece in group), bold, url)


def plain(text: str) -> str:
    return "".join(span.text for span in spans(text))
