"""A greater part in the work than the owner described: "assisted" becoming "led"."""

import re
from collections.abc import Iterator
from functools import partial

from agent.facts.claim import Doubt
from agent.facts.deeds import SHARING, Deed, Part, deeds_in
from agent.facts.edits import Edit
from agent.facts.lexicon import families, word_set
from agent.facts.passage import Passage
from agent.facts.record import Record
from agent.facts.words import stem, stems_of

_OCCASIONS = word_set("occasions")
_MAKING = frozenset(map(stem, word_set("making")))
_TEACHING = frozenset(map(stem, word_set("teaching")))
_LEARNERS = frozenset(map(stem, word_set("learners")))
_IN_A_TEAM = re.compile(
    r"\b(?:with|on|in|part of) (?:\w+ ){0,4}(?:team|group|colleagues|committee)"
    r"|\bwith (?:the|my|our) "
)
_LEADING_TITLES = word_set("leading_titles")
_STAKES = {stem(group[0]): set(map(stem, group)) for group in families("stakes")}
_MANAGED_THINGS = {"account", "case", "success", "product", "community", "relationship", "media"}
_PRONOUNS = ("it", "that", "this", "them", "whole", "those")
_LEADER = re.compile(
    r"\b(?:as|was|am|be) (?:the |an? )?(?:\w+ )?(?:lead|leader|manager|supervisor|head|owner)\b"
    r"|\bin charge\b|\bdirect reports?\b|\breport(?:ed|ing|s)? (?:directly )?to me\b"
    r"|\bmy team of\b",
    re.IGNORECASE,
)
# "Worked on" and "partnered with" may stand for the whole of the work.
_PLAINLY_HELPING = re.compile(
    r"\b(?:help|assist|support|contribut\w+ to|participat|shadow|observ|member"
    r"|t\w+ part\b(?!.* as )"
    r"|(?:was )?(?:part of|on (?:the|an?) (?:\w+ ){0,2}(?:team|committee|crew))"
    r"|work\w* (?:with|under|alongside) (?:\w+ ){1,4}on )"
)
_REASON = "This claims a bigger role than you described."


def promotion_doubts(text: str, edit: Edit, record: Record) -> Iterator[Doubt]:
    deeds = deeds_in(text)
    leading = {(d.verb.base, *(w.base for w in d.rest)): d for d in deeds if d.part >= Part.OWNING}
    doubted = [deed for deed in leading.values() if not _was_leading(deed, edit, record)]
    if deeds and _takes_all_credit(deeds) and _only_helped_make(deeds[0], edit, record):
        doubted.append(deeds[0])
    for is_new in (_teaches_unknown_staff, _owns_something_new):
        doubted += [deed for deed in deeds if is_new(deed, edit, record)]
    for verb, _, _ in doubted:
        yield Doubt(verb.start, verb.end, _REASON, f"{edit.id}:role:{stem(verb.base)}")


def _teaches_unknown_staff(claim: Deed, edit: Edit, record: Record) -> bool:
    """To mentor is a role, unless the owner has spoken of teaching, learners or leading."""
    if stem(claim.verb.base) not in _TEACHING or not claim.over_people:
        return False

    def suggests_it(passage: Passage) -> bool:
        return bool(passage.stems & (_TEACHING | _LEARNERS))

    written = record.around(edit)
    leads = any(d.over_people and d.part >= Part.OWNING for p in written for d in deeds_in(p.text))
    return not (leads or record.backs(suggests_it, written))


def _owns_something_new(claim: Deed, edit: Edit, record: Record) -> bool:
    """A budget or a roadmap is a rank to own, so the owner must have had a hand in it."""
    if claim.part < Part.OWNING or claim.over_people:
        return False
    owned = stems_of(claim.object) & _STAKES.keys()
    return not all(record.backs(partial(_shows, _STAKES[s]), record.around(edit)) for s in owned)


def _shows(signs: set[str], passage: Passage) -> bool:
    is_money = "budget" in signs and any(sign in passage.text for sign in "$€£")
    return is_money or not signs.isdisjoint(passage.stems)


def _takes_all_credit(deeds: list[Deed]) -> bool:
    words = " ".join(word.base for deed in deeds for word in deed.rest)
    shared = bool(_IN_A_TEAM.search(words)) or any(
        deed.part == Part.HELPING or any(word.base in SHARING for word in deed.rest)
        for deed in deeds
    )
    return deeds[0].part != Part.HELPING and not shared


