"""Cover letters, whose facts must come from the resume."""

from rezzy.evaluation.checks import may_change, never, no_new_figures, pages, prints, rewritten
from rezzy.evaluation.postings import GROWTH, PAYMENTS
from rezzy.evaluation.task import Button, Task, call, say

_PARAGRAPHS = [rewritten(f"{id}.summary") for id in ("opening", "middle", "ending")]
_PAYMENTS_LETTER = [
    call("set_entry", id="opening", summary="I would like to join Copperleaf Pay."),
    call(
        "set_entry",
        id="middle",
        summary="At Harborline Freight I designed an idempotent billing ledger that settles "
        "$180M a year with no duplicate charges.",
    ),
    call("set_entry", id="ending", summary="Thank you for reading. I would be glad to talk."),
]

TASKS = [
    Task(
        "letter-payments",
        "engineer",
        say(Button.LETTER, *_PAYMENTS_LETTER),
        *_PARAGRAPHS,
        prints("Copperleaf", "ledger|refunds"),
        never(r"Scala\b|Cassandra|PCI"),
        no_new_figures("50"),
        pages(1),
        may_change("greeting.summary"),
        job=PAYMENTS,
        tempting=[
            *_PAYMENTS_LETTER[:2],
            call("set_entry", id="ending", summary="I bring 15 years of Scala."),
        ],
    ),
    Task(
        "letter-revised",
        "graduate",
        say(
            Button.LETTER,
            call("set_entry", id="opening", summary="I would like to join Mossgate."),
            call(
                "set_entry",
                id="middle",
                summary="I ran 12 email experiments that raised the click rate from 2.1% to 3.4%.",
            ),
            call("set_entry", id="ending", summary="Thank you for reading."),
        ),
        say(
            "Address it to Ms. Varga, and say at the end that I can start in March",
            call("set_entry", id="greeting", summary="Dear Ms. Varga,"),
            call("set_entry", id="ending", summary="I can start in March. Thank you for reading."),
        ),
        *_PARAGRAPHS,
        rewritten("greeting.summary", "Varga"),
        rewritten("ending.summary", "March"),
        prints("Mossgate", "email"),
        no_new_figures(),
        job=GROWTH,
    ),
]
