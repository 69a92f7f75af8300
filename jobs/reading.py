"""Reads a posting from a web page, a text file or pasted text."""

import html
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

import charset_normalizer
import lxml.etree
import lxml.html
from lxml.html import HtmlElement

MAX_BYTES = 5_000_000
MAX_CHARACTERS = 30_000
MAX_FIELD_CHARACTERS = 200

_LEAST_PAGE_CHARACTERS = 200
_MOST_WALL_CHARACTERS = 700
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_OTHER_FILES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word, Pages or ZIP file",
    b"\xd0\xcf\x11\xe0": "an old Word file",
    b"{\\rtf": "an RTF file",
    b"\xff\xd8\xff": "a picture",
    b"\x89PNG": "a picture",
}
_HTML = re.compile(
    r"\s*<(?:[!?]|(?:html|head|body|meta|script|div|p|h\d|ul|main|article)[\s>])", re.I
)
_WALL = re.compile(
    r"(?:enable|turn on|requires?) (?:javascript|cookies)|(?:sign|log) ?in to|are (?:a )?human"
    r"|checking your browser|access denied",
    re.IGNORECASE,
)
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\ufeff\ud800-\udfff]")
_BLOCKS = ("p", "div", "br", "li", "ul", "ol", "tr", "section", "h1", "h2", "h3", "h4", "h5", "h6")
_SCHEMA_PARTS = {
    "responsibilities": "Responsibilities",
    "qualifications": "Qualifications",
    "skills": "Skills",
    "educationRequirements": "Education",
    "experienceRequirements": "Experience",
}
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


def read_posting(data: bytes, filename: str = "") -> ReadPosting:
    """The content decides the format; the file's name only appears in refusals."""
    name = f"“{filename}”" if filename else "The posting"
    if len(data) > MAX_BYTES:
        raise Unreadable(f"{name} is larger than {MAX_BYTES // 10**6} MB. Paste its text instead.")
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Unreadable(f"{name} is {kind}. Copy its text and paste it instead.")
    decoded = charset_normalizer.from_bytes(data, threshold=1, cp_isolation=_ENCODINGS).best()
    if decoded is None or "\0" in str(decoded):
        raise Unreadable(f"{name} is neither text nor a web page. Copy it and paste it instead.")
    source = _INVISIBLE.sub("", str(decoded))
    if not source.strip():
        raise Unreadable(f"{name} is empty.")
    is_page = _HTML.match(source)
    # Only a page is cut: its reader cannot shorten it, and its tail is seldom the posting.
    if not is_page and (length := len(_tidy(source))) > MAX_CHARACTERS:
        raise Unreadable(
            f"{name} has {length:,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Keep the duties and qualifications, and leave out the rest."
        )
    *fields, text = _from_page(source) if is_page else _from_text(source)
    title, company, place = (" ".join(_tidy(f).split())[:MAX_FIELD_CHARACTERS] for f in fields)
    return ReadPosting(title, company, place, _tidy(text)[:MAX_CHARACTERS].rstrip())


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in _INVISIBLE.sub("", text).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _from_text(source: str) -> ReadPosting:
    text = _tidy(source)[:MAX_CHARACTERS]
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


def _from_page(source: str) -> ReadPosting:
    page = _parsed(source)
    stated = next(map(_from_schema, _job_postings(page)), ReadPosting("", "", "", ""))
    if len(stated.text) >= _LEAST_PAGE_CHARACTERS:
        return stated
    site = page.xpath("string(//meta[@property='og:site_name']/@content)")
    heading = page.xpath("string(//h1)").strip() or page.xpath("string(//title)")
    guessed = _from_text(_main_text(page) or stated.text)
    if not guessed.text:
        raise Unreadable(
            "The page shows no posting: it may need a login or scripts. "
            "Copy the posting's text and paste it instead."
        )
    return ReadPosting(
        stated.title or heading.replace(site, "").strip(" :|-–·") or guessed.title,
        stated.company or guessed.company or (site if site and site in guessed.text else ""),
        stated.place or guessed.place,
        guessed.text,
    )


