"""Template tags that every template has."""

import json
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby

from django import template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.timesince import timesince

from agent.facts import Claim
from resumes.document.words import changes_to_show

register = template.Library()

_SHORT_TEXT = 30  # Characters that can share a line with their replacement.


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
def marked_change(old: str, new: str, claims: Sequence[Claim] | None = None) -> SafeString:
    """A word-by-word diff, with the very words of each unsupported claim picked out."""
    doubted = {
        at
        for claim in claims or ()
        for found in re.finditer(rf"(?<![A-Za-z\d]){re.escape(claim.text)}(?![A-Za-z\d])", new)
        for at in range(*found.span())
    }
    runs, start = [], 0
    for text, change in changes_to_show(old, new):
        if change == "removed":
            replaced_sentence = new and text == old and len(old) > _SHORT_TEXT
            runs.append(("del", f"{text}\n" if replaced_sentence else text))
            continue
        for in_doubt, run in groupby(enumerate(text, start), lambda pair: pair[0] in doubted):
            tag = "mark" if in_doubt else "ins" if change == "added" else "span"
            runs.append((tag, "".join(character for _, character in run)))
        start += len(text)
    return format_html_join("", "<{0}>{1}</{0}>", runs)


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
