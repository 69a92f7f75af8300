"""Refusals, worded for whoever sent the input."""

from pydantic import ValidationError

_MOST_PROBLEMS = 5


class Refused(Exception):
    """The input cannot be used. The message says why; `choices` lists what would work."""

    def __init__(self, reason: str, choices: list[str] | None = None) -> None:
        super().__init__(reason)
        self.choices = choices or []


def refusal_for(error: ValidationError) -> Refused:
    problems = []
    for problem in error.errors(include_url=False, include_input=False)[:_MOST_PROBLEMS]:
        where = ".".join(map(str, problem["loc"]))
        why = problem["msg"].removeprefix("Value error, ")
        problems.append(f"{where}: {why}" if where else why[:1].upper() + why[1:])
    return Refused("; ".join(problems) + ".")
