"""Answering a claimed turn: by Claude if there is a key, and by a plain command if not."""

import logging
import threading
import time
from dataclasses import asdict
from typing import Any

from django.db import connection
from django.utils import timezone

from accounts import allowance, keys, live
from accounts.models import Payer
from agent import claude, commands, desks, fitting, proposals, turns
from agent.dialogue import Dialogue
from agent.models import Status, Turn
from resumes.document.errors import Refused
from resumes.models import Actor

log = logging.getLogger(__name__)

NEEDS_CLAUDE = (
    "That needs Claude, and no API key is set. Without one, Rezzy follows only single plain "
    "commands, such as “add Python to my skills”, “make the headings bigger” or “two columns”."
)


def answer(turn: Turn, ended: threading.Event) -> None:
    """`ended` is set once the turn is no longer this worker's."""
    started, waited = time.monotonic(), timezone.now() - turn.created_at
    dialogue = None
    ending: dict[str, Any] = {"status": Status.FAILED}
    try:
        if payer := keys.payer_for(turn.author, turn.resume.membership):
            dialogue = Dialogue(turn, payer, ended)
            ending = {"status": Status.DONE, "capped": dialogue.run()}
        else:
            with desks.away():  # Fitting a long resume would keep the others waiting.
                ending = {"status": Status.DONE, "used_model": False, **_follow_command(turn)}
    except proposals.TurnEnded:
        pass
    except claude.Failure as failure:
        # After a colon come the API's own words, which may quote the request.
        log.warning("Failed: %s", str(failure).partition(": ")[0])
        ending |= {
            "error": str(failure),
            "key_would_help": failure.about_key and payer != Payer.TEAM,
        }
    except (allowance.AllowanceSpent, keys.UnreadableKey) as error:
        log.info("Failed: %s", error)
        # Never on to the next key: whoever holds that one has not agreed to pay for this.
        ending |= {"error": str(error), "key_would_help": payer != Payer.TEAM}
    except Exception:
        log.exception("The turn failed")
        connection.close()  # It may be what broke, and the ending has yet to be stored.
        ending["error"] = "Something went wrong inside Rezzy. Your resume has not changed."
    used = asdict(dialogue.account.used) if dialogue else {}
    if not (ours := turns.store_progress(turn, **used, **ending)):
        # What was said before Stop stays on the page, and in Claude's memory.
        Turn.objects.filter(pk=turn.pk).update(replies=turn.replies, **used)
    live.announce(turn.resume)
    log.info(
        "Ended status=%s queued=%.3fs took=%.3fs %s",
        ending["status"] if ours else "stopped",
        waited.total_seconds(),
        time.monotonic() - started,
        _model_figures(dialogue) if dialogue else "model=none",
    )


def _model_figures(dialogue: Dialogue) -> str:
    first = dialogue.first_token_seconds
    counts = " ".join(f"{name}={count}" for name, count in asdict(dialogue.account.used).items())
    return f"first_token={'none' if first is None else f'{first:.3f}s'} {counts}"


def _follow_command(turn: Turn) -> dict[str, Any]:
    try:
        if pages := commands.pages_to_fit(turn.message):
            cards, over = fitting.propose_fit(turn.resume, pages, turn.author, turn)
            why = (
                f"Even at the tightest layout it is {over} lines over."
                if over
                else "It fits already."
            )
            return {} if cards else {"error": why}
        operation = commands.interpret(turn.message, turn.resume.document)
        if operation is None:
            return {"error": NEEDS_CLAUDE, "key_would_help": True}
        proposals.propose(
            turn.resume, operation, proposals.Proposer(Actor.COMMAND, turn.author), turn
        )
    except Refused as refusal:
        return {"error": str(refusal)}
    return {}
