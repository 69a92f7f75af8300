"""Text that takes more room than it earns, judged on the typeset pages."""

from collections import defaultdict
from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.checks.phrasing import KEEP_THE_FACTS, counted, opening_of
from resumes.checks.printed import printed_entries
from resumes.document import Document
from resumes.document.inline import plain
from resumes.document.outline import Outline
from resumes.typesetting import Page, Spot, measure

_LONG_LINES = 3
_LONG_CHARACTERS = 260  # In a narrow column even a short bullet takes three lines.
_FAR_TOO_MANY_LINES = 5
_SHORT_LINE_SHARE = 0.12
_MOST_SHORT_LINES = 3
_SHORT_PAGE_SHARE = 0.15


def bullet_lengths(printed: Outline, pages: list[Page]) -> Iterator[Finding]:
    widths = _line_widths(pages)
    short_ends: list[tuple[float, Finding]] = []
    for section, entry in printed_entries(printed):
        for bullet in entry.bullets:
            target = f"{bullet.id}.text"
            lines, characters = widths[target], len(plain(bullet.text))
            wordy = len(lines) >= _LONG_LINES and characters > _LONG_CHARACTERS
            if wordy or (len(lines) >= _FAR_TOO_MANY_LINES and not section.side):
                message = f"{opening_of(bullet)} runs to {len(lines)} lines, too long to skim."
                request = f"Shorten or split the bullet {opening_of(bullet)}. {KEEP_THE_FACTS}"
                yield Finding("long-bullet", message, target, "advice", request=request)
            elif len(lines) > 1 and (share := lines[-1] / max(lines)) < _SHORT_LINE_SHARE:
                message = f"{opening_of(bullet)} spills a word or two on to a line of their own."
                request = (
                    f"Trim a few words from the bullet {opening_of(bullet)} so that it takes "
                    f"{counted(len(lines) - 1, 'line')}. Keep every fact, and add none."
                )
                finding = Finding("short-last-line", message, target, "advice", request=request)
                short_ends.append((share, finding))
    short_ends.sort(key=lambda each: each[0])
    yield from (finding for _, finding in short_ends[:_MOST_SHORT_LINES])


def nearly_empty_page(
    document: Document, photo: bytes | None, pages: list[Page]
) -> Iterator[Finding]:
    last = pages[-1]
    # Measuring means typesetting again, which a page that is plainly in use does not need.
    if len(pages) == 1 or any(spot.y > last.height / 3 for spot in last.spots):
        return
    extent = measure(document, photo)
    if extent.last_page_lines <= extent.lines_per_page * _SHORT_PAGE_SHARE:
        message = f"Page {len(pages)} holds only {counted(extent.last_page_lines, 'line')}."
        request = f"{message} {fit_request(len(pages) - 1)}"
        yield Finding("short-last-page", message, first_target(last), "advice", request=request)


def fit_request(pages: int) -> str:
    return (
        f"Bring it down to {counted(pages, 'page')}, by tightening the spacing or the wording. "
        "Hide rather than delete, and add nothing."
    )


def first_target(page: Page) -> str:
    return page.spots[0].target if page.spots else ""


def _line_widths(pages: list[Page]) -> dict[str, list[float]]:
    """Justified or mixed-direction text can leave one line as several spots."""
    widths: dict[str, list[float]] = defaultdict(list)
    for page in pages:
        previous: Spot | None = None
        for spot in page.spots:
            same_field = previous and previous.target == spot.target
            if previous and same_field and abs(previous.y - spot.y) < spot.height / 2:
                widths[spot.target][-1] += spot.width
            else:
                widths[spot.target].append(spot.width)
            previous = spot
    return widths
