"""One spelling for each word."""

import re
import unicodedata
from functools import lru_cache

_DROPPED = re.compile(r"['’]s$|[\u0300-\u036f.'’]")
_BRITISH = re.compile(r"(?<=\w{3}[iy])s(?=(?:ation|ing|e|ed|er)s?$)|(?<=\w{3}o)u(?=rs?$)")


@lru_cache(maxsize=32_768)
def fold(word: str) -> str:
    """Without case, accents, stops, a possessive or British spelling."""
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", word).casefold())
    return _BRITISH.sub(lambda letter: "z" * (letter[0] == "s"), plain)
