"""Every request to Claude is reserved against a limit first, and settled afterwards."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.conf import settings
from pydantic_core import to_json

from accounts import allowance, keys
from accounts.models import Membership, Payer, User
from agent import claude, pacing

_BYTES_PER_TOKEN = 3  # Low, so that estimates err on the payer's side.
_TOKENS_A_SECOND = 80  # Thinking is charged for, but not shown.
_MOST_SCAN_TOKENS = 200_000  # A scanned PDF is charged by its pages, not by its bytes.


class Account(NamedTuple):
    payer: Payer
    user: User
    membership: Membership | None


def configured_api() -> claude.Api:
    return claude.Api(settings.ANTHROPIC_BASE_URL, settings.REZZY_SILENCE_SECONDS)


@contextmanager
def paid_stream(
    account: Account,
    request: dict[str, Any],
    count: Callable[[allowance.Tokens], None] | None = None,
) -> Iterator[claude.Stream]:
    size = len(to_json(request)) // _BYTES_PER_TOKEN
    if request["messages"][0]["content"][0].get("source", {}).get("type") == "base64":
        size = min(size, _MOST_SCAN_TOKENS)
    most = allowance.Tokens(cache_write_tokens=size, output_tokens=request["max_tokens"])
    with pacing.at_a_desk():
        stream = claude.Stream(configured_api(), keys.key_of(*account), request)
        reservation = allowance.reserve(*account, most)
    started = time.monotonic()
    try:
        yield stream
    finally:
        used = _tokens_used(stream, most, time.monotonic() - started)
        with pacing.at_a_desk():
            allowance.settle(reservation, used)
            if count:
                count(used)


def _tokens_used(stream: claude.Stream, most: allowance.Tokens, seconds: float) -> allowance.Tokens:
    """As the API counted, with an estimate for whatever a broken-off reply never reported."""
    if stream.turned_away:
        return allowance.Tokens()
    used = allowance.Tokens(**stream.tokens or {"input_tokens": most.cache_write_tokens})
    if stream.stop_reason is None:
        by_time = min(round(seconds * _TOKENS_A_SECOND), most.output_tokens)
        used.output_tokens = max(stream.characters // _BYTES_PER_TOKEN, by_time)
    return used
