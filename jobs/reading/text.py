"""A posting as plain text, with the title, employer and place that its first lines give."""

import re
from typing import NamedTuple

MAX_CHARACTERS = 30_000

INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\ufeff\ud800-\udfff]")
_ROLE = re.compile(
    r"\b(?:\w{2,}(?:[eo]r|ist|ian|ant|yst)|nurse|rn|lead|head|chef|cook|clerk|intern|associate|agent"
    r"|architect|executive|representative|attorney|counsel|paralegal|mechanic|aide|president)\b",
    re.IGNORECASE,
)
_NOT_A_TITLE = re.compile(
    r"^(?:about|our|we|you|why|who|what|dear|job)\b|[.!?:]$|: ", re.IGNORECASE
)
_PLACE = re.compile(
    r"(?!Why |About )[A-Z][\w.'’-]+(?: [A-Z][\w.'’-]+){0,2}, "
    r"(?:[A-Z]{2}(?: \d{5})?(?:, [A-Z][\w ]+)?|[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
    r"|Remote(?: ?[(,-].{2,30})?"
)
_NAME = re.compile(r"(?!Full|Part|Remote|Hybrid)[A-Z][\w&.'’-]*(?: (?:[A-Z][\w&.'’-]*|of|&)){0,5}")
_LEGAL_FORM = re.compile(r".+,? (?:Inc|LLC|Ltd|Limited|GmbH|PLC|Corp|Corporation)\.?")
_ABOUT = re.compile(rf"^About (?!(?i:the|this|us|you|your|our)\b)({_NAME.pattern}):?$", re.M)
_HEAD_LINES = 5


class Unreadable(Exception):
    """No posting could be read. The message says why, in words for whoever asked."""


class ReadPosting(NamedTuple):
    title: str
    company: str
    place: str
    text: str


def tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in INVISIBLE.sub("", text).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def from_text(source: str) -> ReadPosting:
    text = tidy(source)[:MAX_CHARACTERS]
    bare = "\n".join(line.replace("**", "").strip("# ") for line in text.splitlines() if line)
    head = bare.splitlines()[:_HEAD_LINES] or [""]
    title, company = (
        _labelled(bare, "job title|title|position"),
        _labelled(bare, "company|employer"),
    )
    if not title and len(head[0].split()) <= 12 and not _NOT_A_TITLE.search(head[0]):
        role, _, employer = head[0].partition(" at ")
        if _ROLE.search(role):
            title, company = role, company or (employer if employer[:1].isupper() else "")
    below = [line for line in head[1:] if line != head[0]]
    places = [line for line in below if _PLACE.fullmatch(line) and not _LEGAL_FORM.fullmatch(line)]
    if title and not company and places and below[1:2] == places[:1] and _NAME.fullmatch(below[0]):
        company = below[0]  # The usual heading: title, employer, place.
    company = company or next(filter(_LEGAL_FORM.fullmatch, (b for b in below if len(b) < 60)), "")
    company = company or next(iter(_ABOUT.findall(bare)), "")
    return ReadPosting(title, company, _labelled(bare, "location") or next(iter(places), ""), text)


def _labelled(text: str, labels: str) -> str:
    found = re.search(rf"^(?:{labels}) ?: ?(.{{2,120}})$", text, re.IGNORECASE | re.MULTILINE)
    return found[1].partition(" (")[0] if found else ""
