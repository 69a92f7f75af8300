"""Short ways to do what users do."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from agent import decisions, proposals, tasks, timeline, turns
from resumes import autosave, editing
from resumes.models import Actor, Resume
from resumes.operations import parse_operation

SCRIPT = {"HX-Request": "true"}


def start_resume(owner, document, title="My resume"):
    return editing.create(owner, title, document, editing.Origin(Actor.OWNER, owner, "Started"))


def fresh(resume):
    return Resume.objects.get(pk=resume.pk)


def item(resume, id):
    return next((item for item in fresh(resume).document.items() if item.id == id), None)


def propose(resume, name, /, source=Actor.CLAUDE, **given):
    by = proposals.Proposer(source, resume.owner)
    return proposals.propose(fresh(resume), parse_operation(name, given), by).call


def accept(resume, *cards, confirming=True):
    """Gives the cards that were skipped."""
    ids = [card.public_id for card in cards]
    if confirming:
        decisions.confirm(resume, ids)
    return [skipped.call for skipped in decisions.accept(resume, ids, resume.owner)]


def chat(resume):
    return "".join(each["html"] for each in timeline.state_of(fresh(resume))["items"])


def state(card):
    card.refresh_from_db()
    return card.state


def by_hand(resume, name, /, was=None, **given):
    save = autosave.Save(tab=secrets.token_hex(4), number=1, name=name, input=given, was=was or {})
    return autosave.save(resume, resume.owner, save)


def ask(resume, message="Improve it", typed=True):
    """A whole turn, with the real task run here instead of on a worker."""
    turn = turns.start(fresh(resume), resume.owner, message, typed=typed)
    tasks.run_turn(turn.public_id)
    turn.refresh_from_db()
    return turn


def at_once(*actions):
    """Each action on a thread and a connection of its own. Gives its result or its exception."""
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            return action()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
