"""One line of Markdown in which text stays text, with few enough escapes to read unrendered."""

import re
from itertools import groupby
from string import punctuation

from resumes.document.inline import Span, joined
from resumes.exporters.addresses import uri

_SYNTAX = re.compile(
    r"""
      [\\`*\[\]~]
    | (?<![^\W_])_ | _(?![^\W_])   # Inside a word, an underscore is no emphasis.
    | <(?![\d.,]{0,9}%?\s)         # "<1% " starts no tag.
    | &(?=\#?\w{1,32};)
    | (?<!\S)\#(?=\#*(?:\s|$))     # It would close a heading.
    | (?<=\S)\$                    # It would close a formula on GitHub.
    | !$                           # It would turn a link after it into an image.
    """,
    re.VERBOSE,
)
_BLOCK_START = re.compile(r"^(?:(?=[#>+=|:-])|\d+(?=[.)](?:\s|$)))")
_IN_ADDRESS = re.compile(r"[()]|&(?=#?\w+;)")


def markdown_line(pieces: list[Span]) -> str:
    runs = [(bold, list(run)) for bold, run in groupby(joined(pieces), lambda span: span.bold)]
    texts = ["".join(map(_span, run)) for _, run in runs]
    for at, (bold, _) in enumerate(runs):
        if not bold:
            continue
        text = texts[at] = _without_edge_spaces(texts[at])
        # Between punctuation and a letter, ** is no mark, unless the letter is an entity.
        if at and not text[0].isalnum() and _is_letter(texts[at - 1][-1]):
            before = texts[at - 1]
            texts[at - 1] = re.sub(r"(?<=[^\W_])_$", r"\\_", before[:-1]) + _entity(before[-1])
        if at + 1 < len(texts) and not text[-1].isalnum() and _is_letter(texts[at + 1][0]):
            after = texts[at + 1]
            texts[at + 1] = _entity(after[0]) + re.sub(r"^_", r"\\_", after[1:])
        texts[at] = f"**{text}**"
    return _BLOCK_START.sub(r"\g<0>\\", _without_edge_spaces("".join(texts)), count=1)


def _span(span: Span) -> str:
    text = _SYNTAX.sub(r"\\\g<0>", span.text)
    address = _IN_ADDRESS.sub(r"\\\g<0>", uri(span.url)) if span.url else ""
    return f"[{text}]({address})" if address else text


def _without_edge_spaces(text: str) -> str:
    if text[-1:].isspace():
        text = text[:-1] + _entity(text[-1])
    return _entity(text[0]) + text[1:] if text[:1].isspace() else text


def _is_letter(character: str) -> bool:
    return character != " " and character not in punctuation


def _entity(character: str) -> str:
    return f"&#{ord(character)};"