def _was_leading(claim: Deed, edit: Edit, record: Record) -> bool:
    written = record.around(edit)
    sources = _sources(claim, edit, written)
    if any(_is_enough(source, claim) for source in sources):
        return True
    if edit.text[: claim.verb.start].lower().endswith("co-") and any(
        stem(claim.verb.base) in stems_of(source.rest) for source in sources
    ):  # To help supervise is to co-supervise.
        return True
    helped = bool(sources) and all(source.part == Part.HELPING for source in sources)
    if not helped:
        if not claim.over_people and (claim.part == Part.OWNING or _is_occasion(claim)):
            return True
        if any(_says_leader(passage, claim) for passage in written):
            return True
        # Leading people is one fact, however their work is described.
        deeds = (*deeds_in(passage.text) for passage in written)
        if (claim.over_people or not sources) and any(
            _is_enough(deed, claim) and (deed.over_people or not edit.entry) for deed in deeds
        ):
            return True
    topic = stems_of(claim.rest)

    def says_so(said: Passage) -> bool:
        is_short = len(said.stems) <= 4
        return bool(_LEADER.search(said.text)) or any(
            _is_enough(deed, claim)
            and (
                is_short
                or deed.over_people
                or topic & said.stems
                or any(word.base in _PRONOUNS for word in deed.rest[:2])
            )
            for deed in deeds_in(said.text, anywhere=True)
        )

    return record.affirms(says_so, edit.entry)


def _is_enough(source: Deed, claim: Deed) -> bool:
    if source.part == Part.COMMANDING or source.verb.base == claim.verb.base:
        return source.over_people or not claim.over_people or source.part == Part.COMMANDING
    if claim.verb.base in ("founded", "cofounded"):
        return source.verb.base in ("started", "established", "launched", "set")
    return source.part >= Part.INITIATING and (source.names_staff or not claim.over_people)


def _is_occasion(claim: Deed) -> bool:
    conducts = claim.verb.base in ("led", "lead", "leads", "leading")
    return conducts and any(word.base in _OCCASIONS for word in claim.object)


def _says_leader(passage: Passage, claim: Deed) -> bool:
    if passage.field in ("title", "subject") and passage.section != "education":
        has_no_staff = _MANAGED_THINGS if claim.over_people else {"account", "case"}
        return bool(passage.bases & _LEADING_TITLES) and not passage.bases & has_no_staff
    return bool(_LEADER.search(passage.text))


def _only_helped_make(claim: Deed, edit: Edit, record: Record) -> bool:
    written = record.around(edit)
    if not claim.object and claim.rest:  # To write for a newsletter is not to write all of it.
        return False
    if not any(_PLAINLY_HELPING.search(passage.folded) for passage in written):
        return False
    sources = _sources(claim, edit, written)
    if not sources or not all(
        source.part == Part.HELPING
        and _PLAINLY_HELPING.match(" ".join(w.base for w in (source.verb, *source.rest)))
        for source in sources
    ):
        return False
    root = stem(claim.verb.base)
    helped_to = {stem(word.base) for source in sources for word in source.rest[:4]}
    if root not in _MAKING and not (root in helped_to and sources[0].verb.base.startswith("help")):
        return False
    topic = stems_of(claim.object)

    def did_it(passage: Passage) -> bool:
        return any(
            deed.part > Part.DOING
            or stem(deed.verb.base) == root
            or (stem(deed.verb.base) in _MAKING and topic & stems_of(deed.object))
            for deed in deeds_in(passage.text)
        )

    return not record.affirms(did_it, edit.entry)


def _sources(claim: Deed, edit: Edit, written: list[Passage]) -> list[Deed]:
    """The deeds that the claim most likely rewords: by words in common, then by its old text."""
    topic = stems_of(claim.rest)
    scored = [
        (len(topic & stems_of([deed.verb, *deed.rest])) + 1.5 * is_old, deed)
        for passage in written
        if passage.field in ("text", "summary")
        and (
            (is_old := passage.target == edit.target and bool(edit.entry)) or topic & passage.stems
        )
        for deed in deeds_in(passage.text)
    ]
    best = max((score for score, _ in scored), default=0)
    # A whole resume shares one word with nearly anything.
    least = 1 if edit.entry else min(2, len(topic))
    return [deed for score, deed in scored if score == best >= max(least, 1)]
