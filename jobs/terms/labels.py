"""The rows of labels that job boards print above a posting, in which every item is a term."""

import re

from jobs.terms.grammar import Role, is_filler, role
from jobs.terms.index import is_known
from jobs.terms.phrases import unknown_term
from jobs.terms.spotting import Mention, mentions

_NAME = re.compile(r"(?!and\b)\w[\w-]*")
_TAG = re.compile(r"[a-z.][\w.+#-]*")


def tags(text: str) -> list[Mention]:
    """The items of a row such as "python dbt data-warehouse". Any other text has none."""
    row = text.split()
    if len(row) < 2 or not all(_TAG.fullmatch(tag) and not is_filler(tag) for tag in row):
        return []
    known = {term.text: term for term in mentions(", ".join(row))}
    if len(known) * 3 < len(row):
        return []
    return [
        known[tag[0]]._replace(start=tag.start(), end=tag.end())
        if tag[0] in known
        else unknown_term(text, *tag.span(), "tool")
        for tag in _TAG.finditer(text)
    ]


def industries(text: str) -> list[Mention]:
    """The items of a line such as "Industry: Retail, Pet Care", even if it has no commas."""
    known = {term.start: term for term in mentions(text)}
    items: list[Mention] = []
    for word in _NAME.finditer(text):
        last = items[-1] if items else None
        if last and word.start() < last.end:
            continue
        item = known.get(word.start()) or unknown_term(text, *word.span(), "skill")
        if last and _are_one(last, text[last.end : item.start], item):
            item = unknown_term(text, items.pop().start, item.end, "skill")
            item = item._replace(key=last.key) if " " in last.text else item
        items.append(item)
    return items


def _are_one(first: Mention, gap: str, second: Mention) -> bool:
    if gap in (" / ", " & ", " and "):
        return " " not in second.text
    if gap != " " or " " in first.text or " " in second.text:
        return False
    return not is_known(first.key) or role(second.text) is Role.GENERIC
