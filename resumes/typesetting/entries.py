"""Which of an entry's fields go on which line."""

from itertools import groupby
from typing import NamedTuple

from resumes.document.content import SectionKind
from resumes.document.languages import Language
from resumes.document.outline import DATE_DASH, PrintedEntry, employer_key
from resumes.typesetting.marks import Pair, mark_values
from resumes.typesetting.runs import Line, Role, Run, field, joined, recast

DOT = " · "
_LIST_KINDS = ("skills", "languages", "interests")
_LED_BY_ORGANIZATION = ("experience", "volunteering", "education")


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
    inline: bool
    organization_first: bool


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
    return kind in _LIST_KINDS and not any(rest)


def head_rows(kind: SectionKind, entry: Fields, how: Arrangement, words: Language) -> list[Row]:
    """The lines above an entry's prose. Whatever is missing, the rest closes up."""
    title, subject, organization = entry.title, entry.subject, entry.organization
    if kind == "education" and title:
        role = title[0].role
        title, subject = joined([title, recast(subject, role)], words.comma), []
    if how.organization_first and organization and kind in _LED_BY_ORGANIZATION:
        title, organization = recast(organization, "title"), recast(title, "subtitle")
    second = joined([subject, organization], DOT, "aside")
    if not title:
        title, second = recast(second, "title"), []
    dates = [] if how.dates == "margin" else entry.dates
    # A publication's authors come before its publisher, as in a citation.
    before, after = (entry.detail, []) if kind == "publications" else ([], entry.detail)

    if how.dates == "below":
        if how.inline:
            title, second = joined([title, second], DOT, "aside"), []
        when_and_where = joined([dates, entry.location], DOT)
        lines = [title, before, second, when_and_where, after, entry.url]
        rows = [Row(line, []) for line in lines]
    elif how.inline or not (second or before):
        rows = [
            Row(joined([title, second, entry.location], DOT, "aside"), dates),
            Row(joined([entry.detail, entry.url], DOT, "aside"), []),
        ]
    elif how.dates == "margin":
        place = joined([second, entry.location], DOT, "aside")
        lines = [title, before, place, joined([after, entry.url], DOT, "aside")]
        rows = [Row(line, []) for line in lines]
    else:
        aside, url = (entry.location, entry.url) if entry.location else (entry.url, [])
        rows = [
            Row(title, dates),
            Row(before, []),
            Row(second, aside),
            Row(joined([after, url], DOT, "aside"), []),
        ]
    return [row if row.text else Row(row.aside, []) for row in rows if row.text or row.aside]