def _main_text(page: HtmlElement) -> str:
    """Empty if all that the page shows is a login form or a plea for scripts."""
    warnings.filterwarnings("ignore", "SOCKS support")  # From trafilatura's unused downloader.
    import trafilatura  # Slow to load, and most postings do without it.

    asks_password = bool(page.xpath("//input[@type='password']"))
    text = trafilatura.extract(page, include_comments=False, favor_recall=True) or ""
    walled = len(text) < _MOST_WALL_CHARACTERS and (asks_password or _WALL.search(text))
    return "" if walled or len(text) < _LEAST_PAGE_CHARACTERS else text


def _parsed(markup: str) -> HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True)
    page: HtmlElement | None = lxml.etree.fromstring(_INVISIBLE.sub("", markup).encode(), parser)
    return lxml.html.Element("html") if page is None else page


def _job_postings(page: HtmlElement) -> Iterator[dict[str, Any]]:
    for script in page.xpath("//script[contains(@type, 'ld+json')]"):
        try:
            yield from _typed_job_posting(json.loads(script.text or "", strict=False))
        except (ValueError, RecursionError):
            continue  # The page's own text remains.
    for scope in page.xpath("//*[contains(@itemtype, 'schema.org/JobPosting')]"):
        yield _microdata(scope)


def _typed_job_posting(node: Any) -> Iterator[dict[str, Any]]:
    for item in _each(node):
        if isinstance(item, dict):
            if "JobPosting" in str(item.get("@type")):
                yield item
            yield from _typed_job_posting(item.get("@graph") or item.get("mainEntity"))


def _microdata(scope: HtmlElement) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    for element in scope.xpath(".//*[@itemprop]"):
        if element.xpath("ancestor::*[@itemscope][1]") == [scope]:
            markup = lxml.html.tostring(element, encoding="unicode", with_tail=False)
            nested = _microdata(element) if "itemscope" in element.attrib else None
            properties.setdefault(element.get("itemprop"), nested or element.get("content", markup))
    return properties


def _from_schema(posting: dict[str, Any]) -> ReadPosting:
    title = _said(posting.get("title") or posting.get("name"))
    parts = [_said(posting.get("description"))]
    for name, heading in _SCHEMA_PARTS.items():
        if (said := _said(posting.get(name))) and said not in parts[0]:
            parts.append(f"{heading}:\n{said}")
    if any(parts) and not parts[0].startswith(title):
        parts.insert(0, title)
    places = dict.fromkeys(filter(None, map(_place, _each(posting.get("jobLocation")))))
    if posting.get("jobLocationType") == "TELECOMMUTE":
        places["Remote"] = None
    company = _said(posting.get("hiringOrganization"))
    return ReadPosting(title, company, "; ".join(places), "\n\n".join(parts).strip())


def _place(location: Any) -> str:
    address = location.get("address", location) if isinstance(location, dict) else location
    if not isinstance(address, dict):
        return _said(address)
    parts = (_said(address.get(f"address{part}")) for part in ("Locality", "Region", "Country"))
    return ", ".join(dict.fromkeys(filter(None, parts))) or _said(address)


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _said(value: Any) -> str:
    """A schema.org value as plain text. It may be markup, a thing with a name, or a list."""
    values = (
        item.get("name") or item.get("credentialCategory") if isinstance(item, dict) else item
        for item in _each(value)
    )
    return "\n".join(_without_markup(item) for item in values if isinstance(item, str)).strip()


def _without_markup(markup: str) -> str:
    if "<" not in markup:
        markup = html.unescape(markup)  # Many sites escape the description twice.
    if not re.search(r"</\w|<br", markup, re.IGNORECASE):
        return _tidy(html.unescape(markup))
    root = _parsed(" ".join(markup.split()))
    lxml.etree.strip_elements(root, "script", "style", with_tail=False)
    pieces = []
    for event, element in lxml.etree.iterwalk(root, events=("start", "end")):
        pieces.append("\n" if element.tag in _BLOCKS else " " if element.tag == "td" else "")
        if event == "start":
            pieces.append(("- " if element.tag == "li" else "") + (element.text or ""))
        else:
            pieces.append(element.tail or "")
    lines = re.sub(r"\n+", "\n", _tidy("".join(pieces)))
    return re.sub(r"(?m)^-\n", "- ", lines)
