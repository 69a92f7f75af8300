"""Which of an entry's fields go on which line."""

from itertools import groupby
from typing import NamedTuple

from resumes.document.content import SectionKind
from resumes.document.languages import Language
from resumes.document.layout import Structure
from resumes.document.outline import DATE_DASH, PrintedEntry, employer_key
from resumes.typesetting.frame import Zone
from resumes.typesetting.marks import Pair, mark_values
from resumes.typesetting.runs import Line, Role, Run, field, joined, recast, text_of

LIST_KINDS = ("skills", "languages", "interests")
GUTTER = 12  # Between a margin and its text, or a title and its date.

_NARROW = 230  # A column narrower than this has room for nothing beside a title.
_SHORT_LINE = 70  # Characters.
_AT_ORGANIZATIONS = ("experience", "volunteering", "education")


class Fields(NamedTuple):
    """An entry's text, ready to arrange. An empty field is an empty line."""

    title: Line
    subject: Line
    organization: Line
    location: Line
    dates: Line
    detail: Line
    url: Line
    summary: Line
    keywords: list[Line]


class Row(NamedTuple):
    text: Line
    aside: Line  # At the far end of the line.


class Arrangement(NamedTuple):
    dates: str  # "right", "margin" or "below".
    narrow: bool
    inline: bool
    organization_first: bool


def arrangement(structure: Structure, zone: Zone) -> Arrangement:
    narrow = zone.is_side or zone.width < _NARROW
    return Arrangement(
        dates="below" if narrow else structure.date_position,
        narrow=narrow,
        inline=structure.entry_style == "inline" and not narrow,
        organization_first=structure.organization_first,
    )


def margin_width(zone: Zone, how: Arrangement, for_dates: float) -> float:
    """Of the margin that holds headings or dates."""
    most = zone.width * 0.25
    return min(most, max(most * 0.7, for_dates)) if how.dates == "margin" else most * 0.84


def fields_of(pair: Pair[PrintedEntry]) -> Fields:
    old, new = pair.old, pair.new
    below_head = "" if pair.mark == "moved" else pair.mark

    def text(name: str, role: Role) -> Line:
        was, now = getattr(old, name), getattr(new, name)
        mark = below_head if role == "prose" and new.title else pair.mark
        return field(was, now, role, f"{new.id}.{name}", mark) if was or now else []

    return Fields(
        title=text("title", "title"),
        subject=text("subject", "subtitle"),
        organization=text("organization", "subtitle"),
        location=text("location", "aside"),
        dates=joined([text("start", "date"), text("end", "date")], DATE_DASH),
        detail=text("detail", "text"),
        url=[run._replace(url=new.href) for run in text("url", "link")],
        summary=text("summary", "prose"),
        keywords=[
            [Run(keyword, "text", f"{new.id}.keywords", mark)]
            for keyword, mark in mark_values(old.keywords, new.keywords, pair.mark)
        ],
    )


def by_employer(
    kind: SectionKind, pairs: list[Pair[PrintedEntry]]
) -> list[list[Pair[PrintedEntry]]]:
    """As `PrintedSection.groups`, but a changed employer stands alone so that its mark shows."""

    def employers(pair: Pair[PrintedEntry]) -> tuple[object, ...]:
        return employer_key(kind, pair.new), pair.old.organization

    return [list(group) for _, group in groupby(pairs, employers)]


def is_list_item(kind: SectionKind, entry: Fields) -> bool:
    """Whether it reads as "Label: this, that", like a skill category or a language."""
    rest = (entry.subject, entry.organization, entry.location, entry.dates, entry.url)
    return kind in LIST_KINDS and not any(rest)


def list_label(entry: Fields) -> Line:
    """A level follows the label if keywords are its values, and is otherwise the value itself."""
    level = recast(entry.detail, "aside") if entry.keywords else []
    return _dotted(recast(entry.title, "label"), level)


def head_rows(kind: SectionKind, entry: Fields, how: Arrangement, words: Language) -> list[Row]:
    """The lines above an entry's prose. Whatever is missing, the rest closes up."""
    title, subject, organization = entry.title, entry.subject, entry.organization
    if kind == "education" and title:
        role = title[0].role
        title, subject = joined([title, recast(subject, role)], words.comma), []
    swapped = bool(title and organization) and how.organization_first and kind in _AT_ORGANIZATIONS
    if swapped:
        title, organization = recast(organization, "title"), recast(title, "subtitle")
    second = _dotted(subject, organization)
    if not title:
        title, second = recast(second, "title"), []
    dates, place, url = [] if how.dates == "margin" else entry.dates, entry.location, entry.url
    # A publication's authors come before its publisher, as in a citation.
    authors, detail = (entry.detail, []) if kind == "publications" else ([], entry.detail)

    rows: list[tuple[Line, Line]]
    if how.narrow:
        lines = [title, authors, second, _dotted(dates, place), detail, url]
        rows = [(line, []) for line in lines]
    elif how.dates == "below":
        lines = [_dotted(title, second), authors] if how.inline else [title, authors, second]
        rows = [(line, []) for line in (*lines, _dotted(dates, place, url), detail)]
    elif how.inline and len(text_of(title + second + place + url)) < _SHORT_LINE:
        rows = [(_dotted(title, second, place, url), dates), (entry.detail, [])]
    elif how.inline or not (second or authors):
        rows = [(_dotted(title, second, place), dates), (_dotted(entry.detail, url), [])]
    elif how.dates == "margin":
        rows = [(line, []) for line in (title, authors, _dotted(second, place, url), detail)]
    elif swapped and place:
        rows = [(title, place), (second, dates), (_dotted(detail, url), [])]
    else:
        aside, url = (place, url) if place else (url, [])
        rows = [(title, dates), (authors, []), (second, aside), (_dotted(detail, url), [])]
    return [Row(text, aside) if text else Row(aside, []) for text, aside in rows if text or aside]


def employer_row(name: Line, place: Line, how: Arrangement) -> Row:
    """The line over several positions at one employer."""
    name = recast(name, "employer")
    beside = how.dates == "right" and not how.inline
    return Row(name, place) if beside else Row(_dotted(name, place), [])


def _dotted(*parts: Line) -> Line:
    return joined(parts, " · ", "aside")
