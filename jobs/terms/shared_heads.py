"""Words that share a noun: "payment and logistics systems" speaks of payment systems too."""

import re
from collections.abc import Iterator

from jobs.terms.grammar import DEED_ENDINGS, FILLER, SYSTEM, Role, is_plural, role
from jobs.terms.index import is_spelling

_LAST_ITEM = re.compile(
    r" (?:and|or|and/or|&) (?=(?P<modifier>[\w-]+) (?P<head>\w+)(?![\w-])(?: (?P<next>\w+))?)"
)
_EARLIER_ITEMS = re.compile(
    r"(?<![\w-])(?:(?P<lead>[\w-]+) )?(?P<items>[\w-]+(?:(?:, [a-z][\w-]*)+,?)?)$"
)
_MODIFIERS = (Role.NOUN, Role.GENERIC, Role.ADJECTIVE, Role.GERUND)
_DETERMINERS = ("a", "an", "the", "our", "my", "their", "its")
_REACH = 80  # Characters.


def spelled_out(line: str) -> Iterator[str]:
    """Each earlier item with the shared noun, unless it may as well be a thing of its own."""
    for last in _LAST_ITEM.finditer(line):
        modifier, head = last["modifier"], last["head"]
        ends_there = not last["next"] or role(last["next"]) in FILLER
        if not (ends_there and role(head) not in FILLER and _modifies(modifier, head)):
            continue
        earlier = _EARLIER_ITEMS.search(line, max(last.start() - _REACH, 0), last.start())
        if not earlier:
            continue
        lead, items = earlier["lead"] or "", earlier["items"].rstrip(",").split(", ")
        if all(role(item) in _MODIFIERS and not is_plural(item) for item in items):
            for before, item in zip([lead, *[""] * len(items)], items, strict=False):
                if _needs_a_head(item, lead.lower(), modifier, head):
                    yield f"{before} {item} {head}".lstrip()


def _modifies(word: str, head: str) -> bool:
    """Any word that the vocabulary does not know may be a verb: "and troubleshoot systems"."""
    is_adjective = role(word) is Role.ADJECTIVE and not word.endswith("ed")
    return (is_adjective and is_plural(head)) or is_spelling(word) or is_spelling(f"{word} {head}")


def _needs_a_head(item: str, lead: str, modifier: str, head: str) -> bool:
    if lead.endswith("ing") and modifier.endswith("ing"):  # "taking payment and testing systems"
        return False
    if is_plural(head) or re.fullmatch(SYSTEM, head.lower()):
        return True
    # Not "the product and email marketing", nor "design and project management".
    return lead not in _DETERMINERS and not item.lower().endswith(DEED_ENDINGS)
