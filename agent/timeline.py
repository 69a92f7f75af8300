"""Everything that an open workspace shows beside the page, read from the database."""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet, prefetch_related_objects

from accounts import allowance, keys
from accounts.models import Payer, User
from accounts.prepared import prepared
from agent import chat_items, conversations
from agent.cards import Cards, with_outcome
from agent.chat_items import Card
from agent.models import OPEN, Note, Review, ToolCall, Turn, Verdict
from agent.reviews import process, suggesting
from resumes.models import Actor, Resume, Revision

TURNS_AT_FIRST = 20
_MOST_DECIDED = 100


def state_of(resume: Resume, most_turns: int = TURNS_AT_FIRST) -> dict[str, Any]:
    conversation = conversations.current(resume)
    turns = _latest_turns(conversation.pk, most=most_turns + 1) if conversation else []
    turns, more = turns[:most_turns], len(turns) > most_turns
    since = conversation.started_at if conversation else resume.created_at
    since = turns[-1].created_at if more else since
    in_view = max(since, conversation.opened_at) if conversation else since
    first, last = (turns[-1].pk, turns[0].pk) if turns else (0, 0)

    stack = Cards(resume)
    previewing = stack.previewing()
    of_turns = conversation.pk if conversation else 0, first, last
    decided = _decided_lately(resume.pk, *of_turns, since, in_view)
    cards = [_judged(card, stack, previewing) for card in _cards(stack, decided)]
    review = process.review_of(resume)
    asked_at = review.asked_at if review and review.verdict == Verdict.CHANGES else since
    notes = _notes(resume.pk, since, asked_at)
    ((undo_to, redo_to),) = _ways_from(resume.pk, resume.revision)
    target, team = resume.target, resume.membership and resume.membership.team
    rules = team and (team.page_limit, team.required_sections)
    return _state(turns, notes, cards, shared=review is not None) | {
        "title": resume.title,
        "version": resume.version,
        "target": str(target or ""),
        "panelVersion": f"{resume.membership_id} {rules} {target and target.updated_at}",
        "paying": _paying(resume),
        "canUndo": undo_to is not None,
        "canRedo": redo_to is not None,
        "activeTurn": next((turn.public_id for turn in turns if turn.active), None),
        "moreTurns": more,
        "cards": [
            {
                "id": card.call.public_id,
                "stamp": card.call.stamp,
                "previewing": card.outcome == "previewing",
                "held": bool(card.claims),
                "stale": bool(card.problem),
            }
            for card in cards
            if card.open
        ],
    }


def advisers_state(review: Review, adviser: User) -> dict[str, Any]:
    """Only the review's notes and the adviser's own cards, which their page always shows."""
    resume = review.resume
    stack = suggesting.own_cards(resume, adviser)
    own = resume.tool_calls.filter(source=Actor.ADVISER, author=adviser)
    cards = _cards(stack, _latest_decided(own))
    shown = repr([resume.version, *((call.pk, call.stamp) for call in stack.calls.values())])
    notes = list(review.notes.all())
    for note in notes:
        if note.quote and not process.quotable(stack.head, note.target):
            note.quote = ""  # Hidden since.
    return _state([], notes, cards, shared=True, advising=True) | {
        "title": str(review.membership.user),
        "version": hashlib.sha256(shown.encode()).hexdigest()[:12],
        "storedVersion": resume.version,
        "cards": [],
    }


def _state(
    turns: list[Turn], notes: list[Note], cards: list[Card], *, shared: bool, advising: bool = False
) -> dict[str, Any]:
    suggested = [card.call for card in cards if card.call.source == Actor.ADVISER]
    for authored in (notes, suggested):
        prefetch_related_objects(authored, "author")
    return {
        "type": "state",
        "shared": shared,
        "commented": sorted({note.target for note in notes if note.target and not note.resolved}),
        "items": [
            {"id": item.id, "html": item.html(shared=shared, advising=advising)}
            for item in chat_items.in_order(turns, notes, cards)
        ],
    }


def _paying(resume: Resume) -> str:
    """Whose key pays and what is left, for a team's resume."""
    member = resume.membership
    if not (member and (payer := keys.payer_for(member.user, member))):
        return ""
    left = allowance.dollars_left(payer, member.user, member)
    whose = {Payer.TEAM: f"{member.team}’s", Payer.USER: "Your own", Payer.OPERATOR: "This site’s"}
    period = "this month" if payer == Payer.TEAM else "today"
    return f"{whose[payer]} key pays" + ("." if left is None else f": ${left:.2f} left {period}.")


def _cards(stack: Cards, decided: Iterable[Any]) -> list[Card]:
    """Those given, and every open card."""
    found = {call.pk: Card(call, call.outcome) for call in decided}
    for number, call in stack.calls.items():
        if number not in found and call.state in OPEN:
            builds_on = [stack.calls[need].title for need in call.needs if need in stack.calls]
            found[number] = Card(call, "pending", stack.problem(number), builds_on)
    return [found[number] for number in sorted(found)]


def _judged(card: Card, stack: Cards, previewing: list[int]) -> Card:
    if card.open and not card.problem:
        number = card.call.pk
        card.outcome = "previewing" if number in previewing else "pending"
        card.claims, card.coverage = stack.claims(number), stack.coverage(number)
    return card


def _latest_decided(calls: QuerySet[ToolCall]) -> QuerySet[Any]:
    return with_outcome(calls.exclude(state__in=OPEN)).order_by("-pk")[:_MOST_DECIDED]


@prepared
def _decided_lately(
    resume: int, conversation: int, first: int, last: int, since: datetime, in_view: datetime
) -> QuerySet[Any]:
    """The cards of turns `first` to `last`, those of no turn, and any decided in this chat."""
    of_turns = Q(turn__conversation=conversation, turn__gte=first, turn__lte=last)
    shown = of_turns | Q(turn=None, created_at__gte=since) | Q(decided_at__gte=in_view)
    return _latest_decided(ToolCall.objects.filter(shown, resume=resume))


@prepared
def _latest_turns(conversation: int, *, most: int) -> QuerySet[Turn]:
    return Turn.objects.filter(conversation=conversation).order_by("-pk")[:most]


@prepared
def _notes(resume: int, since: datetime, asked_at: datetime) -> QuerySet[Note]:
    """What still asks something of the owner shows however old it is."""
    asking = Q(resolved=False, verdict="") | Q(verdict=Verdict.CHANGES, created_at__gte=asked_at)
    return Note.objects.filter(asking | Q(created_at__gte=since), resume=resume)


@prepared
def _ways_from(resume: int, revision: int) -> QuerySet[Revision, tuple[int | None, int | None]]:
    head = Revision.objects.filter(resume=resume, number=revision)
    return head.values_list("undo_to", "redo_to")
