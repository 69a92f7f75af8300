"""One turn with Claude: requests and replies until it has finished or has made five calls."""

import json
import time
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.utils import timezone

from accounts import allowance, keys, live
from accounts.models import Payer
from agent import claude, conversations, prompt, proposals, turns
from agent.models import ToolCall, Turn
from agent.stacking import OutOfDate
from resumes.document.errors import Refused
from resumes.document.values import clean_line
from resumes.models import Actor
from resumes.operations import parse_operation
from resumes.typesetting import measure

LONGEST_TURN_SECONDS = 300
_SAVE_EVERY, _PUBLISH_EVERY = 0.5, 0.04
_BYTES_PER_TOKEN = 3  # Low, so that estimates err on the operator's side.


def configured_api() -> claude.Api:
    return claude.Api(settings.ANTHROPIC_BASE_URL, settings.REZZY_SILENCE_SECONDS)


class Dialogue:
    def __init__(self, turn: Turn, payer: Payer) -> None:
        self.turn, self.resume, self.payer = turn, turn.resume, payer
        self.key = keys.key_of(payer, turn.author, turn.resume.membership)
        self.cards: list[ToolCall] = []
        self.calls = 0
        self.started = self.saved_at = time.monotonic()
        self.published_at, self.published = 0.0, ""

    def run(self) -> bool:
        """Returns whether the turn ended at the cap."""
        newest = prompt.Exchange(self.turn.decisions, self.turn.message, [])
        history = conversations.history_before(self.turn)
        messages = prompt.opening_messages(history, self._context(), newest)
        while True:
            reply = prompt.Reply(text="", calls=[])
            content = self._ask(prompt.request(settings.REZZY_MODEL, messages), reply)
            if self.calls >= prompt.MAX_CALLS:
                return True
            if not reply["calls"]:
                if not (self.calls or self.turn.text):
                    raise claude.Failure("Claude sent an empty answer.")
                return False
            # Only ever append: thinking blocks are signed over all that came before them.
            messages = [
                *messages,
                {"role": "assistant", "content": content},
                {"role": "user", "content": prompt.tool_results(reply)},
            ]

    def _ask(self, request: dict[str, Any], reply: prompt.Reply) -> list[prompt.Block]:
        size = len(json.dumps(request, ensure_ascii=False).encode()) // _BYTES_PER_TOKEN
        most = allowance.Tokens(cache_write_tokens=size, output_tokens=prompt.MAX_TOKENS)
        reserved = allowance.reserve(self.payer, self.turn.author, self.resume.membership, most)
        stream = claude.Stream(configured_api(), self.key, request)
        self.turn.replies.append(reply)
        earlier_cards = len(self.cards)
        try:
            self._save()
            self._follow(stream, reply)
        except claude.Failure as failure:
            if failure.discard:
                proposals.withdraw(self.resume, self.cards[earlier_cards:])
                self.turn.replies.pop()
            if failure.discard or self.calls < prompt.MAX_CALLS:
                raise
        finally:
            used = _tokens_used(stream, size)
            allowance.settle(reserved, used)
            counts = {name: F(name) + count for name, count in asdict(used).items()}
            Turn.objects.filter(pk=self.turn.pk).update(**counts)
        return [block for block in stream.content if block.get("text", "-").strip()]

    def _follow(self, stream: claude.Stream, reply: prompt.Reply) -> None:
        # One statement, before the calls. A refusal, or silence so far, gives leave to speak.
        may_speak = not (self.cards and self.turn.text) or bool(self.turn.refusals)
        for event in stream.read():
            if isinstance(event, str):
                if may_speak and not (reply["calls"] and self.turn.text):
                    reply["text"] += event.replace("\0", "")
            elif event and self.calls < prompt.MAX_CALLS:
                self.calls += 1
                self._publish()
                reply["calls"].append(self._propose(event))
                self._save()
            now = time.monotonic()
            if now - self.published_at > _PUBLISH_EVERY:
                self._publish()
            if now - self.saved_at > _SAVE_EVERY:
                self._save()
            if now - self.started > LONGEST_TURN_SECONDS:
                raise claude.Failure("Claude took too long, so Rezzy stopped waiting.")

    def _propose(self, use: claude.ToolUse) -> prompt.Call:
        given = json.dumps(use.input or {})
        call = prompt.Call(id=use.id, name=use.name, input=given, result="", refusal="")
        try:
            if use.input is None:
                raise Refused("The input was not valid JSON.")
            operation = parse_operation(use.name, use.input)
            card, placed = proposals.propose(
                self.resume, operation, Actor.CLAUDE, self.turn.author, self.turn
            )
        except Refused as refusal:
            call["result"] = prompt.refused_result(refusal)
            call["refusal"] = clean_line(f"{use.name}: {refusal}")
        else:
            self.cards.append(card)
            pages = card.pages_before, card.pages_after
            call["result"] = prompt.proposed_result(card.public_id, placed, card.description, pages)
        return call

    def _context(self) -> str:
        cards = proposals.Cards(self.resume)
        document, target = cards.head, self.resume.target
        posting = (
            {"title": target.title, "company": target.company, "text": target.text}
            if target
            else None
        )
        return prompt.context(
            document,
            measure(document, self.resume.photo_of(document)),
            [_open_card(cards, call) for call in cards.calls.values()],
            posting,
            timezone.localdate().isoformat(),
        )

    def _publish(self) -> None:
        """The whole text each time, so that a page that joins late needs nothing earlier."""
        if (text := self.turn.text) != self.published:
            live.publish(
                self.resume.public_id, {"type": "text", "turn": self.turn.public_id, "text": text}
            )
            self.published_at, self.published = time.monotonic(), text

    def _save(self) -> None:
        still_ours = turns.renew(self.turn, replies=self.turn.replies)
        connection.close()  # Back to the pool while Claude writes.
        self.saved_at = time.monotonic()
        if not still_ours:
            raise proposals.TurnEnded


def _open_card(cards: proposals.Cards, call: ToolCall) -> dict[str, Any]:
    told = {"card": prompt.short_id(call.public_id), "tool": call.name, "input": call.input}
    try:
        added = prompt.new_ids(cards.applied(call.needs), cards.applied([call.pk]))
    except OutOfDate:
        return told | {"out_of_date": True}
    return told | ({"new_ids": added} if added else {})


def _tokens_used(stream: claude.Stream, estimated_input: int) -> allowance.Tokens:
    """As the API counted, with an estimate for whatever a broken-off reply never reported."""
    if stream.turned_away:
        return allowance.Tokens()
    used = allowance.Tokens(**stream.tokens or {"input_tokens": estimated_input})
    if stream.stop_reason is None:
        used.output_tokens = stream.characters // _BYTES_PER_TOKEN
    return used
