"""For any sequence of operations, the promises about cards hold."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations
from typing import get_args

import pytest

from agent import decisions
from agent.cards import Cards
from agent.stacking import Stack
from resumes import editing
from resumes.document import Bullet, Entry, Section, SectionKind
from resumes.document.errors import Refused
from resumes.document.layout import ThemeName
from resumes.models import Actor
from resumes.operations import OPERATIONS, parse_operation
from tests.support.doing import by_hand, fresh, propose

WORDS = ["Go", "Rust", "Data", "Languages", "**bold**", "<b>", "王", "2021", "present", ""]


def random_call(dice, document):
    """Any tool, with values from its schema and ids that mostly exist."""
    name = dice.choice(list(OPERATIONS))
    schema = OPERATIONS[name].model_json_schema()

    def some_id(*kinds):
        return dice.choice([i.id for i in document.items() if isinstance(i, kinds)] or ["none"])

    def entry_of_kind():
        kind = getattr(OPERATIONS[name], "section_kind", None)
        ids = [e.id for s in document.sections if kind in (None, s.kind) for e in s.entries]
        return dice.choice(ids or ["none"])

    def value(field, rules):
        if field == "id":
            kinds = {"update_section": [Section], "move_item": [Section, Entry, Bullet]}
            wanted = [Bullet] if "bullet" in name else kinds.get(name)
            return some_id(*wanted) if wanted else entry_of_kind()
        if field.endswith("_id"):
            return some_id(Entry if field == "entry_id" else Section)
        if field == "links":
            return [{"url": dice.choice(WORDS)}]
        if "enum" in rules:
            return dice.choice(rules["enum"])
        return {
            "string": lambda: (
                f"#{dice.randrange(2**24):06x}" if "pattern" in rules else dice.choice(WORDS)
            ),
            "array": lambda: dice.sample(get_args(SectionKind) if "side" in field else WORDS, 2),
            "boolean": lambda: dice.random() < 0.5,
            "integer": lambda: dice.randint(1, 4),
            "number": lambda: round(dice.uniform(rules["minimum"], rules["maximum"]), 1),
        }[rules["type"]]()

    fields = schema["properties"]
    chosen = {*schema.get("required", []), *dice.sample(list(fields), min(2, len(fields)))}
    given = {field: value(field, fields[field]) for field in sorted(chosen)}
    if name == "set_structure" and dice.random() < 0.5:
        given["theme"] = dice.choice(get_args(ThemeName))
    return name, given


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
