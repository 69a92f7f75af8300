"""How English bullets open."""

import re
from collections import defaultdict
from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.checks.phrasing import KEEP_THE_FACTS, entry_name, quoted
from resumes.checks.printed import printed_entries, stored_entries
from resumes.checks.verbs import opens_with_ing, tense_of
from resumes.document import Document
from resumes.document.dates import PRESENT
from resumes.document.inline import plain
from resumes.document.outline import Outline, PrintedBullet, PrintedEntry

# "Assisted" and "Supported" are left alone: a stronger verb would often be untrue.
_WEAK = re.compile(
    r"(?:I )?(?:(?:was|am) )?(?:responsible for|in charge of|tasked with|involved (?:in|with))\b"
    r"|(?:my |main |key )?(?:duties|responsibilities|tasks) (?:include[ds]?|were|are)\b"
    r"|(?:I )?(?:work(?:ed|ing)? on|helped (?:out )?with|dealt with|took part in|did|various)\b",
    re.IGNORECASE,
)
_WORK_KINDS = ("experience", "volunteering", "projects")
_TIMES_IN_AN_ENTRY = 3
_TIMES_IN_A_RESUME = 5


def weak_openers(printed: Outline) -> Iterator[Finding]:
    for entry in _work(printed):
        weak = {b.id: found[0] for b in entry.bullets if (found := _WEAK.match(plain(b.text)))}
        if weak:
            openers = quoted(weak.values())
            message = f"Under {entry_name(entry)}, open with what you did instead of {openers}."
            request = (
                f"Under {entry_name(entry)}, reword what opens with {openers} to say what I did, "
                f"at the same level of responsibility. {KEEP_THE_FACTS}"
            )
            target = f"{next(iter(weak))}.text"
            yield Finding("weak-opener", message, target, "advice", request=request)


def repeated_openers(printed: Outline) -> Iterator[Finding]:
    uses: dict[str, list[tuple[PrintedEntry, PrintedBullet]]] = defaultdict(list)
    for entry in _work(printed):
        for bullet in entry.bullets:
            text = plain(bullet.text)
            if tense_of(text) and not _WEAK.match(text):
                uses[text.split()[0].strip(",").capitalize()].append((entry, bullet))
    total = sum(len(entry.bullets) for entry in _work(printed))
    for word, used in uses.items():
        in_a_row = zip(used, used[_TIMES_IN_AN_ENTRY - 1 :], strict=False)
        crowded = next((last for first, last in in_a_row if first[0] is last[0]), None)
        # In a long resume a common verb comes round again without anyone noticing.
        if crowded or len(used) >= max(_TIMES_IN_A_RESUME, total / 5):
            message = f"{len(used)} bullets open with “{word}”."
            request = f"{message} Vary them, at the same level of responsibility. {KEEP_THE_FACTS}"
            target = f"{(crowded or used[1])[1].id}.text"
            yield Finding("repeated-opener", message, target, "advice", request=request)


def mixed_tense(document: Document, printed: Outline) -> Iterator[Finding]:
    """A current job rightly mixes duties that go on with results that are past."""
    stored = stored_entries(document)
    tenses = {b.id: tense_of(plain(b.text)) for entry in _work(printed) for b in entry.bullets}
    if "past" not in tenses.values():
        return
    for section, entry in printed_entries(printed):
        # A project's bullets may say what it still does.
        if section.kind == "projects" or stored[entry.id].end in ("", PRESENT):
            continue
        if present := [bullet for bullet in entry.bullets if tenses.get(bullet.id) == "present"]:
            verbs = quoted(plain(bullet.text).split()[0].strip(",") for bullet in present)
            message = f"{entry_name(entry)} has ended, but uses the present tense: {verbs}."
            request = (
                f"Put the bullets under {entry_name(entry)} in the past tense. Change nothing else."
            )
            target = f"{present[0].id}.text"
            yield Finding("mixed-tense", message, target, "advice", request=request)


def mixed_verb_forms(printed: Outline) -> Iterator[Finding]:
    """As in "Meet clients", "Compute taxes", "Monitoring accounts"."""
    for entry in _work(printed):
        texts = {bullet.id: plain(bullet.text) for bullet in entry.bullets}
        odd = {id: text for id, text in texts.items() if opens_with_ing(text)}
        if odd and sum(bool(tense_of(text)) for text in texts.values()) > len(odd):
            verbs = quoted(text.split()[0].strip(",") for text in odd.values())
            message = f"Under {entry_name(entry)}, {verbs} is not in the tense of the rest."
            request = f"{message} Put it in that tense. Change nothing else."
            target = f"{next(iter(odd))}.text"
            yield Finding("mixed-tense", message, target, "advice", request=request)


def _work(printed: Outline) -> Iterator[PrintedEntry]:
    return (entry for section, entry in printed_entries(printed) if section.kind in _WORK_KINDS)
