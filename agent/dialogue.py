"""One turn with Claude: requests and replies until it has finished or has made five calls."""

import json
import threading
import time
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.db import close_old_connections

from accounts import live
from accounts.models import Payer
from agent import briefing, claude, conversations, desks, pacing, prompt, proposals, turns
from agent.cards import Cards
from agent.models import Turn
from agent.paying import Account, paid_stream
from resumes.document.errors import Refused
from resumes.document.values import clean_line
from resumes.models import Actor
from resumes.operations import parse_operation

LONGEST_TURN_SECONDS = 300
_SAVE_EVERY, _PAUSE, _LONG_PAUSE = 5.0, 0.7, 2.0


class Dialogue:
    def __init__(self, turn: Turn, payer: Payer, ended: threading.Event) -> None:
        self.turn, self.resume, self.ended = turn, turn.resume, ended
        self.account = Account(payer, turn.author, turn.resume.membership)
        self.cards = Cards(self.resume)
        self.made: list[proposals.Proposed] = []
        self.calls = 0
        self.first_token_seconds: float | None = None
        self.started = self.saved_at = time.monotonic()
        self.published_at, self.published, self.saved = 0.0, "", ("", 0)
        self.unannounced = False

    def run(self) -> bool:
        """Returns whether the turn ended at the cap."""
        newest = prompt.Exchange(self.turn.decisions, self.turn.message, [])
        history = conversations.history_before(self.turn)
        context = briefing.context_of(self.cards)
        return self._converse(prompt.opening_messages(history, context, newest))

    def _converse(self, messages: list[prompt.Message]) -> bool:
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
        self.turn.replies.append(reply)
        made_earlier = len(self.made)
        try:
            with paid_stream(self.account, request) as stream:
                self._follow(stream, reply)
        except claude.Failure as failure:
            if failure.discard:
                proposals.withdraw(self.resume, [one.call for one in self.made[made_earlier:]])
                self.turn.replies.pop()
            if failure.discard or self.calls < prompt.MAX_CALLS:
                raise
        if made := self.made[made_earlier:]:
            results = briefing.results_of(self.cards.reread(), made)
            answered = (call for call in reply["calls"] if not call["refusal"])
            for call, result in zip(answered, results, strict=True):
                call["result"] = result
        return [block for block in stream.content if block.get("text", "-").strip()]

    def _follow(self, stream: claude.Stream, reply: prompt.Reply) -> None:
        # One statement, before the calls. A refusal, or silence so far, gives leave to speak.
        may_speak = not (self.made and self.turn.text) or bool(self.turn.refusals)
        for event in stream.read(pacing.seconds_between_reads):
            if stream.characters and self.first_token_seconds is None:
                self.first_token_seconds = time.monotonic() - self.started
            if event is None:
                self._catch_up(stream.silent_seconds)
            elif isinstance(event, str):
                if may_speak and not (reply["calls"] and self.turn.text):
                    reply["text"] += event.replace("\0", "")
            elif self.calls < prompt.MAX_CALLS:
                self.calls += 1
                self._publish()
                with desks.at_a_desk():
                    reply["calls"].append(self._propose(event))
                self.unannounced = True
                self._announce(desks.is_crowded())

    def _catch_up(self, silent_seconds: float) -> None:
        if self.ended.is_set():
            raise proposals.TurnEnded
        now, can_wait = time.monotonic(), desks.is_crowded() and silent_seconds < _LONG_PAUSE
        self._announce(can_wait)
        if now - self.published_at > pacing.seconds_between_updates():
            self._publish()
        # A page that joins now gets the next update, so storing matters most in a pause.
        due = now - self.saved_at > _SAVE_EVERY or silent_seconds > _PAUSE
        if due and not can_wait and self.saved != (self.published, self.calls):
            self._save()
        if now - self.started > LONGEST_TURN_SECONDS:
            raise claude.Failure("Claude took too long, so Rezzy stopped waiting.")

    def _announce(self, can_wait: bool) -> None:
        """Each announcement costs the page a reading, so in a crowd a turn's cards share one."""
        if self.unannounced and not can_wait:
            live.announce(self.resume)
            self.unannounced = False

    def _propose(self, use: claude.ToolUse) -> prompt.Call:
        given = json.dumps(use.input or {})
        call = prompt.Call(id=use.id, name=use.name, input=given, result="", refusal="")
        try:
            if use.input is None:
                raise Refused("The input was not valid JSON.")
            operation = parse_operation(use.name, use.input)
            by = proposals.Proposer(Actor.CLAUDE, self.turn.author)
            made = proposals.propose_among(self.cards.reread(), operation, by, self.turn)
        except Refused as refusal:
            call["result"] = prompt.refused_result(refusal)
            call["refusal"] = clean_line(f"{use.name}: {refusal}")
        else:
            self.made.append(made)
            # All that Claude hears of it later, if the reply breaks off.
            call["result"] = prompt.proposed_result(made.placed, made.call.description, {})
        return call

    def _publish(self) -> None:
        """The whole text each time, so that a page that joins late needs nothing earlier."""
        if (text := self.turn.text) != self.published:
            live.publish(
                self.resume.public_id, {"type": "text", "turn": self.turn.public_id, "text": text}
            )
            self.published_at, self.published = time.monotonic(), text

    def _save(self) -> None:
        still_ours = turns.store_progress(self.turn, **asdict(self.account.used))
        close_old_connections()  # Back to the pool while Claude writes.
        self.saved_at, self.saved = time.monotonic(), (self.turn.text, self.calls)
        if not still_ours:
            raise proposals.TurnEnded
        self.published = ""
        self._publish()  # For a page that joined since the last update.
