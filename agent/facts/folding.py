"""One spelling for each word."""

import re
import unicodedata
from functools import lru_cache

_DROPPED = re.compile(r"['’]s$|[.'’]")
_ACCENT = re.compile(r"[\u0300-\u036f\u00ad]")
_BRITISH = re.compile(r"(?<=\w{3}[iy])s(?=(?:ation|ing|e|ed|er)s?$)|(?<=\w{3}o)u(?=rs?$)")


@lru_cache(maxsize=32_768)
def fold(word: str) -> str:
    """Without case, accents, stops, a possessive or British spelling."""
    plain = _DROPPED.sub("", unaccented(word))
    return _BRITISH.sub(lambda letter: "z" * (letter[0] == "s"), plain)


def unaccented(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
