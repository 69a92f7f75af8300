"""Text that runs against the page, such as an English bullet in an Arabic resume."""

import re
from collections import defaultdict

from resumes.typesetting.runs import Line, Run

RTL_RANGES = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{RTL_RANGES}]")
LEFT_TO_RIGHT_MARK = "\u200e"

# The signs that belong to a name such as "C#", "C++" or ".NET".
_NAME_SIGNS = re.compile(r"(?<=[A-Za-z])[#+]+|(?<![\w.])\.(?=[A-Za-z])")


def with_names_whole(text: str) -> str:
    """A sign has no direction of its own, so among Arabic words "C#" would print as "#C"."""
    return _NAME_SIGNS.sub(rf"{LEFT_TO_RIGHT_MARK}\g<0>{LEFT_TO_RIGHT_MARK}", text)


def run_directions(line: Line, page_right_to_left: bool) -> list[str]:
    """For each run, "ltr" or "rtl" if its field runs against the page, and otherwise ""."""
    fields: dict[str, str] = defaultdict(str)
    for run in line:
        fields[run.target] += run.text

    def direction(run: Run) -> str:
        # Each skill stands alone, or "C#" would print as "#C" among Arabic ones.
        text = run.text if run.target.endswith(".keywords") else fields[run.target]
        words = [word for word in text.split() if any(map(str.isalpha, word))]
        from_right = sum(bool(RIGHT_TO_LEFT.search(word)) for word in words)
        if not page_right_to_left:
            return "rtl" if from_right > len(words) / 2 else ""
        # Technical Arabic or Hebrew is often mostly Latin names, so one word of it is enough.
        is_latin = bool(words) and not from_right
        return "ltr" if is_latin or run.target == "profile.phone" else ""

    return list(map(direction, line))
