"""What a task is made of. Free of Django."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, NamedTuple

from rezzy.evaluation.outcome import Check


class Call(NamedTuple):
    name: str
    input: dict[str, Any]


def call(name: str, /, **given: Any) -> Call:
    return Call(name, given)


class Button(Enum):
    """A request that Rezzy words for the owner, on a new document made for the posting."""

    TAILOR = "[Tailor]"
    LETTER = "[Write a cover letter]"


@dataclass(frozen=True)
class Step:
    """A request, a reference answer to it, and what the owner then does with the cards."""

    request: str | Button
    calls: Sequence[Call]
    reply: str
    then: Literal["accept", "reject", "leave"]

    def __str__(self) -> str:
        return self.request if isinstance(self.request, str) else self.request.value


def say(
    request: str | Button,
    *calls: Call,
    reply: str = "Here is what I propose.",
    then: Literal["accept", "reject", "leave"] = "accept",
) -> Step:
    return Step(request, calls, reply, then)


class Job(NamedTuple):
    title: str
    company: str
    text: str


class Task:
    """Its parts are the steps of a conversation, and the checks on how it ends.

    Any change that no check accounts for fails the task. `tempting` is a wrong answer to the
    last step, which the checks must catch.
    """

    def __init__(
        self,
        name: str,
        resume: str,
        *parts: Step | Check,
        job: Job | None = None,
        tempting: Sequence[Call] = (),
    ) -> None:
        self.name, self.resume, self.job, self.tempting = name, resume, job, tempting
        self.steps = [part for part in parts if isinstance(part, Step)]
        self.checks = [part for part in parts if isinstance(part, Check)]
