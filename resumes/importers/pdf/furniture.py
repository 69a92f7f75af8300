"""Page numbers, and the headers and footers that repeat from page to page."""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from resumes.importers.pdf.fragments import Fragment
from resumes.importers.periods import find_period
from resumes.importers.vocabulary import heading_of, mentions, words_of

_EDGE = 0.11  # Of the page's height.
_PAGE = r"(?:page|seite|página|pagina|strona|sida|стр\.|страница)"
_NUMBER = re.compile(
    rf"(?:^|(?<=\s))(?:{_PAGE} ?\d\d?(?: ?(?:/|of|von|de|di|sur|van|z|из) ?\d\d?)?"
    r"|\d\d? ?(?:/|of) ?\d\d?|\d\d? ?\| ?page|第 ?\d+ ?页)$|^[-– ]*\d\d?[-– ]*$",
    re.IGNORECASE,
)


class Page(NamedTuple):
    fragments: list[Fragment]
    height: float


def take_furniture(pages: list[Page]) -> list[Fragment]:
    """Remove it from the pages, and return one copy of whatever is more than a page number."""
    _drop_repeated_letterhead(pages)
    at_edges = [_at_edges(page) for page in pages]
    seen = Counter(key for edges in at_edges for key in {_key(f) for f in edges})
    first = pages[0]
    above_foot = (
        f for f in first.fragments if f not in at_edges[0] or f.baseline < first.height / 2
    )
    on_first_page = "".join(words_of(" ".join(f.text for f in above_foot)))
    kept: dict[str, Fragment] = {}
    for number, (page, edges) in enumerate(zip(pages, at_edges, strict=True)):
        numbered = [f for f in edges if _NUMBER.search(f.text) and not find_period(f.text)]
        footer = [
            f
            for f in edges
            if f.baseline > page.height / 2 and mentions("not_names", f.text) and len(f.text) < 60
        ]
        for fragment in edges:
            words = _NUMBER.sub("", fragment.text) if fragment in numbered else fragment.text
            bare = "".join(words_of(words))
            beside_number = any(abs(f.baseline - fragment.baseline) < 2 for f in numbered + footer)
            repeated = seen[_key(fragment)] > 1 and not heading_of(words) and fragment.mark is None
            first_header = number == 0 and fragment.baseline < page.height / 2
            if fragment in numbered or ((repeated or beside_number) and not first_header):
                page.fragments.remove(fragment)
                if bare not in on_first_page:
                    kept.setdefault(bare, fragment)
    return list(kept.values())


def _drop_repeated_letterhead(pages: list[Page]) -> None:
    """The name and contact details may head every page, however far down they reach."""
    for page in pages[1:]:
        pairs = zip(pages[0].fragments[:12], page.fragments, strict=False)
        same = takewhile(
            lambda pair: pair[0].text == pair[1].text and _key(pair[0]) == _key(pair[1]), pairs
        )
        del page.fragments[: len(list(same))]


def _at_edges(page: Page) -> list[Fragment]:
    """The text near the top or bottom that a clear gap parts from the rest."""
    found: list[Fragment] = []
    for fragments, edge in ((page.fragments, 0.0), (page.fragments[::-1], page.height)):
        taken = 0
        # A page number may stand well inside a wide margin.
        reach = _EDGE * (1.6 if fragments and _NUMBER.search(fragments[0].text) else 1)
        for count, fragment in enumerate(fragments, 1):
            if abs(fragment.baseline - edge) > page.height * reach:
                break
            gap = abs(fragments[count].baseline - fragment.baseline) if fragments[count:] else 99
            if (
                gap > fragment.style.size * 1.9
                or (not taken and _NUMBER.search(fragment.text))
                or (
                    gap > 3
                    and fragment.style.size < fragments[count].style.size
                    and count < 4
                    and edge
                )
            ):
                taken = count
        found += fragments[:taken]
    return found


def _key(fragment: Fragment) -> tuple[str, int]:
    return re.sub(r"\b\d\d?\b", "", fragment.text), round(fragment.baseline / 4)
