"""Template tags that every template has."""

import json
from datetime import datetime, timedelta

from django import template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timesince

from resumes.document.words import Piece, compare_words

register = template.Library()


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


@register.filter
def compared_with(old: str, new: str) -> list[Piece]:
    return compare_words(old, new)


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()
