"""What is sent to Claude. Free of Django.

The order serves the cache: tools and system are the same for everyone, past turns are replayed
the same way each time, and only the newest message carries the resume.
"""

import json
from importlib.resources import files
from typing import Any, NamedTuple, TypedDict

from agent.stacking import Placed
from resumes.document import Document
from resumes.document.errors import Refused
from resumes.operations import OPERATIONS
from resumes.operations.describe import Description, Row
from resumes.operations.schema import tool_definition
from resumes.typesetting import Extent

MAX_CALLS = 5
MAX_TOKENS = 8_000

Block = dict[str, Any]
Message = dict[str, Any]

_CACHED = {"cache_control": {"type": "ephemeral"}}
_TOOLS = [tool_definition(operation) for operation in OPERATIONS.values()]
_SYSTEM = files(__package__).joinpath("system_prompt.md").read_text("utf-8")
_OUTCOMES = {
    "accepted": "accepted",
    "rejected": "rejected",
    "replaced": "replaced by your newer card",
    "undone": "accepted, then undone",
}


class Call(TypedDict):
    """`input` and `result` are JSON text: the database would reorder an object's keys."""

    id: str
    name: str
    input: str
    result: str
    refusal: str


class Reply(TypedDict):
    text: str
    calls: list[Call]


class Exchange(NamedTuple):
    decisions: str
    message: str
    replies: list[Reply]


def request(model: str, messages: list[Message]) -> dict[str, Any]:
    return {
        "model": model,
        "max_tokens": MAX_TOKENS,
        "output_config": {"effort": "low"},
        "tools": _TOOLS,
        "system": [{"type": "text", "text": _SYSTEM, **_CACHED}],
        "messages": messages,
        **_CACHED,  # Moves with the last block, for the turn's next request.
    }


def opening_messages(history: list[Exchange], context: str, newest: Exchange) -> list[Message]:
    messages: list[Message] = []

    def add(role: str, blocks: list[Block]) -> None:
        if messages and messages[-1]["role"] == role:
            messages[-1]["content"] += blocks
        elif blocks:
            messages.append({"role": role, "content": blocks})

    for exchange in history:
        add("user", _said(exchange))
        for reply in exchange.replies:
            add("assistant", _text(reply["text"]) + [_tool_use(call) for call in reply["calls"]])
            add("user", tool_results(reply))
    if messages:
        messages[-1]["content"][-1] |= _CACHED
    add("user", _text(context) + _said(newest))
    return messages


def tool_results(reply: Reply) -> list[Block]:
    return [
        {"type": "tool_result", "tool_use_id": call["id"], "content": call["result"]}
        | ({"is_error": True} if call["refusal"] else {})
        for call in reply["calls"]
    ]


def context(parts: dict[str, Any]) -> str:
    texts = {tag: part if isinstance(part, str) else _data(part) for tag, part in parts.items()}
    return "\n".join(f"<{tag}>{text}</{tag}>" for tag, text in texts.items())


def document_data(document: Document) -> dict[str, Any]:
    content: dict[str, Any] = _without_empties(document.model_dump(exclude={"version", "layout"}))
    return content | {"layout": document.layout.model_dump()}


def length_of(extent: Extent) -> str:
    last = f"The last page uses {extent.last_page_lines} of its {extent.lines_per_page} lines"
    overflow = f", which is the overflow past page {extent.pages - 1}" if extent.pages > 1 else ""
    return f"{extent.pages} in all. {last}{overflow}."


def decision(card: str, label: str, outcome: str, reworded: dict[str, Any] | None) -> str:
    told = {"card": short_id(card), "change": label, "outcome": _OUTCOMES[outcome]}
    return _data(told | ({"reworded_by_owner_to": reworded} if reworded else {}))


def proposed_result(placed: Placed, description: Description, findings: dict[str, Any]) -> str:
    result = {
        "status": "proposed",
        "card": short_id(placed.proposal.seed),
        "where": description["place"],
        "changes": [_change(row) for row in description["rows"]],
        "new_ids": new_ids(placed.before, placed.after),
        "replaces_an_open_card": placed.replaces is not None,
        "builds_on_open_cards": bool(placed.proposal.needs),
        **findings,
    }
    return _data(_without_empties(result))


def refused_result(refusal: Refused) -> str:
    result = {"status": "refused", "reason": str(refusal), "valid_choices": refusal.choices}
    return _data(_without_empties(result))


def new_ids(before: Document, after: Document) -> list[str]:
    added = after.items_beyond(before)
    return [f"{type(item).__name__.lower()} {item.id}" for item in added]


def short_id(card: str) -> str:
    return card[:6]


def _change(row: Row) -> str:
    """In brief: Claude has just written the new text, and has read the old."""
    if len(row["old"]) + len(row["new"]) <= 120:
        return f"{row['label']}: {row['old'] or '(none)'} -> {row['new'] or '(removed)'}"
    return (
        f"{row['label']}: {'removed' if not row['new'] else 'rewritten' if row['old'] else 'added'}"
    )


def _said(exchange: Exchange) -> list[Block]:
    decisions = exchange.decisions and f"<decisions>\n{exchange.decisions}\n</decisions>"
    return _text(decisions) + _text(exchange.message)


def _text(text: str) -> list[Block]:
    return [{"type": "text", "text": text}] if text.strip() else []


def _tool_use(call: Call) -> Block:
    given = json.loads(call["input"])
    return {"type": "tool_use", "id": call["id"], "name": call["name"], "input": given}


def _data(value: object) -> str:
    """JSON in which no text can close the tag around it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/")


def _without_empties(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_empties(item) for key, item in value.items() if item}
    return [_without_empties(item) for item in value] if isinstance(value, list) else value
