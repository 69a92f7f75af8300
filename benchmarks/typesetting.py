"""Time each job of the typesetter, warm: `python -m benchmarks.typesetting`."""

import gzip
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import median
from typing import Any

from resumes.document import Document
from resumes.document.themes import THEMES
from resumes.typesetting import fit, measure, render_pages, render_pdf, render_thumbnail
from tests.typesetting.samples import career, restyled

seeds = count()


def new(**size: Any) -> Iterator[Document]:
    """Resumes in which no two bullets are alike, since Typst would set a repeated one only once."""
    for seed in seeds:
        document = career(seed=seed, **size)
        for job, entry in enumerate(document.sections[0].entries):
            entry.title += f" {seed}"
            for number, bullet in enumerate(entry.bullets):
                bullet.text += f" {seed}.{job}.{number}"
        yield document


def typed(**size: Any) -> Iterator[Document]:
    """One resume, with a letter more in one bullet each time."""
    document = next(new(**size))
    for letter in " and wrote the guide that every new colleague now reads":
        document.sections[0].entries[1].bullets[1].text += letter
        yield document


def taking_turns(resumes: int, **size: Any) -> Iterator[Document]:
    """Many resumes that have been counted before, each with one bullet reworded in its turn."""
    documents = list(islice(new(**size), resumes))
    for document in documents:
        measure(document)
    for document, other in zip(documents, new(**size), strict=False):
        wording = other.sections[0].entries[1].bullets[1].text
        document.sections[0].entries[1].bullets[1].text = wording
        yield document


def respaced(**size: Any) -> Iterator[Document]:
    """Resumes that have just been counted, each then with gaps that no other has."""
    for number, document in enumerate(new(**size)):
        measure(document)
        yield restyled(document, spacing={"entry_gap": 4 + number / 10})


def report(
    name: str, work: Callable[[Document], object], documents: Iterator[Document], runs: int = 31
) -> None:
    elapsed, processor = [], []
    for document in islice(documents, runs):
        started, used = time.perf_counter(), time.process_time()
        work(document)
        elapsed.append((time.perf_counter() - started) * 1000)
        processor.append((time.process_time() - used) * 1000)
    pages = measure(document).pages
    print(f"| {name} | {pages} | {median(elapsed):.1f} | {median(processor):.1f} |", flush=True)


def main() -> None:
    print("| Work | Pages | Elapsed, ms | Processor, ms |\n|---|--:|--:|--:|")
    for work in (render_pdf, render_pages, measure, render_thumbnail):
        report(f"`{work.__name__}`", work, new(jobs=6))
    for work in (render_pages, measure):
        report(f"`{work.__name__}` after a keystroke", work, typed(jobs=6))
    report("`measure`, 200 resumes in turn", measure, taking_turns(200, jobs=6), runs=200)
    report("`measure` after a change of spacing", measure, respaced(jobs=6))
    for name, theme in THEMES.items():
        report(f"`render_pdf`, {theme.title}", render_pdf, new(theme=name, jobs=5))
    report("`fit` to 2 pages", lambda document: fit(document, 2), new(jobs=10), runs=5)
    report("`fit` to 18 pages", lambda document: fit(document, 18), new(jobs=108), runs=3)
    for work in (render_pdf, render_pages):
        for jobs in (48, 480):
            report(f"`{work.__name__}`, {jobs * 8} items", work, new(jobs=jobs, bullets=7), runs=3)
    svg = render_pages(career())[0].svg
    print(f"\nA full page: {len(svg) // 1000} kB, {len(gzip.compress(svg, 6)) // 1000} kB gzipped")


if __name__ == "__main__":
    main()
