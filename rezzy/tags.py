"""Template tags that every template has."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import groupby, islice
from typing import NamedTuple

from django import template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.timesince import timesince

from agent.facts import Claim
from resumes.document.inline import Span, href, placed_spans, plain
from resumes.document.kinds import KINDS, field_label
from resumes.document.words import changes_to_show
from resumes.operations.describe import Row

register = template.Library()

# Only bullets and summaries have inline marks: in any other row, asterisks print as typed.
_MARKED_ROWS = {"Bullet", "Paragraph", "Summary", *(field_label(kind, "summary") for kind in KINDS)}


class _Letter(NamedTuple):
    text: str
    bold: bool
    doubted: bool


@register.simple_tag
def icon(name: str) -> SafeString:
    markup = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, static("icons.svg"), name)


@register.filter
def as_json(value: object) -> str:
    """For an attribute; the template escapes it like any other text."""
    return json.dumps(value, ensure_ascii=False)


@register.filter
def ago(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return "just now"
    return f"{timesince(moment, depth=1)} ago"


@register.simple_tag
def marked_change(row: Row, claims: Sequence[Claim] | None = None) -> SafeString:
    """A word-by-word diff of the text as it prints, with each unsupported claim picked out."""
    marked = row["label"] in _MARKED_ROWS
    old, new = _letters(row["old"], marked, ()), _letters(row["new"], marked, claims or ())
    runs = (
        ("mark" if doubted else tag, _formatted(list(run)))
        for tag, letters in _changed_runs(old, new)
        for doubted, run in groupby(letters, lambda letter: letter.doubted)
    )
    return format_html_join("", "<{0}>{1}</{0}>", runs)


def _letters(text: str, marked: bool, claims: Sequence[Claim]) -> list[_Letter]:
    # A claim quotes the text as typed: it may run across a mark, or be the address of a link.
    doubted = {
        at
        for claim in claims
        for found in re.finditer(rf"(?<![A-Za-z\d]){re.escape(claim.text)}(?![A-Za-z\d])", text)
        for at in range(*found.span())
    }
    doubted_links = {href(claim.text) for claim in claims}
    placed = placed_spans(text) if marked else [(0, Span(text))]
    letters: list[_Letter] = []
    for url, stretches in groupby(placed, lambda stretch: stretch[1].url):
        letters += [
            _Letter(letter, span.bold, at in doubted)
            for start, span in stretches
            for at, letter in enumerate(span.text, start)
        ]
        # The page hides where a link leads, and the owner is about to vouch for it.
        if url:
            letters += _unmarked(" (") + _unmarked(url, url in doubted_links) + _unmarked(")")
    return letters


def _changed_runs(old: list[_Letter], new: list[_Letter]) -> Iterator[tuple[str, list[_Letter]]]:
    changes = changes_to_show(_spelled(old), _spelled(new))
    before, after = iter(old), iter(new)
    for text, change in changes:
        was, now = islice(before, len(text)), islice(after, len(text))
        if change == "removed":
            yield "del", [*was, *_unmarked("\n" if changes.whole else "")]
        elif change == "added":
            yield "ins", list(now)
        else:
            yield from _kept_runs(list(zip(was, now, strict=True)))


def _kept_runs(pairs: list[tuple[_Letter, _Letter]]) -> Iterator[tuple[str, list[_Letter]]]:
    """Words that only gain or lose their bold are a change too."""
    for differs, run in groupby(pairs, lambda pair: pair[0].bold != pair[1].bold):
        was, now = map(list, zip(*run, strict=True))
        yield from [("del", was), ("ins", now)] if differs else [("span", now)]


def _formatted(letters: list[_Letter]) -> SafeString:
    runs = ((bold, _spelled(list(run))) for bold, run in groupby(letters, lambda one: one.bold))
    parts = ([format_html("<b>{}</b>", words) if bold else words] for bold, words in runs)
    return format_html_join("", "{}", parts)


def _spelled(letters: list[_Letter]) -> str:
    return "".join(letter.text for letter in letters)


def _unmarked(text: str, doubted: bool = False) -> list[_Letter]:
    return [_Letter(letter, bold=False, doubted=doubted) for letter in text]


@register.filter
def without_marks(quote: str) -> str:
    """For a stretch of marked text, which may hold only one end of a mark."""
    return re.sub(r"\*\*|^([^\[]*)\]\(\S*\)|\[(?![^\[]*\])", r"\1", plain(quote))


@register.filter
def as_chat(text: str) -> SafeString:
    """Claude is asked for plain text, but stray Markdown should not show. No link is live."""
    parts = re.sub(r"^#{1,6} +|`", "", text, flags=re.MULTILINE).split("**")
    if len(parts) % 2 == 0:
        parts[-2:] = ["**".join(parts[-2:])]
    runs = (("b" if at % 2 else "span", part) for at, part in enumerate(parts) if part)
    return format_html_join("", "<{0}>{1}</{0}>", runs)


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()
