"""Running Typst. The template is fixed; a document reaches it only as JSON.

The JSON comes as files, not as `sys.inputs`. A change to those makes Typst set everything again,
whereas with files it reuses each paragraph that an edit has left alone.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import FileIO
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Lock, Semaphore
from typing import Any, Literal

import typst

from resumes.typesetting.fonts import font_book

Files = dict[str, bytes]

_TEMPLATE = Path(__file__).parent / "template"
_SOURCES = {path.name: path.read_bytes() for path in _TEMPLATE.glob("*.typ")}
# Memory, where the system offers it: it is quicker, and keeps a resume off the disk.
_SCRATCH = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
# Typst forgets what it has memoised once this many compilations have not used it.
_CACHE_GENERATIONS = 10
_LARGE_INPUT = 100_000

# A compiler serves one thread at a time. Running more at once only costs memory and cache, and
# running fewer would let a long document hold up the rest.
_running = Semaphore(4)
_idle: SimpleQueue[typst.Compiler] = SimpleQueue()
_aging, _starting = Lock(), Lock()


def export(files: Files, to: Literal["pdf", "svg", "png"], ppi: float = 72) -> list[bytes]:
    """One file for a PDF, and otherwise one for each page."""
    with _project(files) as (compiler, folder):
        output = compiler.compile(root=folder, format=to, ppi=ppi)
    if _is_large(files):
        _age_cache(_CACHE_GENERATIONS)
    assert output is not None
    return output if isinstance(output, list) else [output]


def evaluate(files: Files, expression: str) -> Any:
    """Lay the pages out and ask about them, without the cost of drawing them."""
    with _project(files) as (compiler, folder):
        answer = compiler.eval(expression, root=folder)
    # Unlike `compile`, `eval` never ages the cache.
    _age_cache(_CACHE_GENERATIONS + 1 if _is_large(files) else 1)
    return json.loads(answer)


@contextmanager
def _project(files: Files) -> Iterator[tuple[typst.Compiler, str]]:
    """A free compiler, and a private folder that holds the template and the files meanwhile."""
    with _running, TemporaryDirectory(prefix="rezzy-", dir=_SCRATCH) as folder:
        for name, content in (_SOURCES | files).items():
            with FileIO(f"{folder}/{name}", "w") as file:  # A `Path` doubles the time.
                file.write(content)
        try:
            compiler = _idle.get_nowait()
        except Empty:
            compiler = _compiler(_TEMPLATE / "main.typ")
        yield compiler, folder
        _idle.put(compiler)


def _compiler(main: Path | None) -> typst.Compiler:
    with _starting:  # Or each thread would load the fonts.
        return typst.Compiler(main, font_paths=font_book(), ignore_system_fonts=True)


def _is_large(files: Files) -> bool:
    return len(files["columns.json"]) > _LARGE_INPUT


def _age_cache(generations: int) -> None:
    with _aging:
        for _ in range(generations):
            _blank_compiler().compile(b"", format="svg")


@cache
def _blank_compiler() -> typst.Compiler:
    return _compiler(None)
