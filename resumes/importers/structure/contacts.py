"""Tell names, phone numbers and street addresses from other text."""

import re

from resumes.importers.lines import UNSPACED
from resumes.importers.periods import find_period
from resumes.importers.places import is_place
from resumes.importers.structure.pieces import EMAIL, URL
from resumes.importers.vocabulary import WORDS, is_heading, mentions, words_of

_PHONE = re.compile(
    r"(?<![\w/.-])(?:\(?\+ ?)?\(?\d(?:[ .()/–‑-]{0,3}[\dx]){6,15}(?: ?(?:x|ext\.?) ?\d+)?(?![\w@])"
)
_NOT_PHONE = re.compile(r"\d\d?[./-] ?\d\d?[./-] ?(?:19|20)\d\d|\d{5}-\d{4}|\d{4}-\d\d-\d\d")
_STREET = re.compile(
    r"^\d+\w?,? \w+.* \w+|^(?:unit|apt|suite|flat)\b|\w{4,}\.? \d+\w?(?:,|$)|\b\d{4,5} [^\W\d]{3}",
    re.I,
)


def find_phone(text: str) -> re.Match[str] | None:
    for match in _PHONE.finditer(text):
        period = find_period(match[0])
        if not (period and period.to - period.at > len(match[0]) - 3) and not _NOT_PHONE.fullmatch(
            match[0]
        ):
            return match
    return None


def has_contact(text: str) -> bool:
    return bool(EMAIL.search(text) or find_phone(text))


def is_street(text: str) -> bool:
    return len(text) < 80 and bool(_STREET.search(text)) and not find_period(text)


def may_be_name(text: str) -> bool:
    """Letters after a comma, as in "Ann Lee, RN", are not held against it."""
    name = text.partition(",")[0]
    words = words_of(name)
    if (
        not 1 <= len(name.split()) <= 6
        or len(text) > 60
        or re.search(r"[\d@:/&]", name)
        or URL.search(name)
    ):
        return False
    if is_heading(text) or mentions("not_names", name) or set(words) <= WORDS["labels"]:
        return False
    if UNSPACED.match(name):
        return len(name) <= 20
    return (
        len(name) > 2
        and not (name.islower() and len(words) != 2)
        and not ("," in text and is_place(text))
    )
