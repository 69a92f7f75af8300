"""A posting on a web page: what its schema.org data states, or else its main text."""

import html
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

import lxml.etree
import lxml.html
from lxml.html import HtmlElement
lazy import trafilatura  # Slow to load, and most postings do without it.

from jobs.reading.text import INVISIBLE, ReadPosting, Unreadable, from_text, tidy

_LEAST_PAGE_CHARACTERS = 200
_MOST_WALL_CHARACTERS = 700
_WALL = re.compile(
    r"(?:enable|turn on|requires?) (?:javascript|cookies)|(?:sign|log) ?in to|are (?:a )?human"
    r"|checking your browser|access denied",
    re.IGNORECASE,
)
_BLOCKS = ("p", "div", "br", "li", "ul", "ol", "tr", "section", "h1", "h2", "h3", "h4", "h5", "h6")
_SCHEMA_PARTS = {
    "responsibilities": "Responsibilities",
    "qualifications": "Qualifications",
    "skills": "Skills",
    "educationRequirements": "Education",
    "experienceRequirements": "Experience",
}


def from_page(source: str) -> ReadPosting:
    page = _parsed(source)
    stated = next(map(_from_schema, _job_postings(page)), ReadPosting("", "", "", ""))
    if len(stated.text) >= _LEAST_PAGE_CHARACTERS:
        return stated
    site = page.xpath("string(//meta[@property='og:site_name']/@content)")
    heading = page.xpath("string(//h1)").strip() or page.xpath("string(//title)")
    guessed = from_text(_main_text(page) or stated.text)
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
    asks_password = bool(page.xpath("//input[@type='password']"))
    text = trafilatura.extract(page, include_comments=False, favor_recall=True) or ""
    walled = len(text) < _MOST_WALL_CHARACTERS and (asks_password or _WALL.search(text))
    return "" if walled or len(text) < _LEAST_PAGE_CHARACTERS else text


def _parsed(markup: str) -> HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True)
    page: HtmlElement | None = lxml.etree.fromstring(INVISIBLE.sub("", markup).encode(), parser)
    return lxml.html.Element("html") if page is None else page


def _job_postings(page: HtmlElement) -> Iterator[dict[str, Any]]:
    for script in page.xpath("//script[contains(@type, 'ld+json')]"):
        try:
            yield from _typed_job_posting(json.loads(script.text or "", strict=False))
        except ValueError, RecursionError:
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
        return tidy(html.unescape(markup))
    root = _parsed(" ".join(markup.split()))
    lxml.etree.strip_elements(root, "script", "style", with_tail=False)
    pieces = []
    for event, element in lxml.etree.iterwalk(root, events=("start", "end")):
        pieces.append("\n" if element.tag in _BLOCKS else " " if element.tag == "td" else "")
        if event == "start":
            pieces.append(("- " if element.tag == "li" else "") + (element.text or ""))
        else:
            pieces.append(element.tail or "")
    lines = re.sub(r"\n+", "\n", tidy("".join(pieces)))
    return re.sub(r"(?m)^-\n", "- ", lines)
