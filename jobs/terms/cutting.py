"""Cuts a posting into lines and sentences, mending the line breaks that copying adds or loses."""

import re
import textwrap
from collections.abc import Iterator

# Text copied from a page often loses the line breaks around its headings and list items.
_RUN_IN_HEADING = re.compile(
    r"(?:^|(?<=[a-z.…)] ))((?:(?:Your|Key|Main|Required|Preferred) )?"
    r"(?:(?<=\w )(?:qualifications|responsibilities|profile|tasks)|Qualifications|Requirements"
    r"|Responsibilities)|About (?:the \w+|us|you)|Who (?:we|you) are|The (?:position|job|role)"
    r"|(?:What w|W)e offer|(?:Further|More) information)(?::? (?=[A-Z][a-z ])|: )"
)
_RUN_IN_ITEM = re.compile(
    r"(?<=[a-z)])(?<!\ba)(?<!\ban)(?<!\bthe)(?<!\band)(?<!\bof)(?<!\bin) (?:\* )?"
    r"(?=(?:You|We|Experience|Knowledge|Ability|Familiar\w*|Understanding|Proficien\w+|Fluen\w+"
    r"|Strong|Good|Excellent|Solid|Proven|Demonstrated) [a-z])"
)
BULLET = re.compile(r"(?:[-–—•·●▪◦‣*+>✓✔\uf0b7]|\d{1,2}[.)](?=\s)|o(?=\s))\s*(?![*])")
_SENTENCE_END = re.compile(
    r"(?<=[a-z)\d ][.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bincl\.)"
    r"(?<!\be\.g \.)(?<!\bi\.e \.) (?=[A-Z])|[•●▪]"
)
_ADDRESS = re.compile(r"https?://\S+|www\.\S+|(?<!\S)[^\s@]+@\S+|<[^<>]{1,40}>")
_ONE_LINE_LABEL = re.compile(r"(?:industry|industries|salary|compensation|location):", re.I)
_PROMISES_MORE = re.compile(r"\b(?:e\.g|i\.e|incl) ?\.$")
_MOST_CHARACTERS = 500  # Each term is weighed against its whole sentence.


def lines_of(posting: str) -> list[str]:
    """With the lines of a hard-wrapped paragraph joined again."""
    lines = [""]
    for raw in _RUN_IN_HEADING.sub(r"\n\1:\n", _ADDRESS.sub("…", posting)).splitlines():
        line = " ".join(raw.split())
        wrapped = len(lines[-1]) > 50 and lines[-1][-1] not in ".:!?" and line[:1].islower()
        unfinished = BULLET.fullmatch(lines[-1]) or _ONE_LINE_LABEL.fullmatch(lines[-1])
        if wrapped or (line and (unfinished or _PROMISES_MORE.search(lines[-1][-8:]))):
            lines[-1] += " " + line
        else:
            lines.append(line)
    return lines


def sentences_of(line: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(line):
        for item in _RUN_IN_ITEM.split(sentence):
            if len(item) > _MOST_CHARACTERS:
                yield from textwrap.wrap(item.strip(), _MOST_CHARACTERS, break_on_hyphens=False)
            elif item.strip():
                yield item.strip()
