"""The fact guard: what a proposal claims that its owner never said. Free of Django."""

from agent.facts.claim import Claim
from agent.facts.evidence import Evidence, Message
from agent.facts.guard import unsupported_claims

__all__ = ["Claim", "Evidence", "Message", "unsupported_claims"]
