"""Running Typst. The template is fixed; a document reaches it only as JSON."""

import json
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Literal

import typst

from resumes.typesetting.fonts import font_book

Inputs = dict[str, str]

_TEMPLATE = Path(__file__).parent / "template" / "main.typ"
# Typst forgets what it has memoised once this many compilations have not used it.
_CACHE_GENERATIONS = 10
_LARGE_INPUT = 100_000

# A compiler serves one thread at a time, so there are as many as ever ran at once.
_idle: SimpleQueue[typst.Compiler] = SimpleQueue()


def export(inputs: Inputs, to: Literal["pdf", "svg", "png"], ppi: float = 72) -> list[bytes]:
    """One file for a PDF, and otherwise one for each page."""
    try:
        compiler = _idle.get_nowait()
    except Empty:
        compiler = _compiler({})
    output = compiler.compile(format=to, ppi=ppi, sys_inputs=inputs)
    _idle.put(compiler)
    if _is_large(inputs):
        _age_cache(_CACHE_GENERATIONS)
    assert output is not None
    return output if isinstance(output, list) else [output]


def evaluate(inputs: Inputs, expression: str) -> Any:
    """Lay the pages out and ask about them, without the cost of drawing them."""
    # `eval` takes no inputs of its own and, unlike `compile`, never ages the cache.
    answer = _compiler(inputs).eval(expression)
    _age_cache(_CACHE_GENERATIONS + 1 if _is_large(inputs) else 1)
    return json.loads(answer)


def _compiler(inputs: Inputs) -> typst.Compiler:
    return typst.Compiler(
        _TEMPLATE, font_paths=font_book(), ignore_system_fonts=True, sys_inputs=inputs
    )


def _is_large(inputs: Inputs) -> bool:
    return len(inputs["page"]) > _LARGE_INPUT


def _age_cache(generations: int) -> None:
    blank = typst.Compiler(font_paths=font_book(), ignore_system_fonts=True)
    for _ in range(generations):
        blank.compile(b"", format="svg")
