"""The one module that speaks to the Anthropic API. Free of Django."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import anthropic
from pydantic_core import from_json, to_json

ATTEMPTS = 3
LONGEST_RETRY_WAIT = 10.0
TICK_SECONDS = 0.25
_CATCHING_UP_SECONDS = 0.08  # Enough to read what gathered in a rest.

Event = dict[str, Any]

_CUT_OFF = "The connection to Claude ended before the answer was complete."
_DISCARDED = {
    "refusal": "Claude declined to answer that, so the changes in its reply were discarded.",
    "schema_enforcement_failed": "Claude's reply was malformed, so its changes were discarded.",
}
_UNFINISHED = {
    "max_tokens": "Claude's reply reached its length limit. Try asking for less at once.",
    "model_context_window_exceeded": "This conversation is too long for Claude. Start a new one.",
    "pause_turn": "Claude paused before it had finished.",
}
_TOKEN_FIELDS = {
    "input_tokens": "input_tokens",
    "cache_creation_input_tokens": "cache_write_tokens",
    "cache_read_input_tokens": "cache_read_tokens",
    "output_tokens": "output_tokens",
}


class Failure(Exception):
    """The message is for the user."""

    def __init__(self, message: str, *, about_key: bool = False, discard: bool = False) -> None:
        super().__init__(message)
        self.about_key = about_key
        self.discard = discard  # The reply's calls must not stand.


@dataclass(frozen=True)
class Api:
    base_url: str
    silence_seconds: float

    def client(self, key: str) -> anthropic.Anthropic:
        return _shared_client(self).with_options(api_key=key)


@cache
def _shared_client(api: Api) -> anthropic.Anthropic:
    """Copies share its connections. It never retries: the SDK would obey any retry-after."""
    timeout = anthropic.Timeout(api.silence_seconds, connect=10)
    return anthropic.Anthropic(
        api_key="unset", base_url=api.base_url, timeout=timeout, max_retries=0
    )


def check_key(api: Api, key: str, model: str) -> None:
    try:
        found = api.client(key).models.retrieve(model, timeout=15)
    except anthropic.APIError as error:
        raise _explained(error) from None
    if found.lifecycle == "retired":
        raise Failure(f"The model {model} is retired. The site's operator must set REZZY_MODEL.")


class ToolUse(NamedTuple):
    id: str
    name: str
    input: dict[str, Any] | None  # None if what Claude sent was not a whole JSON object.


class Stream:
    """One reply. It is read on a thread of its own, so that its caller never waits long."""

    def __init__(self, api: Api, key: str, request: dict[str, Any]) -> None:
        self.content: list[dict[str, Any]] = []  # The reply whole, to be sent back as it came.
        self.stop_reason: str | None = None
        self.tokens: dict[str, int] = {}
        self.turned_away = False  # No reply was begun, so nothing is charged.
        self.characters = 0
        self.silent_seconds = 0.0
        self.body = to_json(request | {"stream": True})
        self._client = api.client(key)
        self._events = queue.SimpleQueue[Event | Exception | None]()
        self._abandoned = threading.Event()
        self._json = ""
        self._broken: ToolUse | None = None

    def read(self, rest: Callable[[], float] = lambda: 0) -> Iterator[str | ToolUse | None]:
        """Yields text, each complete call, and None on catching up and at each silent tick.

        It lets events gather on the connection for `rest` seconds at a time.
        """
        threading.Thread(target=self._fetch, args=[rest], name="claude", daemon=True).start()
        try:
            while True:
                tick = TICK_SECONDS + rest()
                try:
                    event = self._events.get(timeout=tick)
                except queue.Empty:
                    self.silent_seconds += tick
                    yield None
                    continue
                self.silent_seconds = 0
                if event is None:
                    break
                if isinstance(event, Exception):
                    raise _explained(event) if isinstance(event, anthropic.APIError) else event
                if news := self._take(event):
                    yield news
                if self._events.empty():
                    yield None
        finally:
            self._abandoned.set()
        if self.stop_reason is None:
            raise Failure(_CUT_OFF)
        if message := (_DISCARDED | _UNFINISHED).get(self.stop_reason):
            raise Failure(message, discard=self.stop_reason in _DISCARDED)
        yield self._broken

    def _take(self, event: Event) -> str | ToolUse | None:
        match event["type"]:
            case "message_start":
                self._count(event["message"]["usage"])
            case "message_delta":
                self._count(event["usage"])
                self.stop_reason = event["delta"].get("stop_reason")
            case "content_block_start":
                self.content.append(_without_nulls(event["content_block"]))
                # Another block follows, so a broken call was a mistake, not a cut-off.
                broken, self._broken, self._json = self._broken, None, ""
                return broken
            case "content_block_delta":
                return self._extend(self.content[event["index"]], event["delta"])
            case "content_block_stop" if self.content[event["index"]]["type"] == "tool_use":
                return self._finish_call(self.content[event["index"]])
        return None

    def _extend(self, block: dict[str, Any], delta: dict[str, Any]) -> str | None:
        self._json += delta.get("partial_json", "")
        for field in delta.keys() & {"text", "thinking", "signature"}:
            block[field] = block.get(field, "") + delta[field]
        self.characters += len(delta.get("text") or delta.get("partial_json", ""))
        return delta.get("text")

    def _finish_call(self, block: dict[str, Any]) -> ToolUse | None:
        """Parsed strictly here, because the SDK completes JSON that was cut short."""
        try:
            given = from_json(self._json or "{}", allow_inf_nan=False)
        except ValueError, TypeError:
            given = None
        if not isinstance(given, dict):
            self._broken = ToolUse(block["id"], block["name"], None)
            return None
        block["input"] = given
        return ToolUse(block["id"], block["name"], given)

    def _count(self, usage: dict[str, Any]) -> None:
        counts = _without_nulls(usage).items()
        self.tokens |= {_TOKEN_FIELDS[name]: n for name, n in counts if name in _TOKEN_FIELDS}

    def _fetch(self, rest: Callable[[], float]) -> None:
        try:
            with self._open() as events:
                rested_at = time.monotonic()
                for event in events:
                    if self._abandoned.is_set():
                        return
                    self._events.put(event)
                    caught_up = time.monotonic() - rested_at > _CATCHING_UP_SECONDS
                    if caught_up and self.characters and (seconds := rest()):
                        time.sleep(seconds)
                        rested_at = time.monotonic()
            self._events.put(None)
        except Exception as error:
            self._events.put(error)

    def _open(self) -> Any:
        attempt = 1
        while True:
            try:
                # Not `messages.create`, which copies the whole request and builds a model for each
                # event, at twice the cost. Errors are raised in the same way.
                return self._client.post(
                    "/v1/messages",
                    content=self.body,
                    cast_to=object,
                    stream=True,
                    stream_cls=anthropic.Stream[object],
                )
            except anthropic.APITimeoutError:
                raise
            except anthropic.APIError as error:
                wait = _retry_wait(error, attempt)
                if wait is None or self._abandoned.wait(wait):
                    self.turned_away = True
                    raise
                attempt += 1


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _retry_wait(error: anthropic.APIError, attempt: int) -> float | None:
    """Seconds to wait before asking again, or None if that is no use."""
    wait = 0.4 * attempt
    if isinstance(error, anthropic.APIStatusError):
        after = error.response.headers.get("retry-after", "")
        if _is_spend_limit(error) or (
            error.status_code < 500 and error.status_code not in (408, 429)
        ):
            return None
        wait = float(after) if after.isdecimal() else wait
    return wait if attempt < ATTEMPTS and wait <= LONGEST_RETRY_WAIT else None


def _is_spend_limit(error: anthropic.APIStatusError) -> bool:
    unclearing = error.status_code == 429 and "retry-after" not in error.response.headers
    return unclearing or error.type == "billing_error"


def _explained(error: anthropic.APIError) -> Failure:
    if isinstance(error, anthropic.APITimeoutError):
        return Failure("Claude went silent for too long, so Rezzy stopped waiting.")
    if not isinstance(error, anthropic.APIStatusError):
        return Failure("The connection to Claude failed or was cut.")
    if _is_spend_limit(error):
        message = "The API key has reached its spending limit, which waiting will not clear."
        return Failure(message, about_key=True)
    # By type, since an error in mid-stream arrives with status 200.
    match error.type:
        case "authentication_error":
            return Failure("Anthropic did not accept the API key.", about_key=True)
        case "permission_error":
            return Failure("The API key is not allowed to use this model.", about_key=True)
        case "not_found_error":
            return Failure("Anthropic has no such model. The operator must check REZZY_MODEL.")
        case "rate_limit_error":
            return Failure("Claude's rate limit was reached. Wait a minute, then retry.")
        case "overloaded_error":
            return Failure("Claude is overloaded at the moment. Retry shortly.")
        case "invalid_request_error":
            body: Any = error.body
            return Failure(f"Anthropic refused the request: {body['error'].get('message')}")
    return Failure(f"Anthropic's service had an error (status {error.status_code}). Retry shortly.")
