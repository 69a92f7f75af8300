"""The figures in docs/typesetting.md: `python -m tests.typesetting.timings`."""

import gzip
import time
from itertools import count
from statistics import median

from resumes.typesetting import fit, measure, render_pages, render_pdf, render_thumbnail
from tests.typesetting.samples import career

seeds = count()


def report(name, work, runs=41, **size):
    milliseconds, pages = [], []
    for _ in range(runs):
        document = career(seed=next(seeds), **size)
        started = time.perf_counter()
        work(document)
        milliseconds.append((time.perf_counter() - started) * 1000)
        pages.append(measure(document).pages)
    print(f"{name}: {median(milliseconds):.1f} ms ({median(pages)} pages)")


if __name__ == "__main__":
    for work in (render_pdf, render_pages, measure, render_thumbnail):
        report(work.__name__, work)
    report("render_pdf, Sidebar theme", render_pdf, theme="sidebar", jobs=6)
    report("fit to 2 pages", lambda document: fit(document, 2), runs=5, jobs=10)
    report("fit to 18 pages", lambda document: fit(document, 18), runs=3, jobs=108)
    for work in (render_pdf, render_pages):
        report(f"{work.__name__}, long", work, runs=3, jobs=480, bullets=7)
    svg = render_pages(career())[0].svg
    print(f"a full page: {len(svg) // 1000} kB, {len(gzip.compress(svg, 6)) // 1000} kB gzipped")
