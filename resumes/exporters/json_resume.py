"""JSON Resume that passes its schema. What the schema has no place for goes in extra keys."""

import re
from typing import Any

from resumes.document import Document, Entry, Link, Profile, SectionKind
from resumes.document.dates import PRESENT, parse_date
from resumes.document.inline import href
from resumes.document.outline import outline
from resumes.exporters.addresses import uri
from resumes.exporters.rezzy_json import data_url, json_file
from resumes.importers.json_resume_names import AS_TYPED, NAMES, ONGOING

SCHEMA = "https://raw.githubusercontent.com/jsonresume/resume-schema/v1.0.0/schema.json"

_ATOM = r"[a-z0-9!#$%&'*+/=?^_`{|}~-]+"
_HOST_PART = r"[a-z0-9]+(?:-+[a-z0-9]+)*"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@{_HOST_PART}(?:\.{_HOST_PART})+", re.I | re.ASCII)
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
_SITE = re.compile(r"https?://(?:www\.)?([^/:?#]+)[^/]*(.*)", re.IGNORECASE)
# Themes choose a profile's icon by these names.
_NETWORKS = {
    "github.com": "GitHub",
    "gitlab.com": "GitLab",
    "linkedin.com": "LinkedIn",
    "twitter.com": "Twitter",
    "x.com": "X",
}


def write(document: Document, photo: bytes | None) -> bytes:
    printed = outline(document)
    resume: dict[str, Any] = {
        "$schema": SCHEMA,
        "basics": _basics(document.profile, photo if printed.photo else None),
    }
    stored = {section.id: section for section in document.sections}
    listed: list[dict[str, str]] = []
    for section in printed.sections:
        marks: dict[str, Any] = {}
        if section.kind == "custom" or any(other["kind"] == section.kind for other in listed):
            marks["section"] = len(listed)
        if section.kind == "custom":
            marks["type"] = section.heading
        listed.append(_filled({"kind": section.kind, "title": stored[section.id].title}))
        shown = {entry.id for entry in section.entries}
        resume.setdefault(NAMES[section.kind].section, []).extend(
            _entry(entry, section.kind) | marks
            for entry in stored[section.id].entries
            if entry.id in shown
        )
    resume["meta"] = {
        "language": document.language,
        "rezzy": {"kind": document.kind, "sections": listed},
    }
    return json_file(resume)


def _filled(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _conforming(key: str, typed: str, valid: str) -> dict[str, str]:
    return {key: valid, key + AS_TYPED: "" if typed == valid else typed}


def _basics(profile: Profile, photo: bytes | None) -> dict[str, Any]:
    profile = profile.model_copy(update=dict.fromkeys(profile.hidden_fields, ""))
    links = [_link(link) for link in profile.links if not link.hidden and (link.url or link.label)]
    # An unlabelled first link that is no known network is the person's own site.
    own_site = (
        links and "label" not in links[0] and links[0].get("network") not in _NETWORKS.values()
    )
    site = links.pop(0) if own_site else {}
    valid_email = profile.email if _EMAIL.fullmatch(profile.email) else ""
    return _filled(
        {
            "name": profile.name,
            "label": profile.headline,
            **_conforming("email", profile.email, valid_email),
            "phone": profile.phone,
            **{key: site.get(key) for key in ("url", "url" + AS_TYPED)},
            "summary": profile.summary,
            "location": _location(profile.location),
            "profiles": links,
            "image": photo and data_url(photo),
        }
    )


def _location(place: str) -> dict[str, str]:
    parts = place.split(", ")
    if len(parts) > 2 or any(part != part.strip() or not part for part in parts):
        return _filled({"address": place})
    return dict(zip(("city", "region"), parts, strict=False))


def _link(link: Link) -> dict[str, str]:
    address = uri(href(link.url))
    site = _SITE.fullmatch(address)
    host, path = site.groups() if site else ("", "")
    network = _NETWORKS.get(host.lower())
    return _filled(
        {
            "network": network or link.label or (host if host in link.url else ""),
            "username": path.strip("/").rpartition("/")[2] if network else "",
            **_conforming("url", link.url, address),
            "label": link.label,
        }
    )


def _entry(entry: Entry, kind: SectionKind) -> dict[str, Any]:
    keys = NAMES[kind].fields
    values: dict[str, Any] = {key: getattr(entry, field) for field, key in keys.items()}
    values |= _conforming(keys["url"], entry.url, uri(href(entry.url)))
    values |= _conforming(keys["start"], entry.start, _date(entry.start))
    implied = entry.end == PRESENT and entry.start and kind in ONGOING
    values |= _conforming(keys["end"], "" if implied else entry.end, _date(entry.end))
    values[keys["keywords"]] = list(filter(None, entry.keywords))
    values[keys["bullets"]] = [b.text for b in entry.bullets if b.text and not b.hidden]
    if "roles" in values:
        values["roles"] = entry.subject and [entry.subject]
    lone_date = kind in ONGOING and entry.start and not entry.end
    return _filled(values) | ({"current": False} if lone_date else {})


def _date(text: str) -> str:
    """Other programs get the year out of a label such as "Summer 2017"."""
    year = _YEAR.search(text)
    return str(parse_date(text) or (year[0] if year else ""))
