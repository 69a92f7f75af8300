"""Links in the strict form that other programs insist on."""

import re
from urllib.parse import quote, urlsplit

_STRAY_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")
_AUTHORITY = re.compile(r"(?:[\w.~:-]+@)?[\w.~-]+(?::\d+)?", re.ASCII)


def uri(link: str) -> str:
    """The link as RFC 3986 spells it, or "" if it cannot be spelled so."""
    try:
        parts = urlsplit(link)
        host = parts.netloc.encode("idna").decode()
        _ = parts.port
    except ValueError:
        return ""
    if parts.scheme.startswith("http") and not _AUTHORITY.fullmatch(host):
        return ""
    rest, mark, fragment = link.replace(parts.netloc, host, 1).partition("#")
    return _escaped(rest) + mark + _escaped(fragment)


def _escaped(text: str) -> str:
    return quote(_STRAY_PERCENT.sub("%25", text), safe="%/:?@!$&'()*+,;=")
