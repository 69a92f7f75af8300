"""Markdown as lines."""

import html
import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from resumes.document.errors import Refused
from resumes.importers.lines import (
    CELL,
    LONGEST_LINE,
    Line,
    Run,
    Source,
    Style,
    rejoined,
    typed_line,
)
from resumes.importers.markup import without_html
from resumes.importers.plain_text import is_wrapped, wrapping_width

MAX_DEPTH = 40

_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 10}).enable("table").disable("code")
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w-]+:.*\n|[ -].*\n|\n)+?)(?:---|\.\.\.)\n")
_SETTING = re.compile(
    r"^(?!(?:name|author|email|phone|address|location|subtitle|website):).*\n", re.M | re.I
)
_DEFINITION = re.compile(r"^[:~] +", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)", re.DOTALL)
_HTML_HEADING = re.compile(r"<h([1-6])[^<>]*>([^\n]{0,300}?)</h\1>")
_LAYOUT_TAG = re.compile(
    r"</?(span|div|br|img|a|b|i|u|em|strong|small|sub|sup|center|font|p|iconify-icon)\b", re.I
)
_INDENT, _GAP = 18, 12


def read(text: str) -> Source:
    text = "\n".join(text.replace("\xa0", " ").splitlines()) + "\n"
    text = _FRONT_MATTER.sub(lambda matter: _SETTING.sub("", matter[1]) + "\n", text)
    text = _HTML_HEADING.sub(
        lambda tag: f"\n\n{'#' * int(tag[1])} {tag[2]}\n\n", _COMMENT.sub("", text)
    )
    return Source(list(_lines(_DEFINITION.sub("", text), wrapping_width(text.splitlines()))))


def _lines(text: str, width: int, html_allowed: bool = True) -> Iterator[Line]:
    depth, level, item = 0, 0, False
    row: list[Run] | None = None
    for token in _PARSER.parse(text):
        if token.level > MAX_DEPTH:
            raise Refused(
                f"The file is nested too deeply: over {MAX_DEPTH} levels. Flatten its lists."
            )
        found: list[Line] = []
        match token.type:
            case "list_item_open" | "list_item_close":
                depth, item = depth + token.nesting, token.nesting > 0
            case "heading_open" | "heading_close":
                level = int(token.tag[1]) * (token.nesting > 0)
            case "tr_open":
                row = []
            case "tr_close":
                found, row = [Line(row or [])], None
            case "inline" if row is not None:
                row += [run for runs, _ in _rows(token, 0) for run in (*runs, Run(CELL))]
            case "inline":
                first = Line([], item, depth * _INDENT, _GAP * (not item), level)
                found, item = _paragraph(token, first, width), False
            case "html_block" if html_allowed:
                yield from _lines(without_html(token.content).replace("\n", "  \n"), width, False)
            case "html_block" | "fence":
                bare = (
                    token.content
                    if token.type == "fence"
                    else html.unescape(re.sub(r"<[^<>]*>", CELL, token.content))
                )
                found = [Line([Run(words)]) for words in bare.splitlines()]
        yield from filter(None, map(typed_line, found))


def _paragraph(token: Token, first: Line, width: int) -> list[Line]:
    """People break lines both to wrap them and to start new ones, so each break is judged."""
    lines: list[Line] = []
    length, soft = 0, False
    for runs, ends_softly in _rows(token, first.level):
        line = typed_line(
            Line(runs, False, first.indent, 0)
            if lines
            else Line(runs, first.bullet, first.indent, first.gap, first.level)
        )
        if not line:
            continue
        in_item = (
            lines
            and len(lines[-1].text) < LONGEST_LINE
            and lines[-1].bullet
            and not line.bullet
            and not lines[-1].style.bold
        )
        if lines and soft and (in_item or is_wrapped(lines[-1], line, length + 8, width)):
            lines[-1] = rejoined(lines[-1], line)
        else:
            lines.append(line)
        length, soft = len(line.text), ends_softly
    return lines


def _rows(inline: Token, level: int) -> Iterator[tuple[list[Run], bool]]:
    """The runs between line breaks, and whether a plain newline ended them."""
    runs: list[Run] = []
    style, url = Style(size=18 - level if level else 10), ""
    for token in inline.children or []:
        tag = _LAYOUT_TAG.match(token.content) if token.type == "html_inline" else None
        name = tag[1].lower() if tag else token.tag
        opens = not token.content.startswith("</") if tag else token.nesting > 0
        if name == "br":
            yield runs, token.type == "softbreak"
            runs = []
        elif name in ("strong", "b"):
            style = style._replace(bold=opens)
        elif name in ("em", "i"):
            style = style._replace(italic=opens)
        elif name == "a":
            address = re.search(r"""href=["']([^"']+)""", token.content)
            url = address[1] if address else str(token.attrGet("href") or "")
        elif name in ("span", "div", "p"):
            runs.append(Run(CELL))
        elif name != "img" and not tag:
            runs.append(Run(re.sub(r"(?<=\w) -{2,3} (?=\w)", " – ", token.content), style, url))
    yield runs, False
