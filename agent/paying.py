"""Every request to Claude is reserved against a limit first, and settled afterwards."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings

from accounts import allowance, keys
from accounts.models import Membership, Payer, User
from agent import claude, desks

_BYTES_PER_TOKEN = 3  # Low, so that estimates err on the payer's side.
_TOKENS_A_SECOND = 80  # Thinking is charged for, but not shown.
_MOST_SCAN_TOKENS = 200_000  # A scanned PDF is charged by its pages, not by its bytes.


@dataclass
class Account:
    payer: Payer
    user: User
    membership: Membership | None
    used: allowance.Tokens = field(default_factory=allowance.Tokens)  # By its requests so far.


def configured_api() -> claude.Api:
    return claude.Api(settings.ANTHROPIC_BASE_URL, settings.REZZY_SILENCE_SECONDS)


@contextmanager
def paid_stream(account: Account, request: dict[str, Any]) -> Iterator[claude.Stream]:
    paying = account.payer, account.user, account.membership
    stream = claude.Stream(configured_api(), keys.key_of(*paying), request)
    size = len(stream.body) // _BYTES_PER_TOKEN
    if request["messages"][0]["content"][0].get("source", {}).get("type") == "base64":
        size = min(size, _MOST_SCAN_TOKENS)
    most = allowance.Tokens(cache_write_tokens=size, output_tokens=request["max_tokens"])
    reservation = allowance.reserve(*paying, most)
    try:
        with desks.away():
            started = time.monotonic()
            try:
                yield stream
            finally:
                used = _tokens_used(stream, most, time.monotonic() - started)
    finally:
        account.used += used
        allowance.settle(reservation, used)


def _tokens_used(stream: claude.Stream, most: allowance.Tokens, seconds: float) -> allowance.Tokens:
    """As the API counted, with an estimate for whatever a broken-off reply never reported."""
    if stream.turned_away:
        return allowance.Tokens()
    used = allowance.Tokens(**stream.tokens or {"input_tokens": most.cache_write_tokens})
    if stream.stop_reason is None:
        by_time = min(round(seconds * _TOKENS_A_SECOND), most.output_tokens)
        used.output_tokens = max(stream.characters // _BYTES_PER_TOKEN, by_time)
    return used
