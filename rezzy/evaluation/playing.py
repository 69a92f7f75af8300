"""Playing the owner's part in one task, through the code that serves a real owner."""

import json
import logging
import secrets
import time
from dataclasses import fields

from django.db import connection

from accounts.allowance import Tokens
from accounts.models import Usage, User
from agent import decisions, tailoring, tasks, turns
from agent.cards import Cards
from agent.models import Status, Turn
from jobs.models import Posting
from resumes import editing, shelf
from resumes.document import Document
from resumes.document.diff import flatten
from resumes.models import Actor, Resume
from rezzy.evaluation.outcome import Outcome, faults, whole_text
from rezzy.evaluation.result import Result
from rezzy.evaluation.samples import sample
from rezzy.evaluation.task import Button, Step, Task

log = logging.getLogger(__name__)

MOST_CONTINUES = 3
_BUTTONS = {Button.TAILOR: tailoring.tailor, Button.LETTER: tailoring.write_letter}
# A turn keeps only the message of its failure. These are the ones that the model itself causes.
_BAD_ANSWERS = ("Claude sent an empty answer", "Claude declined", "Claude's reply")


class BadAnswer(Exception):
    pass


class NoAnswer(Exception):
    pass


def score(task: Task) -> Result:
    result, started = Result(task.name), time.monotonic()
    owner = User.objects.create_user(f"{secrets.token_hex(8)}@example.com")
    try:
        result.reasons = faults(task.checks, Sitting(task, owner, result).play())
        result.verdict = "failed" if result.reasons else "passed"
    except BadAnswer as error:
        result.verdict, result.reasons = "failed", [str(error)]
    except NoAnswer as error:
        result.verdict, result.reasons = "error", [str(error)]
    except Exception as error:  # One broken task must not lose the others, which were paid for.
        log.exception("Task %s broke", task.name)
        result.verdict, result.reasons = "error", [f"The evaluation broke: {error!r}"]
    result.seconds = round(time.monotonic() - started, 2)
    ledger = Usage.objects.filter(user=owner)
    result.tokens = {f.name: sum(getattr(row, f.name) for row in ledger) for f in fields(Tokens)}
    result.microdollars = sum(row.microdollars for row in ledger)
    connection.close()
    return result


class Sitting:
    """One owner at one resume, from the first request to the last decision."""

    def __init__(self, task: Task, owner: User, result: Result) -> None:
        self.task, self.owner, self.result = task, owner, result
        self.before = sample(task.resume)
        origin = editing.Origin(Actor.OWNER, owner, "Started")
        self.resume = editing.create(owner, task.resume, self.before, origin)
        if task.job:
            shelf.set_target(self.resume, Posting.objects.create(owner=owner, **task.job._asdict()))
        self.rejected: list[Document] = []

    def play(self) -> Outcome:
        known = [whole_text(flatten(self.before)), *map(str, self.task.steps)]
        for step in self.task.steps:
            reply = self._converse(step)
            self._decide(step)
        after = self._fresh().document
        return Outcome(self.before, after, reply, "\n".join(known), tuple(self.rejected))

    def _converse(self, step: Step) -> str:
        if isinstance(step.request, Button):
            self.resume = _BUTTONS[step.request](self._fresh())
            self.before = self.resume.document
            answered = [self._answer(self.resume.turns.get())]
        else:
            answered = [self._send(step.request)]
        while answered[-1].capped and len(answered) <= MOST_CONTINUES:
            answered.append(self._send("Continue"))
        return "\n".join(turn.text for turn in answered)

    def _send(self, message: str) -> Turn:
        return self._answer(turns.start(self._fresh(), self.owner, message))

    def _answer(self, turn: Turn) -> Turn:
        tasks.run_turn(turn.public_id)
        turn.refresh_from_db()
        self._record(turn)
        if turn.status != Status.DONE:
            raise (BadAnswer if turn.error.startswith(_BAD_ANSWERS) else NoAnswer)(turn.error)
        return turn

    def _record(self, turn: Turn) -> None:
        calls = [
            {"name": call["name"], "input": json.loads(call["input"]), "refusal": call["refusal"]}
            for reply in turn.replies
            for call in reply["calls"]
        ]
        cards = Cards(self._fresh())
        made = (number for number, card in cards.calls.items() if card.turn_id == turn.pk)
        self.result.unsupported_claims += [claim.text for n in made for claim in cards.claims(n)]
        self.result.calls += len(calls)
        self.result.refused_calls += turn.refusals
        self.result.turns.append({"message": turn.message, "reply": turn.text, "calls": calls})

    def _decide(self, step: Step) -> None:
        cards = Cards(self._fresh())
        ids = [card.public_id for card in cards.calls.values()]
        if step.then == "accept":
            # This owner vouches for anything, so an invention counts even if the guard held it.
            decisions.confirm(self.resume, ids)
            decisions.accept(self.resume, ids, self.owner)
        elif not ids:
            raise BadAnswer(f"No card to follow up on after “{step}”")
        elif step.then == "reject":
            self.rejected.append(cards.eligible(cards.open)[1])
            decisions.reject(self.resume, ids)

    def _fresh(self) -> Resume:
        return Resume.objects.get(pk=self.resume.pk)
