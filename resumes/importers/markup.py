"""Descriptions written in HTML or Markdown, as text with Rezzy's two inline marks.

Only what is surely markup is read as markup: `<b>` with no `</b>`, `List<T>`, `<1%`, `1A*` and
`__init__` are all things that people type. That rules out a parser that follows either standard.
"""

import html
import re
from typing import NamedTuple

from resumes.document.inline import Span, href, joined

_BOLD = {"b", "strong", "h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "ul", "ol", "li", "br", "hr", "blockquote", "pre", "table", "tr"} | (
    _BOLD - {"b", "strong"}
)
_CELLS = {"td", "th"}
_INLINE = {"a", "i", "em", "u", "s", "span", "font", "mark", "code", "sub", "sup", "small"}
_TAGS = _BOLD | _BLOCKS | _CELLS | _INLINE | {"tbody", "thead", "html", "body"}
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)((?:\s[^<>]*)?/?)>", re.IGNORECASE)
_HREF = re.compile(r"""\bhref\s*=\s*["']?([^\s"']+)""", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_ITEM = re.compile(r"(?:[-*+–]\s+|[•●▪◦‣]\s*)(?=\S)")
_HEADING = re.compile(r"#{2,6} +(?=\S)")


class Description(NamedTuple):
    summary: str
    bullets: list[str]


def read_description(text: str) -> Description:
    """List items become bullets, and everything else the summary."""
    paragraphs: list[str] = []
    bullets: list[list[str]] = []
    in_item = False
    for line in without_html(text).splitlines():
        words = line.strip()
        if item := _ITEM.match(words):
            bullets.append([words[item.end() :]])
            in_item = True
        elif in_item and words and line[0].isspace():
            bullets[-1].append(words)
        else:
            heading = _HEADING.match(words)
            paragraphs.append(f"**{words[heading.end() :]}**" if heading else words)
            in_item = False
    return Description("\n".join(paragraphs).strip(), [" ".join(lines) for lines in bullets])


def without_html(text: str) -> str:
    """Blocks become lines, and list items start with a bullet sign."""
    closed = {tag[2].lower() for tag in _TAG.finditer(text) if tag[1]}
    names = (closed & _TAGS) | {"br"} | ({"li", "p"} if closed & _BLOCKS else set())
    tags = [tag for tag in _TAG.finditer(text) if tag[2].lower() in names]
    if not tags:
        return _unescaped(text)
    lines: list[list[Span]] = [[]]
    items: set[int] = set()
    bold, url, at = False, "", 0
    for tag in tags:
        lines[-1].append(Span(text[at : tag.start()], bold, url))
        at, opens, name = tag.end(), not tag[1], tag[2].lower()
        if name in _BOLD:
            bold = opens
        if name == "a":
            address = _HREF.search(tag[3])
            url = href(_unescaped(address[1])) if address else ""
        if name in _CELLS:
            lines[-1].append(Span(" "))
        # Editors wrap an item's text in a paragraph, which must not part it from its bullet.
        if name in _BLOCKS and not (name == "p" and opens and len(lines) - 1 in items):
            lines.append([])
        if name == "li" and opens:
            items.add(len(lines) - 1)
    lines[-1].append(Span(text[at:], bold, url))
    marked = ["".join(map(_marked, joined(line))).strip() for line in lines]
    if names & (_BLOCKS - {"br"}):  # In whole HTML, a line break of the source is a space.
        marked = [" ".join(line.split()) for line in marked]
    return "\n".join(f"• {line}" if n in items else line for n, line in enumerate(marked) if line)


def _marked(span: Span) -> str:
    text = _unescaped(span.text)
    core = marked = text.strip()
    if span.url:
        marked = f"[{core.replace('[', '(').replace(']', ')')}]({span.url})"
    if span.bold:
        marked = f"**{marked}**"
    return text.replace(core, marked, 1) if core else text


def _unescaped(text: str) -> str:
    """Unlike `html.unescape` alone, this leaves "?a=1&copy=2" as it is."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
