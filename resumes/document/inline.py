"""The two inline marks, **bold** and [label](url). Every other character is text."""

import re
from collections.abc import Iterator
from itertools import cycle, groupby, pairwise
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
    if not address or _WITH_SCHEME.fullmatch(address):
        return address
    if _EMAIL.fullmatch(address):
        return f"mailto:{address}"
    return f"https://{address}" if _BARE_DOMAIN.fullmatch(address) else ""


def spans(text: str) -> list[Span]:
    """Split marked text. A link may hold bold text, and bold text may hold a link."""
    if not _may_have_marks(text):
        return [Span(text)] if text else []
    if "](" not in text:  # The usual case, and several times as quick.
        return list(joined(list(map(Span, _BOLD.split(text), cycle((False, True))))))
    return list(joined([span for _, span in placed_spans(text)]))


def placed_spans(text: str) -> list[tuple[int, Span]]:
    """Each stretch between marks, with where it starts in the text as typed."""
    links = [link for link in _LINK.finditer(text) if href(link[2])]
    # An address is blanked out, so that no asterisk in it is taken for a mark.
    searched = _LINK.sub(_label_alone, text)
    bolds = list(_BOLD.finditer(searched))
    bold, url, hidden = [False] * len(text), [""] * len(text), set[int]()
    for mark in (*links, *bolds):
        (start, end), (first, last) = mark.span(), mark.span(1)
        hidden |= {*range(start, first), *range(last, end)}
        if mark.re is _BOLD:
            bold[start:end] = [True] * (end - start)
        else:
            url[start:end] = [href(mark[2])] * (end - start)
    edges = {at for mark in (*links, *bolds) for at in (*mark.span(), *mark.span(1))}
    stretches = pairwise(sorted({0, len(text), *edges}))
    return [(a, Span(text[a:b], bold[a], url[a])) for a, b in stretches if a not in hidden]


def _label_alone(link: re.Match[str]) -> str:
    return f"_{link[1]}".ljust(len(link[0]), "_") if href(link[2]) else link[0]


def joined(pieces: list[Span]) -> Iterator[Span]:
    """Neighbours with the same marks as one span."""
    for (bold, url), group in groupby((p for p in pieces if p.text), key=lambda p: p[1:]):
        yield Span("".join(piece.text for piece in group), bold, url)


def plain(text: str) -> str:
    return "".join(span.text for span in spans(text)) if _may_have_marks(text) else text


def _may_have_marks(text: str) -> bool:
    return "**" in text or "](" in text
