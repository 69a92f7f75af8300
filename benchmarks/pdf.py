"""Time the PDF of a two-page resume beside react-pdf, Forme and RenderCV.

python -m benchmarks.pdf [FOLDER]

Each side is a warm process of its own. They take turns on each resume, so that other load on the
machine falls on all alike. FOLDER gets the last PDF of each, to look at.
"""

import json
import os
import random
import re
import sys
from base64 import b64decode
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from typing import NamedTuple

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT, FPDFFont_GetIsEmbedded

from benchmarks.peers.content import Json, content, printed_text
from benchmarks.peers.install import peer_commands
from tests.typesetting.reading import pdfium_text

WARM_UP = 30  # Node speeds up over its first renders.
ROUNDS = 41
PAGES = 2


class Render(NamedTuple):
    elapsed: float  # In milliseconds, like `processor`, which counts every thread.
    processor: float
    pdf: bytes


def render(side: Popen[str], resume: Json) -> Render:
    assert side.stdin and side.stdout
    print(json.dumps(resume), file=side.stdin, flush=True)
    answer = json.loads(side.stdout.readline())
    return Render(answer["elapsed"], answer["processor"], b64decode(answer["pdf"]))


def words(text: str) -> Counter[str]:
    """Split at hyphens and slashes too, where a side may end a line."""
    return Counter(re.findall(r"\w+", text))


def faults(pdf: bytes, resume: Json) -> list[str]:
    """Why this PDF would not be a fair one to compare."""
    pages = pypdfium2.PdfDocument(pdf)
    found = [] if len(pages) == PAGES else [f"{len(pages)} pages"]
    for page in pages:
        for text in page.get_objects([FPDF_PAGEOBJ_TEXT]):
            font = text.get_font()
            name = font.get_base_name()
            if "SourceSans3" not in name.replace(" ", "") or not FPDFFont_GetIsEmbedded(font):
                found.append(f"{name} is not an embedded Source Sans 3")
    lost = words(printed_text(resume)) - words(pdfium_text(pdf))
    return sorted({*found, *(f"lost “{word}”" for word in lost)})


def race(resumes: list[Json]) -> dict[str, list[Render]]:
    ours: list[str | Path] = [sys.executable, "-m", "benchmarks.peers.with_rezzy"]
    commands = {"Rezzy": ours} | peer_commands()
    environment = os.environ | {"NODE_ENV": "production"}
    renders: dict[str, list[Render]] = {name: [] for name in commands}
    with ExitStack() as running:
        sides = [
            (
                name,
                running.enter_context(
                    Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=environment)
                ),
            )
            for name, command in commands.items()
        ]
        for resume in resumes:
            random.shuffle(sides)  # Node goes on collecting garbage during the next side's turn.
            for name, side in sides:
                renders[name].append(render(side, resume))
    return renders


def main() -> None:
    resumes = [content(seed) for seed in range(WARM_UP + ROUNDS)]
    timed = {name: renders[WARM_UP:] for name, renders in race(resumes).items()}
    for name, renders in timed.items():
        for folder in sys.argv[1:]:
            Path(folder, f"{name}.pdf").write_bytes(renders[-1].pdf)
    for name, renders in timed.items():
        for one, resume in zip(renders, resumes[WARM_UP:], strict=True):
            if found := faults(one.pdf, resume):
                sys.exit(f"{name}: {'; '.join(found)}")
    medians = {
        name: (median(one.elapsed for one in renders), median(one.processor for one in renders))
        for name, renders in timed.items()
    }
    our_elapsed, our_processor = medians["Rezzy"]
    print("| Two-page PDF | Elapsed, ms | Ratio | Processor, ms | Ratio |\n|---|--:|--:|--:|--:|")
    for name, (elapsed, processor) in medians.items():
        print(
            f"| {name} | {elapsed:.1f} | {elapsed / our_elapsed:.2f} "
            f"| {processor:.1f} | {processor / our_processor:.2f} |"
        )


if __name__ == "__main__":
    main()
