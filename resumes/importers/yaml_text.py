"""Parse a YAML file within fixed bounds."""

from typing import Any

import yaml

from resumes.document.errors import Refused
from resumes.importers.json_text import MAX_DEPTH, keeping_repeats

MAX_VALUES = 50_000


def parse_yaml(text: str, name: str) -> Any:
    """Every value stays text as typed, so that Norway is not false and 3.80 keeps its zero."""
    too_deep = Refused(
        f"{name} is nested too deeply for a resume: over {MAX_DEPTH} levels. Flatten it."
    )
    too_many = Refused(
        f"{name} holds too much for a resume: over {MAX_VALUES:,} values. Shorten it."
    )
    count = 0

    def value(node: yaml.Node | None, depth: int) -> Any:
        nonlocal count
        count += 1  # An alias counts each time it is used.
        if depth > MAX_DEPTH or count > MAX_VALUES:
            raise too_deep if depth > MAX_DEPTH else too_many
        if isinstance(node, yaml.SequenceNode):
            return [value(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            pairs = [
                (str(value(key, depth + 1)), value(item, depth + 1)) for key, item in node.value
            ]
            merged = [
                *item.items() for key, item in pairs if key == "<<" and isinstance(item, dict)
            ]
            return dict(merged) | keeping_repeats([pair for pair in pairs if pair[0] != "<<"])
        return None if node is None or node.tag.endswith(":null") else node.value

    try:
        return value(yaml.compose(text, yaml.SafeLoader), 0)
    except RecursionError:
        raise too_deep from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        cause = getattr(error, "problem", "it holds a character that YAML forbids")
        raise Refused(
            f"{name} is not YAML: {cause}{where}. Correct it, or export the file again."
        ) from None
