"""Time a whole import of two-page PDFs beside pdfplumber's word extraction alone.

python -m benchmarks.import_speed [PDF...]
"""

import io
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import pdfplumber

from resumes.document.themes import with_theme
from resumes.examples import example
from resumes.exporters import FORMATS
from resumes.importers import periods, read_isolated, read_resume, vocabulary

ROUNDS = 11


def two_page_exports() -> Iterator[tuple[str, bytes]]:
    document = example("engineer")
    for other in ("nurse", "graduate"):
        for section in example(other).sections:
            home = next((s for s in document.sections if s.kind == section.kind), None)
            if home:
                home.entries += section.entries
    for theme in ("modern", "classic", "sidebar"):
        document.layout = with_theme(document.layout, theme)
        yield theme, FORMATS["pdf"].write(document)


def extract_words(data: bytes) -> None:
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            page.extract_words()


def import_as_new(data: bytes) -> None:
    """Without what was remembered about this file's lines in the round before."""
    for remembered in (periods.find_period, vocabulary.mentions, vocabulary.heading_of):
        remembered.cache_clear()
    read_resume(data)


def milliseconds(work: Callable[[bytes], object], data: bytes) -> float:
    start = time.perf_counter()
    work(data)
    return (time.perf_counter() - start) * 1000


def main() -> None:
    files = [(Path(path).name, Path(path).read_bytes()) for path in sys.argv[1:]]
    print("| File | Pages | pdfplumber | Import | Ratio | Isolated |\n|---|--:|--:|--:|--:|--:|")
    for name, data in files or two_page_exports():
        works = (extract_words, import_as_new, read_isolated)
        rounds = [[milliseconds(work, data) for work in works] for _ in range(ROUNDS + 1)][1:]
        theirs, ours, isolated = map(median, zip(*rounds, strict=True))
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            pages = len(pdf.pages)
        print(
            f"| {name} | {pages} | {theirs:.0f} | {ours:.0f} "
            f"| {ours / theirs:.2f} | {isolated:.0f} |"
        )


if __name__ == "__main__":
    main()
