"""A letter's outline in as few characters as SVG allows, since a page repeats it many times."""

import re
from functools import lru_cache

_COMMAND = re.compile(r"([mlhvqcZ])([^a-zA-Z]*)")
_NEEDLESS_SPACE = re.compile(r" (?=-)|(?<=\.\d) (?=\.)|(?<=\.\d\d) (?=\.)")
_GRID = 50  # Points snap to a fiftieth of a point, which is 3,600 to the inch.


@lru_cache(maxsize=4096)
def compact_outline(path: str) -> str:
    """Takes and gives relative commands. Rounding each position, not each step, prevents drift."""
    written: list[str] = []
    exact = pen = exact_start = start = 0j
    mirrored: complex | None = None  # The control point that a `t` would imply.
    for command, arguments in _COMMAND.findall(path):
        if command == "Z":
            written.append("z")
            exact, pen, mirrored = exact_start, start, None
            continue
        points = [exact + step * _GRID for step in _steps(command, arguments)]
        snapped = [complex(round(point.real), round(point.imag)) for point in points]
        if command == "q" and mirrored is not None and abs(mirrored - points[0]) <= 1.5:
            command, snapped[0] = "t", mirrored
        steps = [point - pen for point in snapped[command == "t" :]]
        written.append(command + _numbers(command, steps))
        exact, pen = points[-1], snapped[-1]
        mirrored = 2 * pen - snapped[0] if command in "qt" else None
        if command == "m":
            exact_start, start = exact, pen
    return "".join(written)


def _steps(command: str, arguments: str) -> list[complex]:
    numbers = [float(number) for number in arguments.split()]
    if command in "hv":
        return [complex(numbers[0], 0) if command == "h" else complex(0, numbers[0])]
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _numbers(command: str, steps: list[complex]) -> str:
    lengths = [length for step in steps for length in (step.real, step.imag)]
    if command in "hv":
        lengths = [lengths[command == "v"]]
    text = " ".join(f"{length / _GRID:g}" for length in lengths)
    return _NEEDLESS_SPACE.sub("", re.sub(r"\b0\.", ".", text))
