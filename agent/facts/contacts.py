"""Email addresses, phone numbers and links, which must be ones that the owner gave."""

import re
from collections.abc import Iterator

from agent.facts.claim import Doubt
from agent.facts.passage import Passage
from agent.facts.record import Record

ADDRESS = re.compile(
    r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)[^\s()]*[^\s().,;]"
    r"|(?<![\w.-])(?:[\w-]+\.)+(?:com|org|net|io|dev|me)/[^\s()]*[^\s().,;]"
    r"|(?<![\w,.])(?:\+\d[\d ().-]{8,18}\d|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4})"
)
_PHONE = re.compile(r"\d[\d\s().\u2010-\u2015-]{5,}\d")
_NOISE = re.compile(r"^(?:https?://|mailto:|tel:)?(?:www\.)?|/$")
_LONGEST_PREFIX = 3  # Digits of a country code.


def address_doubts(text: str, start: int, end: int, record: Record) -> Iterator[Doubt]:
    address = _NOISE.sub("", text[start:end].casefold())
    is_phone = "@" not in address and "/" not in address and _PHONE.search(address)
    if is_phone:
        address = _digits(address)
    gives = _gives_number if is_phone else _gives_address
    if not record.backs(lambda passage: gives(address, passage)):
        reason = f"You have not given this {'phone number' if is_phone else 'address'}."
        yield Doubt(start, end, reason, f"*:contact:{address}")


def _digits(number: str) -> str:
    return re.sub(r"\(0\)|\D", "", number).lstrip("0")


def _gives_number(digits: str, passage: Passage) -> bool:
    return any(
        (digits.endswith(known) or known.endswith(digits))
        and abs(len(digits) - len(known)) <= _LONGEST_PREFIX
        for known in map(_digits, _PHONE.findall(passage.text))
    )


def _gives_address(address: str, passage: Passage) -> bool:
    text = passage.text.casefold()
    if re.search(rf"(?:(?<![\w.@-])|www\.){re.escape(address)}(?![\w-]|\.\w)", text):
        return True
    # "My GitHub is dreyes" gives github.com/dreyes.
    host, _, path = address.partition("/")
    parts = (host.split(".")[0], path.rpartition("/")[2])
    said = set(re.findall(r"[\w-]+", text))
    return bool(path) and not passage.field and said.issuperset(parts)
