"""Reading a resume's cards: which still apply, what they claim, and what became of them."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from django.db.models import Case, CharField, Q, QuerySet, Value, When

from accounts.prepared import prepared
from agent.evidence import evidence_for
from agent.facts import Claim, Evidence, unsupported_claims
from agent.models import OPEN, State, ToolCall
from agent.stacking import Stack
from resumes.document import Document
from resumes.matching import match_resume
from resumes.models import Actor, Resume
from resumes.operations.layout import SetLayout

_OUTCOME = Case(
    When(replaced_by__isnull=False, then=Value("replaced")),
    When(revision__undone=True, then=Value("undone")),
    default="state",
    output_field=CharField(),
)


class Cards(Stack):
    """The cards that are open against this copy of the resume, which may no longer be its head."""

    def __init__(self, resume: Resume, proposer: str = "", head: Document | None = None) -> None:
        """With `proposer`, only theirs. `head` is the resume's document, if it has been parsed."""
        self.resume = resume
        calls = _open_at(resume.pk, resume.revision)
        self.calls = {call.pk: call for call in calls if proposer in ("", call.proposer)}
        needs = {*call.needs for call in self.calls.values()} - set(self.calls)
        rejected = resume.tool_calls.filter(pk__in=needs, state=State.REJECTED) if needs else ()
        proposals = (call.proposal for call in self.calls.values())
        super().__init__(head or resume.document, proposals, (call.pk for call in rejected))
        self._scores: dict[tuple[int, ...], int] = {}

    def reread(self) -> Cards:
        """All that are open now, against the same copy."""
        return Cards(self.resume, head=self.head)

    def named(self, ids: Collection[str]) -> list[int]:
        return [number for number, call in self.calls.items() if call.public_id in ids]

    def previewing(self) -> list[int]:
        marked = (number for number, call in self.calls.items() if call.state == State.PREVIEWING)
        return self.eligible(marked)[0]

    @cached_property
    def evidence(self) -> Evidence:
        return evidence_for(self.resume, self.head)

    def claims(self, number: int) -> list[Claim]:
        """What the card says that nothing of the owner's backs. Found on each read, so that
        anything they have since typed, said or confirmed counts."""
        call = self.calls[number]
        # A correction is the owner's own text, from the resume that this one was copied from.
        if call.source == Actor.CORRECTION or self.problem(number):
            return []
        found = unsupported_claims(self.applied(call.needs), self.applied([number]), self.evidence)
        return [claim for claim in found if claim.key not in call.vouched]

    def coverage(self, number: int) -> tuple[int, int] | None:
        """The match with the target posting before and after the card, if the card changes it."""
        card, target = self.open[number], self.resume.target
        if not target or self.head.kind != "resume" or isinstance(card.operation, SetLayout):
            return None
        before, after = (self._score(each, target.text) for each in (card.needs, (number,)))
        return (before, after) if before != after else None

    def _score(self, numbers: tuple[int, ...], posting: str) -> int:
        if numbers not in self._scores:
            self._scores[numbers] = match_resume(self.applied(numbers), posting).score
        return self._scores[numbers]


@prepared
def _open_at(resume: int, revision: int) -> QuerySet[ToolCall]:
    return ToolCall.objects.filter(
        Q(state__in=OPEN) | Q(revision__number__gt=revision), resume=resume
    )


def wording_of(call: ToolCall) -> dict[str, str]:
    """The texts on a card that its owner may reword; a list has one item to a line."""
    given = {field: call.input[field] for field in call.operation.wording if call.input.get(field)}
    return {field: "\n".join(v) if isinstance(v, list) else v for field, v in given.items()}


def with_outcome(calls: QuerySet[ToolCall]) -> QuerySet[Any]:
    """Adds `outcome`: the state, unless the card was replaced by a newer one or has been undone."""
    return calls.annotate(outcome=_OUTCOME)
