"""For any sequence of operations, the promises about cards hold."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest

from agent import decisions
from agent.cards import Cards
from agent.stacking import Stack
from resumes import editing
from resumes.document.errors import Refused
from resumes.models import Actor
from resumes.operations import parse_operation
from tests.support.doing import by_hand, fresh, propose
from tests.support.random_calls import random_call


@pytest.mark.parametrize("seed", range(12))
def test_preview_is_what_is_accepted_reject_changes_nothing_and_undo_restores(resume, owner, seed):
    dice, happened = random.Random(seed), Counter()
    for _ in range(70):
        cards = Cards(fresh(resume))
        head, ids = cards.head, [call.public_id for call in cards.calls.values()]
        assert head.revalidated() == head == fresh(resume).head().document
        some = dice.sample(ids, min(len(ids), dice.randint(1, 3)))
        action = dice.choices(["propose", "edit", "reject", "accept"], [7, 1, 1, 2])[0]
        with suppress(Refused):
            if action == "propose":
                name, given = random_call(dice, cards.eligible(cards.open)[1])
                card = propose(resume, name, dice.choice([Actor.CLAUDE] * 3 + [Actor.FIT]), **given)
                assert not Cards(fresh(resume)).problem(card.pk)
                assert fresh(resume).document == head
            elif action == "edit":
                name, given = random_call(dice, head)
                by_hand(resume, name, **given)
            elif action == "reject":
                decisions.reject(resume, some)
                assert fresh(resume).document == head
            elif shown := decisions.preview(resume, some):
                previewed = cards.applied(cards.named(shown))
                assert fresh(resume).document == head
                decisions.confirm(resume, shown)
                assert decisions.accept(resume, shown, owner) == []
                assert fresh(resume).document == previewed
                editing.undo(resume, owner)
                assert fresh(resume).document == head
                editing.redo(resume, owner)
                assert fresh(resume).document == previewed
            happened[action] += 1
    assert happened["propose"] > 10 and happened["accept"] > 2


def test_proposals_that_are_called_apart_apply_in_either_order(resume):
    dice, head, proposals = random.Random(0), resume.document, []
    while len(proposals) < 60:
        with suppress(Refused):
            operation = parse_operation(*random_call(dice, head))
            proposals.append(Stack(head, []).place(operation, str(len(proposals)), "me").proposal)
    apart = [(one, two) for one, two in combinations(proposals, 2) if one.is_apart_from(two)]
    assert len(apart) > 300
    for one, two in apart:
        assert one.apply(two.apply(head)) == two.apply(one.apply(head))
