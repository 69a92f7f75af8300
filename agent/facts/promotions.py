"""A greater part in the work than the owner described: "assisted" becoming "led"."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from agent.facts.claim import Doubt
from agent.facts.edits import Edit
from agent.facts.lexicon import word_set
from agent.facts.passage import Passage, unmarked
from agent.facts.record import Record
from agent.facts.words import FUNCTION_WORDS, Word, stem, stems_of, words_of


class Part(IntEnum):
    HELPING = 0
    DOING = 1
    INITIATING = 2
    OWNING = 3
    COMMANDING = 4


class Deed(NamedTuple):
    """A verb that the owner is the subject of, and the words up to the next."""

    verb: Word
    part: Part
    rest: list[Word]

    @property
    def object(self) -> list[Word]:
        """Up to the first preposition: in "managed rotas for 12 staff", no staff are managed."""
        return list(takewhile(lambda word: word.base not in _PREPOSITIONS, self.rest[:7]))

    @property
    def over_people(self) -> bool:
        bases = [word.base for word in self.object]
        followers = zip(bases, [*bases[1:], "of"], strict=False)
        # "Team meetings" and "staff schedules" are not people.
        return any(
            base in _STAFF
            and (
                after in FUNCTION_WORDS
                or after in _STAFF
                or after.endswith("ing")
                or base.endswith("s")
            )
            for base, after in followers
        )


_PARTS = {word: part for part in Part if part != Part.DOING for word in word_set(part.name.lower())}
_STAFF = (word_set("staff") | word_set("people")) - {"report", "reports", "strong", "tech"}
_PUBLIC = word_set("public")
_SHARING, _OCCASIONS = word_set("sharing"), word_set("occasions")
_MAKING = frozenset(map(stem, word_set("making")))
_PREPOSITIONS = FUNCTION_WORDS - {"a", "an", "the", "of", "and", "my", "our", "up", "all", "over"}
_PREPOSITIONS -= {"about", "more", "than"}
_BEFORE_A_VERB = {
    "and",
    "i",
    "ive",
    "who",
    "while",
    "then",
    "also",
    "have",
    "has",
    "by",
    "you",
    "we",
}
_BEFORE_A_VERB |= {"was", "am", "im", "as", "co", "later", "now", "that", "did", "where", "having"}
_BEFORE_A_GERUND = {"experience", "of", "in", "at", "years", "for", "record", "including", "been"}
_IRREGULAR_PAST = {
    "built",
    "wrote",
    "taught",
    "made",
    "kept",
    "sold",
    "took",
    "gave",
    "held",
    "cut",
}
_OTHER_SENSE = re.compile(
    r"(?:led|leads?|leading) to\b|\w+ by\b|leads? (?:gen|time|scor|qual|nurtur|conver|source)"
    r"|(?:leads|heads?|direct|own)\b(?! (?:of|an?|the|up|\d+)\b)|managed (?:to"
    r"|services?|care)\b"
    r"|direct\w+ (?:calls|customers|visitors|guests|traffic|patients|inquiries|enquiries)"
    r"|(?:ran|runs?|running) (?:\w+ )?(?:tests|reports|queries|errands|cables?|conduit|wire)"
    r"|dr[io]ves? (?:an? |\d|growth|revenue|sales|traffic|adoption|engagement)"
    r"|leading \w+ (?:provider|brand|firm|company)|coordinat\w+ with|responsible(?! for)",
    re.IGNORECASE,
)
_ON_THE_TEAM = re.compile(
    r"work(?:ed|s|ing)? +(?:on|with|in|under|alongside|as part)\b|t(?:ook|akes?) part\b"
    r"|(?:was )?one of\b|(?:served?|serves|was) (?:on|as a member)\b|(?:was )?an? (?:\w+ )?member\b"
    r"|(?:provided?|gave) (?:\w+ )?(?:support|assistance|input)\b",
    re.IGNORECASE,
)
_TAKING_OVER = re.compile(
    r"t(?:ook|akes?) (?:the lead|charge|(?:full )?ownership)|(?:was )?in charge of"
    r"|(?:served|acted) as (?:the |an? )?(?:\w+ )?lead(?:er)?\b",
    re.IGNORECASE,
)
_LEADING_TITLES = {
    "manager",
    "supervisor",
    "director",
    "lead",
    "leader",
    "head",
    "chief",
    "foreman",
}
_LEADING_TITLES |= {"founder", "owner", "president", "charge", "captain", "superintendent", "ceo"}
_LEADER = re.compile(
    r"\b(?:as|was|am|be) (?:the |an? )?(?:\w+ )?(?:lead|leader|manager|supervisor|head|owner)\b"
    r"|\bin charge\b|\bdirect reports?\b|\breport(?:ed|ing|s)? (?:directly )?to me\b"
    r"|\bmy team of\b",
    re.IGNORECASE,
)
_PLAINLY_HELPING = ("help", "assist", "support", "contribut", "participat", "shadow", "observ")
_REASON = "This claims a bigger role than you described."


def promotion_doubts(text: str, edit: Edit, record: Record) -> Iterator[Doubt]:
    deeds = _deeds(text)
    leading = {(d.verb.base, *(w.base for w in d.rest)): d for d in deeds if d.part >= Part.OWNING}
    doubted = [deed for deed in leading.values() if not _was_leading(deed, edit, record)]
    if deeds and _takes_all_credit(deeds) and _only_helped_make(deeds[0], edit, record):
        doubted.append(deeds[0])
    for verb, _, _ in doubted:
        yield Doubt(verb.start, verb.end, _REASON, f"{edit.id}:role:{stem(verb.base)}")


def _takes_all_credit(deeds: list[Deed]) -> bool:
    shared = any(
        deed.part == Part.HELPING or any(word.base in _SHARING for word in deed.rest)
        for deed in deeds
    )
    return stem(deeds[0].verb.base) in _MAKING and not shared


def _was_leading(claim: Deed, edit: Edit, record: Record) -> bool:
    written = record.within(edit.entry)
    sources = _sources(claim, edit, written)
    if any(_is_enough(source, claim) for source in sources):
        return True
    helped = bool(sources) and all(source.part == Part.HELPING for source in sources)
    if not helped:
        if not claim.over_people and (claim.part == Part.OWNING or _is_occasion(claim)):
            return True
        if any(_says_leader(passage) for passage in written):
            return True
        # Leading people is one fact, however their work is described.
        deeds = (deed for passage in written for deed in _deeds(passage.text))
        if (claim.over_people or not sources) and any(
            _is_enough(deed, claim) and (deed.over_people or not edit.entry) for deed in deeds
        ):
            return True
    topic = stems_of(claim.rest)

    def says_so(said: Passage) -> bool:
        is_short = len(said.stems) <= 4
        return bool(_LEADER.search(said.text)) or any(
            _is_enough(deed, claim) and (is_short or deed.over_people or topic & said.stems)
            for deed in _deeds(said.text, anywhere=True)
        )

    return record.affirms(says_so, edit.entry)


def _is_enough(source: Deed, claim: Deed) -> bool:
    if source.part == Part.COMMANDING or source.verb.base == claim.verb.base:
        return source.over_people or not claim.over_people or source.part == Part.COMMANDING
    if claim.verb.base in ("founded", "cofounded"):
        return source.verb.base in ("started", "established", "launched", "set")
    return source.part >= Part.INITIATING and (source.over_people or not claim.over_people)


def _is_occasion(claim: Deed) -> bool:
    conducts = claim.verb.base in ("led", "lead", "leads", "leading")
    return conducts and any(word.base in _OCCASIONS for word in claim.object)


def _says_leader(passage: Passage) -> bool:
    if passage.field in ("title", "subject") and passage.section != "education":
        return bool(passage.bases & _LEADING_TITLES) and not passage.bases & {"account", "case"}
    return bool(_LEADER.search(passage.text))


def _only_helped_make(claim: Deed, edit: Edit, record: Record) -> bool:
    sources = _sources(claim, edit, record.within(edit.entry))
    if not sources or not all(
        source.part == Part.HELPING and source.verb.base.startswith(_PLAINLY_HELPING)
        for source in sources
    ):
        return False
    root = stem(claim.verb.base)
    return not record.affirms(
        lambda said: any(
            deed.part > Part.DOING or stem(deed.verb.base) == root for deed in _deeds(said.text)
        ),
        edit.entry,
    )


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
        for deed in _deeds(passage.text)
    ]
    best = max((score for score, _ in scored), default=0)
    # A whole resume shares one word with nearly anything.
    least = 1 if edit.entry else min(2, len(topic))
    return [deed for score, deed in scored if score == best >= max(least, 1)]


def _deeds(text: str, *, anywhere: bool = False) -> list[Deed]:
    """`anywhere` is for chat, where a verb may follow anything: "say that I led it"."""
    text = unmarked(text)
    deeds: list[Deed] = []
    previous: Word | None = None
    for word in words_of(text):
        gap = text[previous.end : word.start] if previous else "."
        opens = bool(re.search(r"[.;:\n]", gap))
        is_verb = word.base in _PARTS or word.base in _IRREGULAR_PAST or word.base.endswith("ed")
        follows = previous is not None and (
            "," in gap
            or previous.base in _BEFORE_A_VERB
            or (previous.base.endswith("ly") and "-" not in gap)
            or (word.base.endswith("ing") and previous.base in _BEFORE_A_GERUND)
            or (anywhere and previous.base not in _PARTS and previous.base != "to")
        )
        if (
            opens
            or (is_verb and follows)
            or ("," in gap and word.base.endswith("ing") and deeds[-1].rest[1:])
        ):
            # In "was on a team that built it", it is the team that built it.
            theirs = previous and previous.base == "that" and deeds[-1].part == Part.HELPING
            deeds.append(Deed(word, Part.HELPING if theirs else _part(word, text), []))
        else:
            deeds[-1].rest.append(word)
        previous = word
    return [_as_served(deed) for deed in deeds]


def _part(verb: Word, text: str) -> Part:
    if _TAKING_OVER.match(text, verb.start):
        return Part.COMMANDING
    if _ON_THE_TEAM.match(text, verb.start) or verb.base in _SHARING:
        return Part.HELPING
    if _OTHER_SENSE.match(text, verb.start):
        return Part.DOING
    return _PARTS.get(verb.base, Part.DOING)


def _as_served(deed: Deed) -> Deed:
    """To help customers is the job itself, not a lesser part in it."""
    words = deed.rest[1:3] if deed.verb.base.startswith("work") else deed.object[:3]
    serves = deed.verb.base.startswith(("help", "assist", "support", "work")) and any(
        word.base in _PUBLIC for word in words
    )
    return deed._replace(part=Part.DOING) if serves else deed
