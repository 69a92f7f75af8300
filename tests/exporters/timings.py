"""Print how long each format takes, warm: `python -m tests.exporters.timings`."""

from functools import partial
from timeit import repeat

from resumes.document import Bullet, Document, Entry, Section
from resumes.document.content import MAX_ITEMS
from resumes.examples import example
from resumes.exporters import FORMATS
from resumes.importers import read_resume


def career(items):
    """With 5,000 items it is also close to the limit on characters."""
    text = "Cut the time of report {} from **nine days** to two, for the [board](a.io/{})"
    entries = [
        Entry(
            title=f"Senior analyst, grade {job}",
            organization=f"Fictional Company {job}",
            start="2019-03",
            end="2021",
            bullets=[Bullet(text=text.format(job, job)) for _ in range(4)],
        )
        for job in range((items - 1) // 5)
    ]
    return Document(sections=[Section(kind="experience", entries=entries)])


def row(title, calls):
    times = (min(repeat(call, number=1, repeat=3)) * 1000 for call in calls)
    print(f"| {title} |", *(f"{time:,.{int(time < 10)}f} |" for time in times))


if __name__ == "__main__":
    documents = [example("engineer"), career(MAX_ITEMS // 10), career(MAX_ITEMS)]
    for format in FORMATS.values():
        row(f"Write {format.title}", (partial(format.write, document) for document in documents))
    for format in (FORMATS["json"], FORMATS["json-resume"]):
        files = map(format.write, documents)
        row(f"Read {format.title}", (partial(read_resume, file) for file in files))
