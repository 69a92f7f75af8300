"""What is recorded of one task. Free of Django."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass
class Result:
    task: str
    # "error" is no verdict on the agent: the API, or Rezzy itself, broke off the conversation.
    verdict: Literal["passed", "failed", "error"] = "passed"
    reasons: list[str] = field(default_factory=list)
    calls: int = 0
    refused_calls: list[str] = field(default_factory=list)
    unsupported_claims: list[str] = field(default_factory=list)
    tokens: dict[str, int] = field(default_factory=dict)
    microdollars: int = 0
    seconds: float = 0
    turns: list[dict[str, Any]] = field(default_factory=list)
