"""Parse a JSON file within fixed bounds."""

import json
from typing import Any

from resumes.document.errors import Refused

MAX_DEPTH = 32
MAX_VALUES = 500_000


def parse_json(data: bytes, name: str) -> Any:
    """Decimals stay as they were spelled, so that a grade of 3.80 keeps its zero."""
    too_deep = Refused(f"{name} is nested too deeply for a resume: over {MAX_DEPTH} levels.")
    too_many = Refused(f"{name} holds too much for a resume: over {MAX_VALUES:,} values.")
    if data.count(b"[") + data.count(b"{") > MAX_VALUES:  # Each would cost 60 bytes to parse.
        raise too_many
    try:
        value = json.loads(
            data,
            strict=False,
            parse_float=str,
            parse_constant=lambda _: None,
            object_pairs_hook=keeping_repeats,
        )
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise Refused(
            f"{name} is not JSON: {cause[0].lower()}{cause[1:]} at line {error.lineno}, "
            f"column {error.colno}. Correct it there, or export the file again."
        ) from None
    except UnicodeDecodeError:
        raise Refused(f"{name} is not Unicode text. Save it as JSON in UTF-8.") from None
    except ValueError:
        raise Refused(f"{name} holds a number too long to read. Put it in quotes.") from None
    except RecursionError:
        raise too_deep from None
    level, count = [value], 0
    for _ in range(MAX_DEPTH + 1):
        count += len(level)
        if count > MAX_VALUES:
            raise too_many
        level = [*_children(parent) for parent in level]
    if level:
        raise too_deep
    return value


def _children(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key typed twice holds both its values, where a plain parser would lose the first."""
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    grouped: dict[str, list[Any]] = {}
    for key, value in pairs:
        grouped.setdefault(key, []).append(value)
    return {key: values if len(values) > 1 else values[0] for key, values in grouped.items()}
